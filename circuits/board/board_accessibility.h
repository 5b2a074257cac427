#pragma once

namespace robugs {

class BoardView;

/// Lets screen readers see a view's parts and notes as its children, and follow its focus.
void makeBoardAccessible(BoardView& view);

}  // namespace robugs

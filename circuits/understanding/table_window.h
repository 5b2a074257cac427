#pragma once

class QWidget;

namespace robugs {

class CircuitDocument;

/// Shows the behaviour table of a circuit in a window that belongs to `editor`, and follows its edits.
/// It opens clear of `board`.
void showBehaviourTable(const CircuitDocument& document, QWidget* editor, const QWidget& board);

}  // namespace robugs

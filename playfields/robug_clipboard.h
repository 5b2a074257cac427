#pragma once

#include "playfields/field_context.h"

// Robugs go through the system clipboard as file text, so they can be pasted into a message and back.

namespace robugs {

class Editor;

/// Copies the selected robugs as a small playfield. False if that was cancelled or failed, which `editor` then hints.
bool copySelectedRobugs(const FieldContext& context, Editor& editor);

bool clipboardMayHoldRobugs();

/// A playfield's text is stamped around `centre`, and its robugs are selected; a robug's goes into the hand.
/// `editor` hints at anything that was not pasted.
void pasteRobugs(const FieldContext& context, Editor& editor, Point centre);

}  // namespace robugs

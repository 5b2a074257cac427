#pragma once

#include "core/files/files.h"
#include "playfields/field_context.h"

// Robugs and regions go through the system clipboard as file text, so they can be pasted into a message and back.

namespace robugs {

class Editor;

/// Copies a region, or without one the selected robugs, as a small playfield.
/// `editor` hints if that was cancelled or failed.
void copyFromField(const FieldContext& context, std::optional<Rect> region, Editor& editor);
/// Copies and removes in one edit, so that a running world loses just what the clipboard gains.
void cutFromField(const FieldContext& context, std::optional<Rect> region, Editor& editor);

bool clipboardMayHoldRobugs();

/// A playfield's text is stamped around `centre`, and its robugs are selected; a robug's goes into the hand.
/// `editor` hints at anything that was not pasted.
void pasteRobugs(const FieldContext& context, Editor& editor, Point centre);

/// The robug or playfield in the clipboard's text, read in the background. Throws if there is none.
Content pastedContent(QWidget* window);

}  // namespace robugs

#pragma once

#include <QString>

#include "playfields/field_context.h"

// Robugs go through the system clipboard as file text, so they can be pasted into a message and back.

namespace robugs {

/// Copies the selected robugs as a small playfield.
void copySelectedRobugs(const FieldContext& context);

bool clipboardMayHoldRobugs();

/// A playfield's text is stamped around `centre`, and its robugs are selected; a robug's goes into the hand.
/// Returns what the user should know of anything that was not pasted, or an empty string.
QString pasteRobugs(const FieldContext& context, Point centre);

}  // namespace robugs

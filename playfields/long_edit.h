#pragma once

#include <QString>
#include <functional>

#include "core/base/progress.h"

namespace robugs {

class PlayfieldDocument;
class World;

/// Applies an edit that may take seconds, and waits for it as waitInDialog does, under the caption `doing`.
/// Cancel leaves the world as it was, and no undo step.
void applyLongEdit(PlayfieldDocument& document, const QString& label, const QString& doing,
                   std::function<void(World&, const Progress&)> edit);

}  // namespace robugs

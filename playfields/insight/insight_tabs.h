#pragma once

#include "playfields/field_context.h"

namespace robugs {

class InsightDrawer;

/// Gives a drawer all its tabs, and opens it if the playfield is one that evolves or has predators, or at the
/// leaderboard if it keeps a score.
void fillInsightDrawer(InsightDrawer& drawer, FieldContext context);

}  // namespace robugs

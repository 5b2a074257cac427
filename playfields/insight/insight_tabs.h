#pragma once

#include "playfields/field_context.h"

namespace robugs {

class InsightDrawer;

/// Gives a drawer all its tabs, and opens it if the playfield is one that evolves or has predators.
void fillInsightDrawer(InsightDrawer& drawer, FieldContext context);

}  // namespace robugs

#pragma once

#include "playfields/field_colours.h"
#include "playfields/playfield_document.h"
#include "playfields/robug_hand.h"
#include "playfields/robug_selection.h"

namespace robugs {

/// What the tools, actions and panels of one playfield editor work on. It all outlives them.
struct FieldContext {
    PlayfieldDocument& document;
    RobugHand& hand;
    RobugSelection& selection;
    FieldColours& colours;
};

}  // namespace robugs

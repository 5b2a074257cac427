#pragma once

#include "core/world/playfield.h"

namespace robugs {

class FieldIndex;

/// The playfield with only the robugs and missiles that one could sense, which spares Senses from reading them all in
/// each frame.
Playfield inSightOf(const Robug& robug, const FieldIndex& index);

}  // namespace robugs

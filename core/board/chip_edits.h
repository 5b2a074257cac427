#pragma once

#include <string>

#include "core/board/edits.h"

// The editor's work on chips, on the same terms as edits.h. These may leave definitions that nothing uses, and chips
// that contain themselves or expand too far: finish with dropUnusedChips and findFault.

namespace robugs {

/// Replaces some parts by one new chip, with a pin for each wire that enters or leaves them, and returns its name.
/// The circuit's own pins stay outside. Behaviour and species do not change. Throws Error if nothing is left to pack.
/// `title` is written on the box. An output is called after the pin or effector that it feeds, if that has a label.
std::string packChip(Circuit& circuit, PartNames names, const std::string& title = {});

/// Replaces a chip by its parts, and returns their names: their own, or "name--chip" where that is taken or would
/// change their turn. Other parts move aside. Behaviour and species do not change.
PartNames unpackChip(Circuit& circuit, const std::string& name);

/// A definition made ready for any edit: a circuit that carries the whole table.
Circuit openChip(const Circuit& circuit, const std::string& key);
/// Puts it back, for every instance. Wires stay with their pins, by name, and go with a pin that has gone.
void storeChip(Circuit& circuit, const std::string& key, Circuit opened);

/// Moves an input or output pin down the order of its like, or with a negative number up, as far as it can go.
void reorderPin(Circuit& circuit, const std::string& name, int places);

}  // namespace robugs

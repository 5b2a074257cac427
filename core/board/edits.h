#pragma once

#include <functional>
#include <set>
#include <string>

#include "core/board/room.h"
#include "core/board/shape.h"

// What the circuit editor does to a circuit. Each edit takes a circuit without faults, all of whose parts have places,
// and leaves one. None renames a part or puts one on another. The names that it is given must exist.

namespace robugs {

using PartNames = std::set<std::string, std::less<>>;

/// Gives each wire the source that `change` makes of its present one; an empty one removes it.
void changeEveryInput(Circuit& circuit, const std::function<std::string(const std::string&)>& change);

/// The room that is left by all parts but some.
Room roomAround(const Circuit& circuit, const PartNames& except = {});

/// Adds a part at the free place nearest its `at`, and returns its new name: "bumper", "bumper2" and so on.
/// Throws Error at the limit of parts.
std::string addPart(Circuit& circuit, Part part);
/// Also removes the wires that they fed.
void removeParts(Circuit& circuit, const PartNames& names);
/// Moves them together, by the nearest shift that leaves them on free places, and returns that.
Point moveParts(Circuit& circuit, const PartNames& names, Point shift);
/// Turns each where it stands, by clockwise quarters.
void rotateParts(Circuit& circuit, const PartNames& names, int quarters);

/// Wires a source, such as "nose" or "latch.q", to an input. If another wire is there, a new OR gate joins the two, and
/// parts move aside for it if need be. Does nothing if the output already feeds that input. Throws Error at the limit
/// of parts.
void connectWire(Circuit& circuit, const std::string& source, const Pin& input);
void disconnectWire(Circuit& circuit, const Pin& input);
/// The name of the part that feeds an input, or an empty one.
std::string sourceOf(const Circuit& circuit, const Pin& input);

/// Some parts, with the wires between them and the definitions of their chips.
Circuit copyParts(const Circuit& circuit, const PartNames& names);
/// Adds all of `pasted`, which needs no places, with its middle near `centre`. Its parts keep their names where those
/// are free, and its notes come last. Returns the names that the parts got. Throws Error at the limit of parts.
PartNames pasteParts(Circuit& circuit, Circuit pasted, Point centre);

}  // namespace robugs

#pragma once

#include <cstdint>

#include "core/base/chance.h"
#include "core/world/playfield.h"

// Seeded circuits and playfields for property tests. The same seed gives the same one on every machine.

namespace robugs::test {

/// `parts` parts of any kind, with unwired inputs and loops. Large ones may lean to memory, chance or one big loop.
Circuit randomCircuit(Dice& dice, int parts);
/// Mostly small; now and then past 16 or 64 bits of memory, or 64 random parts.
Circuit randomCircuit(Dice& dice);

/// A circuit of the same species in which all that does not count is changed: names, labels, places, the rotation
/// of parts without a direction and the order of gates' inputs.
Circuit randomTwin(Dice& dice, const Circuit& circuit);

Rules randomRules(Dice& dice);
Memory randomMemory(Dice& dice, const Design& design);
Point randomCell(Dice& dice, Rect bounds);
/// One of any design, type, memory and hunger, in any cell of the map, without an id.
Robug randomRobug(Dice& dice, const Playfield& playfield);

struct WorldSize {
    int width = 16;
    int height = 12;
    int robugs = 20;  ///< fewer if they do not fit
    int designs = 4;  ///< some of them twins
};

/// A playfield in mid-run: any options, walls, food, memory, hunger and missiles in flight.
Playfield randomPlayfield(std::uint64_t seed, const WorldSize& size);
/// The same, with sides from 2 to past 128, dense or sparse, and at most some hundred robugs.
Playfield randomPlayfield(std::uint64_t seed);

/// One with the parts, options, chassis, ground and objectives of an arena as well.
Playfield randomArena(std::uint64_t seed);
Playfield asRandomArena(std::uint64_t seed, Playfield field);

/// One with energy, marks, soil, seasons and their parts. Every fourth is an arena too.
Playfield randomLife(std::uint64_t seed);
Playfield asRandomLife(std::uint64_t seed, Playfield field);

}  // namespace robugs::test

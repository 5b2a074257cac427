#pragma once

#include <vector>

#include "core/arena/standing.h"
#include "core/world/playfield.h"

// Counts and histories of a snapshot.
namespace robugs {

/// The name that the designs of all robugs of a type share. Empty if they differ.
std::string nameSharedBy(const Playfield& playfield, RobugType type);

Standings standingsOf(const Playfield& playfield);

/// Reads every robug and every cell.
Headcount headcountOf(const Playfield& playfield);

/// Chronicle::upTo for a snapshot, so it has at least one sample. Reads every robug and every cell.
Chronicle chronicleUpToNow(const Playfield& playfield);

/// The playfield's tree, with any designs that people have added since the last census. Reads only the designs.
FamilyTree familyTreeOf(const Playfield& playfield);

/// The hue of each of the playfield's designs, as familyTreeOf has it.
std::vector<int> designHues(const Playfield& playfield);

/// About how many ticks ago a robug was born, judging by its id; never more for a greater id. Those that are older
/// than the chronicle count from its beginning.
double estimatedAge(const Playfield& playfield, RobugId id);

}  // namespace robugs

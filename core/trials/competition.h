#pragma once

#include <array>
#include <string>

#include "core/trials/study.h"

namespace robugs {

/// One side of a competition.
struct Rival {
    bool takesForEnemy(const Rival& other) const;

    std::string name;
    DesignPtr design;
    RobugType type = RobugType::Social;
    std::string chassis;
};

/// A species with the type and chassis that it evolved with: those of most of its robugs, or else of its descendants,
/// or else of its family. If all of those are gone, the censuses tell the type. Reads every robug.
Rival rivalIn(const Playfield& playfield, const SpeciesRecord& species);

/// Two rivals, half each, without mutation. They are born in the places of the playfield's robugs, which each seed
/// deals anew. The table has `seed`, `tick`, `population`, and last the robugs of each rival.
class Competition : public Study {
public:
    /// So many are scattered if the playfield has fewer than two robugs.
    static constexpr std::size_t kScatteredRobugs = 20;

    /// The two may be the same.
    Competition(Playfield original, std::array<Rival, 2> rivals, const Replicates& replicates);

    /// Their names differ.
    const std::array<Rival, 2>& rivals() const { return rivals_; }

    std::string header() const override;

private:
    /// Throws Error if there is no room for two robugs.
    void treat(Playfield& copy, std::uint64_t run) const override;
    RowMaker rowMaker(std::uint64_t run) const override;

    std::array<Rival, 2> rivals_;
};

}  // namespace robugs

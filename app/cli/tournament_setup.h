#pragma once

#include <string>
#include <vector>

#include "app/cli/world_setup.h"
#include "core/matches/tournament.h"

namespace robugs::cli {

/// The arena, the robugs and the flags that `match` and `tournament` share.
class TournamentSetup {
public:
    void declare(Arguments& arguments, const std::string& robugsHelp);
    const std::vector<std::string>& files() const { return files_; }
    int threads() const { return world_.threads(); }

    Tournament load(const Console& console) const;
    /// With `--game N --out FILE`, saves that game's start and returns true.
    bool savesGame(const Tournament& tournament) const;

private:
    WorldSetup world_;
    std::vector<std::string> files_;
    std::optional<std::uint64_t> seeds_;
    std::optional<std::uint64_t> seed_;
    std::optional<std::uint64_t> game_;
    std::string out_;
};

}  // namespace robugs::cli

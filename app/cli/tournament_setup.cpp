#include "app/cli/tournament_setup.h"

#include <fmt/format.h>

#include "app/cli/output_files.h"
#include "core/files/files.h"

namespace robugs::cli {

void TournamentSetup::declare(Arguments& arguments, const std::string& robugsHelp) {
    world_.declare(arguments);
    arguments.texts("robugs", "FILE.rb", files_, robugsHelp, Arguments::Need::Required);
    arguments.whole("--seeds", seeds_, 1, kMaxGames / 2,
                    fmt::format("How many seeds each pair plays, from both sides; {} unless given", kUsualMatchSeeds));
    arguments.whole("--seed", seed_, 0, kMaxSeed, "The first seed; the playfield's own unless given");
    arguments.whole("--game", game_, 0, kMaxGames, "With --out: play nothing, but save the game of this number");
    arguments.text("--out", "GAME.pf", out_, "With --game: where to save a playfield that replays it");
}

Tournament TournamentSetup::load(const Console& console) const {
    if (files_.size() < 2) throw UsageError("this needs an arena and two robugs");
    if (game_.has_value() == out_.empty()) throw UsageError("--game and --out go together");
    requireSavable({out_}, world_.inputFiles(files_));
    Playfield arena = world_.load(console);
    std::vector<DesignPtr> entrants;
    for (const std::string& file : files_) entrants.push_back(makeDesign(loadCircuit(file)));
    const Schedule schedule(entrants.size(), seeds_.value_or(kUsualMatchSeeds), seed_.value_or(arena.seed));
    try {
        return {std::move(arena), std::move(entrants), schedule.seeds(), schedule.firstSeed()};
    } catch (const Error& error) {
        throw FileError(world_.file(), 0, error.what());
    }
}

bool TournamentSetup::savesGame(const Tournament& tournament) const {
    if (game_) saveUninterrupted(out_, fileText(tournament.replay(*game_)));
    return game_.has_value();
}

}  // namespace robugs::cli

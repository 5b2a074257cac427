#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/report_json.h"
#include "app/cli/shard.h"
#include "app/cli/standings_format.h"
#include "app/cli/tournament_setup.h"
#include "core/base/words.h"

namespace robugs::cli {
namespace {

class TournamentCommand : public Command {
public:
    std::string name() const override { return "tournament"; }
    std::string summary() const override { return "Play a round robin in an arena, and rate the robugs"; }

    void declare(Arguments& arguments) override {
        setup_.declare(arguments, "Two robugs or more");
        format_.declare(arguments);
        arguments.text("--shard", "I/N", shard_, "Play only part I of N, and report it as JSON for merge");
    }

    int run(const Console& console) override {
        format_.check();
        const auto [shard, shards] = chosenShard();
        const Tournament tournament = setup_.load(console);
        if (setup_.savesGame(tournament)) return 0;
        GameResults results =
            tournament.playShard(shard, shards, setup_.threads(), ProgressLine(console, "Playing").listener());
        const TournamentReport report = reportOf(tournament, setup_.files(), std::move(results));
        if (shard_.empty())
            format_.write(console.out, report);
        else
            writeReportJson(console.out, report);
        return 0;
    }

private:
    Shard chosenShard() const {
        if (shard_.empty()) return {};
        if (format_.isCsv()) throw UsageError("a shard is always JSON; give --csv to merge instead");
        return parseShard(shard_);
    }

    TournamentSetup setup_;
    StandingsFormat format_;
    std::string shard_;
};

}  // namespace

std::unique_ptr<Command> makeTournamentCommand() {
    return std::make_unique<TournamentCommand>();
}

}  // namespace robugs::cli

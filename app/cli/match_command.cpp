#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/tournament_setup.h"
#include "core/matches/ratings.h"

namespace robugs::cli {
namespace {

class MatchCommand : public Command {
public:
    std::string name() const override { return "match"; }
    std::string summary() const override { return "Play two robugs against each other in an arena"; }

    void declare(Arguments& arguments) override {
        setup_.declare(arguments, "The two robugs");
        arguments.flag("--json", json_, "Report as one JSON object");
    }

    int run(const Console& console) override {
        const std::vector<std::string>& files = setup_.files();
        if (files.size() > 2) throw UsageError("a match is between two robugs; for more, use tournament");
        const Tournament match = setup_.load(console);
        if (setup_.savesGame(match)) return 0;
        const GameResults results =
            match.playShard(0, 1, setup_.threads(), ProgressLine(console, "Playing").listener());
        const Tally tally = crossTable(match.schedule(), results, match.venue().playfield().rules.twoRounds)[0][1];
        if (json_) {
            console.out << nlohmann::ordered_json{{"wins", tally.wins}, {"draws", tally.draws}}.dump() << '\n';
        } else {
            console.out << fmt::format("{:6} won by {}\n{:6} won by {}\n{:6} drawn\n", tally.wins[0], files[0],
                                       tally.wins[1], files[1], tally.draws);
        }
        return 0;
    }

private:
    TournamentSetup setup_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> makeMatchCommand() {
    return std::make_unique<MatchCommand>();
}

}  // namespace robugs::cli

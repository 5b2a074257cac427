#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <span>

#include "app/cli/commands.h"
#include "app/cli/experiment_table.h"
#include "app/cli/report_json.h"
#include "app/cli/standings_format.h"
#include "core/files/disk.h"
#include "core/formats/encoding.h"

namespace robugs::cli {
namespace {

class MergeCommand : public Command {
public:
    std::string name() const override { return "merge"; }
    std::string summary() const override { return "Join the shards of a tournament or an experiment"; }

    void declare(Arguments& arguments) override {
        arguments.texts("shards", "SHARD.json", files_, "What each --shard printed", Arguments::Need::Required);
        format_.declare(arguments);
    }

    int run(const Console& console) override {
        format_.check();
        std::string first = files::decodeText(readFile(files_.front()), files_.front());
        if (isExperimentShard(first)) {
            using Form = ExperimentTable::Form;
            mergeExperiment(first, files_, console.out, format_.isJson() ? Form::Json : Form::Csv);
            return 0;
        }
        TournamentReport whole = parseReport(std::move(first), files_.front());
        for (const std::string& file : std::span(files_).subspan(1)) join(whole, file);
        if (const auto gap = std::ranges::find(whole.results, std::optional<GameResult>()); gap != whole.results.end())
            throw Error(fmt::format("a shard is missing: none has game {0}, which belongs to shard {0} modulo N",
                                    gap - whole.results.begin()));
        format_.write(console.out, whole);
        return 0;
    }

private:
    void join(TournamentReport& whole, const std::string& file) const {
        const TournamentReport shard = parseReport(readFile(file), file);
        if (shard.fingerprint != whole.fingerprint || shard.schedule != whole.schedule)
            throw FileError(
                file, 0,
                fmt::format("this is from another tournament than {}: the arena, options, robugs or seeds differ",
                            files_.front()));
        for (std::size_t game = 0; game < shard.results.size(); ++game) {
            if (!shard.results[game]) continue;
            if (whole.results[game] && whole.results[game] != shard.results[game])
                throw FileError(file, 0, fmt::format("game {} has another result in an earlier shard", game));
            whole.results[game] = shard.results[game];
        }
    }

    std::vector<std::string> files_;
    StandingsFormat format_;
};

}  // namespace

std::unique_ptr<Command> makeMergeCommand() {
    return std::make_unique<MergeCommand>();
}

}  // namespace robugs::cli

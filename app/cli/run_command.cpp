#include <fmt/format.h>

#include <chrono>
#include <limits>
#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/output_files.h"
#include "app/cli/world_setup.h"
#include "core/arena/standing.h"
#include "core/chronicle/census_csv.h"
#include "core/chronicle/measures.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/files/pending_file.h"
#include "core/host/system.h"
#include "core/world/survey.h"
#include "core/world/world.h"

namespace robugs::cli {
namespace {

struct RunStart {
    World world;
    Standings standings;
    bool keepsChronicle = false;  ///< even without --csv
    VitalTotals vitals;
};

struct RunResult {
    Playfield end;
    Totals totals;
    double seconds = 0;
    std::uint64_t ticks = 0;
    bool isInterrupted = false;
    std::vector<Standing> teams;
    VitalTotals vitalsAtStart;
};

/// Saves a world's census as CSV, a row at a time. The world must keep a chronicle. A failure to write is told at once,
/// and ends only the census.
class CensusFile {
public:
    CensusFile(std::string path, const World& world, const Console& console)
        : path_(std::move(path)), console_(console), columns_(world.chronicleUpToNow().tree()), file_(path_) {
        attempt([&] { file_->write(columns_.header()); });
        addRow(world);
    }

    void addRow(const World& world) {
        attempt([&] {
            const Chronicle now = world.chronicleUpToNow();
            file_->write(columns_.row(now.sample(now.sampleCount() - 1), now.tree()));
        });
    }
    void commit() {
        attempt([&] { file_->commit(); });
    }
    bool hasFailed() const { return !file_; }

private:
    void attempt(const std::function<void()>& step) {
        if (file_ && !trySaving(console_, path_, step)) file_.reset();
    }

    std::string path_;
    const Console& console_;
    CensusCsv columns_;
    std::optional<PendingFile> file_;
};

// None in a playfield that keeps no score. A team that was wiped out in this run is still in play.
std::vector<Standing> teamsInPlay(const Standings& atStart, const Playfield& end) {
    std::vector<Standing> teams;
    if (!hasEnding(end.rules) && end.rules.hillInterval == 0 && end.arena.locations.empty()) return teams;
    for (const Standing& team : standingsOf(end))
        if (team.score() != Standing().score() || atStart[teamNumber(team.team)].robugs > 0) teams.push_back(team);
    return teams;
}

void addVitalsJson(nlohmann::ordered_json& json, const RunResult& result) {
    const Chronicle chronicle = chronicleUpToNow(result.end);
    const Census& census = chronicle.sample(chronicle.sampleCount() - 1);
    const Vitals& vitals = census.vitals.value();
    json["marks"] = vitals.marks;
    for (std::size_t i = 0; i < kTraits.size(); ++i) json["traits"][std::string(kTraits[i].key)] = vitals.byTrait[i];
    if (!chronicle.isKept(result.end.rules.mutationThousandths != 0)) return;

    for (const auto& [key, total] : kDeathCauses)
        json[std::string(key)] = vitals.totals.*total - result.vitalsAtStart.*total;
    for (const MeasureInfo& measure : kMeasures) {
        const std::optional<double> mean = measure.of(census, result.vitalsAtStart);
        json[std::string(measure.key)] = mean ? nlohmann::ordered_json(*mean) : nlohmann::ordered_json();
    }
    json["story"] = nlohmann::ordered_json::array();
    for (const StoryLine& line : chronicle.story().lines()) {
        nlohmann::ordered_json told{{"tick", line.tick},
                                    {"event", StoryLine::kKindWords[static_cast<std::size_t>(line.kind)]}};
        if (line.hasTrait()) told["trait"] = info(line.trait).key;
        told["text"] = line.sentence();
        json["story"].push_back(std::move(told));
    }
}

class RunCommand : public Command {
public:
    std::string name() const override { return "run"; }
    std::string summary() const override { return "Run a playfield for a number of ticks"; }

    void declare(Arguments& arguments) override {
        setup_.declare(arguments);
        arguments.whole("--ticks", ticks_, 0, std::numeric_limits<std::int64_t>::max(), "How many ticks to run",
                        Arguments::Need::Required);
        arguments.text("--out", "END.pf", out_, "Save the world as it ends");
        arguments.whole("--seed", seed_, 0, kMaxSeed, "Use this seed in place of the playfield's own");
        arguments.text("--csv", "FILE", csv_, "Save the census of the run, as a table for spreadsheets");
        arguments.whole("--every", every_, 1, std::numeric_limits<std::int64_t>::max(),
                        "With --csv: the ticks from one row to the next; 1 unless given");
        arguments.flag("--json", json_, "Report as one JSON object");
    }

    int run(const Console& console) override {
        checkOutputs();
        RunStart start = makeStart(console);
        std::optional<system::Interruption> interruption;
        if (!out_.empty() || !csv_.empty()) interruption.emplace();
        std::optional<CensusFile> census;
        if (!csv_.empty()) census.emplace(csv_, start.world, console);

        const RunResult result = play(std::move(start), census, console);
        const bool lacksCensus = census && census->hasFailed();
        if (lacksCensus && out_.empty()) return 1;
        const bool lacksEnd = !out_.empty() && !trySaving(console, out_, [&] {
            const std::string text = fileText(result.end, ProgressLine(console, "Saving").listener());
            saveFile(out_, text);
        });
        console.out << (json_ ? asJson(result) : asText(result)) << '\n';
        return lacksCensus || lacksEnd ? 1 : 0;
    }

private:
    void checkOutputs() const {
        if (every_ && csv_.empty()) throw UsageError("--every needs --csv");
        requireSavable({csv_}, setup_.inputFiles());
        // A playfield may be run on in place.
        requireSavable({out_, csv_}, setup_.robugFiles());
    }

    RunStart makeStart(const Console& console) const {
        Playfield start = setup_.load(console);
        if (seed_) {
            changeSeed(start, *seed_);
            start.wantsFreshSeed = false;  // it has had one
        }
        const bool keepsChronicle = start.chronicle.isKept(start.rules.mutationThousandths != 0);
        if (!csv_.empty()) start.chronicle.switchOn();
        return {World(start), standingsOf(start), keepsChronicle, start.chronicle.watch().value_or(LifeWatch()).totals};
    }

    RunResult play(RunStart from, std::optional<CensusFile>& census, const Console& console) const {
        World& world = from.world;
        const auto hasNothingToSave = [&] { return census && census->hasFailed() && out_.empty(); };
        world.setThreads(setup_.threads());
        ProgressLine progress(console, "Running");
        const std::uint64_t ticks = ticks_.value_or(0);
        const std::uint64_t every = every_.value_or(1);
        const auto start = std::chrono::steady_clock::now();
        std::uint64_t done = 0;
        for (; done < ticks && !system::Interruption::isRaised() && !hasNothingToSave(); ++done) {
            world.step();
            if (census && (done + 1) % every == 0) census->addRow(world);
            // Asking the clock takes a good part of a tiny world's tick.
            if (world.population() > 256 || done % 64 == 0)
                progress.show(static_cast<double>(done) / static_cast<double>(ticks));
        }
        if (census && done % every != 0) census->addRow(world);
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        if (census) census->commit();
        RunResult result{world.snapshot(), world.totals(), elapsed.count(), done, done < ticks};
        if (!from.keepsChronicle) result.end.chronicle = {};
        result.vitalsAtStart = from.vitals;
        result.teams = teamsInPlay(from.standings, result.end);
        return result;
    }

    static std::string asJson(const RunResult& result) {
        nlohmann::ordered_json json{{"ticks", result.ticks},
                                    {"robug_ticks", result.totals.robugTicks},
                                    {"seconds", result.seconds},
                                    {"population", result.end.robugs.size()},
                                    {"births", result.totals.births},
                                    {"deaths", result.totals.deaths},
                                    {"eaten", result.totals.eaten},
                                    {"digest", fmt::format("{:016x}", digest(result.end))},
                                    {"interrupted", result.isInterrupted}};
        for (const Standing& team : result.teams)
            json["teams"][std::string(word(team.team))] = {{"robugs", team.robugs},
                                                           {"hit_points", team.hitPoints},
                                                           {"points", team.points},
                                                           {"fame", static_cast<double>(team.fame) / kFullFame}};
        if (const std::optional<Verdict>& verdict = result.end.arena.verdict)
            json["verdict"] = {{"tick", verdict->tick},
                               {"winner", verdict->winner ? nlohmann::ordered_json(word(*verdict->winner))
                                                          : nlohmann::ordered_json()}};
        addVitalsJson(json, result);
        return json.dump();
    }

    static std::string asText(const RunResult& result) {
        std::string text = fmt::format(
            "ticks       {} in {:.3f} s{}\npopulation  {}\nbirths      {}\ndeaths      {}\neaten       {}\ndigest      "
            "{:016x}",
            result.ticks, result.seconds, result.isInterrupted ? ", then interrupted" : "", result.end.robugs.size(),
            result.totals.births, result.totals.deaths, result.totals.eaten, digest(result.end));
        for (const Standing& team : result.teams)
            text += fmt::format("\n{:12}{} robugs, {} hit points, {} points, fame {:.3f}", word(team.team), team.robugs,
                                team.hitPoints, team.points, static_cast<double>(team.fame) / kFullFame);
        if (const std::optional<Verdict>& verdict = result.end.arena.verdict)
            text += fmt::format("\nwinner      {}, at tick {}", verdict->winner ? word(*verdict->winner) : "nobody",
                                verdict->tick);
        return text;
    }

    WorldSetup setup_;
    std::optional<std::uint64_t> ticks_;
    std::optional<std::uint64_t> seed_;
    std::optional<std::uint64_t> every_;
    std::string out_;
    std::string csv_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> makeRunCommand() {
    return std::make_unique<RunCommand>();
}

}  // namespace robugs::cli

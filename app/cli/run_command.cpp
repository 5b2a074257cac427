#include <fmt/format.h>

#include <chrono>
#include <limits>
#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/world_setup.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/world.h"

namespace robugs::cli {
namespace {

struct RunResult {
    Playfield end;
    Totals totals;
    double seconds = 0;
};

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
        arguments.flag("--json", json_, "Report as one JSON object");
    }

    int run(const Console& console) override {
        const RunResult result = play(console);
        if (!out_.empty()) saveFile(out_, fileText(result.end, ProgressLine(console, "Saving").listener()));
        console.out << (json_ ? asJson(result) : asText(result)) << '\n';
        return 0;
    }

private:
    World makeWorld(const Console& console) const {
        Playfield start = setup_.load(console);
        start.seed = seed_.value_or(start.seed);
        return World(start);
    }

    RunResult play(const Console& console) const {
        World world = makeWorld(console);
        world.setThreads(setup_.threads());
        ProgressLine progress(console, "Running");
        const std::uint64_t ticks = ticks_.value_or(0);
        const auto start = std::chrono::steady_clock::now();
        for (std::uint64_t done = 0; done < ticks; ++done) {
            world.step();
            // Asking the clock takes a good part of a tiny world's tick.
            if (world.population() > 256 || done % 64 == 0)
                progress.show(static_cast<double>(done) / static_cast<double>(ticks));
        }
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        return {world.snapshot(), world.totals(), elapsed.count()};
    }

    std::string asJson(const RunResult& result) const {
        return nlohmann::ordered_json{
            {"ticks", ticks_.value_or(0)},    {"robug_ticks", result.totals.robugTicks},
            {"seconds", result.seconds},      {"population", result.end.robugs.size()},
            {"births", result.totals.births}, {"deaths", result.totals.deaths},
            {"eaten", result.totals.eaten},   {"digest", fmt::format("{:016x}", digest(result.end))}}
            .dump();
    }

    std::string asText(const RunResult& result) const {
        return fmt::format(
            "ticks       {} in {:.3f} s\npopulation  {}\nbirths      {}\ndeaths      {}\neaten       {}\ndigest      "
            "{:016x}",
            ticks_.value_or(0), result.seconds, result.end.robugs.size(), result.totals.births, result.totals.deaths,
            result.totals.eaten, digest(result.end));
    }

    WorldSetup setup_;
    std::optional<std::uint64_t> ticks_;
    std::optional<std::uint64_t> seed_;
    std::string out_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> makeRunCommand() {
    return std::make_unique<RunCommand>();
}

}  // namespace robugs::cli

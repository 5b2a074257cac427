#include <fmt/format.h>

#include <charconv>
#include <chrono>
#include <filesystem>
#include <limits>
#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/output_files.h"
#include "app/cli/scoring.h"
#include "app/cli/world_setup.h"
#include "core/base/words.h"
#include "core/breeding/breeder.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/host/system.h"

namespace robugs::cli {
namespace {

constexpr std::chrono::seconds kTimeBetweenCheckpoints(10);

class BreedCommand : public Command {
public:
    std::string name() const override { return "breed"; }
    std::string summary() const override { return "Search for a better design by a genetic algorithm"; }

    void declare(Arguments& arguments) override {
        constexpr auto kRequired = Arguments::Need::Required;
        constexpr std::uint64_t kMost = std::numeric_limits<std::int64_t>::max();
        setup_.declare(arguments);
        arguments.text("--design", "KEY", design_, "The design to start from; candidates run in its place", kRequired);
        scoring_.declare(arguments);
        arguments.whole("--evaluations", evaluations_, 1, kMost, "The most candidates to score", kRequired);
        arguments.texts("--against", "FILE.rb", against_,
                        "For wins: an opponent; may be repeated. With none, it plays its own champions");
        arguments.text("--target", "X", target_, "Stop on reaching this score");
        arguments.flag("--keep-body", keepsBody_, "Keep the design's detectors and effectors");
        arguments.whole("--seed", seed_, 0, kMaxSeed, "The seed of the search; 0 unless given");
        arguments.text("--checkpoint", "FILE", checkpoint_,
                       "Save the search here as it goes, and resume it if it exists");
        arguments.text("--out", "BEST.rb", out_, "Save the champion", kRequired);
        arguments.flag("--json", json_, "Report as one JSON object");
    }

    int run(const Console& console) override {
        Breeder breeder = makeBreeder(console);
        const system::Interruption interruption;
        const auto start = std::chrono::steady_clock::now();
        breed(breeder, console);
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        if (breeder.status().generations == 0) throw Error("interrupted before anything was scored; nothing is saved");
        const bool hasChampion = trySaving(
            console, out_, [&] { saveFile(out_, fileText(finishedChampion(breeder.settings(), breeder.status()))); });
        const bool hasCheckpoint = saveCheckpoint(breeder, console);
        console.out << (json_ ? asJson(breeder, elapsed.count()) : asText(breeder, elapsed.count())) << '\n';
        return hasChampion && hasCheckpoint ? 0 : 1;
    }

private:
    BreedSettings settings() const {
        BreedSettings settings{.design = design_,
                               .goal = scoring_.goal(),
                               .ticks = scoring_.ticks(),
                               .evaluations = evaluations_.value_or(0),
                               .keepsBody = keepsBody_,
                               .seeds = scoring_.seeds(),
                               .seed = seed_.value_or(0)};
        for (const std::string& file : against_) settings.against.push_back(makeDesign(loadCircuit(file)));
        if (target_.empty()) return settings;
        const char* end = target_.data() + target_.size();
        const std::from_chars_result read = std::from_chars(target_.data(), end, settings.target.emplace());
        if (read.ec != std::errc() || read.ptr != end)
            throw UsageError("--target: " + inQuotes(target_) + " is not a number");
        return settings;
    }

    Breeder makeBreeder(const Console& console) const {
        BreedSettings chosen = settings();
        Playfield playfield = setup_.load(console);
        requireDesign(playfield, design_);
        Breeder breeder(std::move(playfield), std::move(chosen));
        requireSavable({out_, checkpoint_}, setup_.inputFiles(against_));
        if (!checkpoint_.empty() && std::filesystem::is_regular_file(checkpoint_))
            breeder.resume(readFile(checkpoint_), checkpoint_);
        return breeder;
    }

    void breed(Breeder& breeder, const Console& console) const {
        ProgressLine line(console, "Breeding");
        const Progress progress = [&](double done) {
            line.show(done);
            return !system::Interruption::isRaised();
        };
        auto lastSaved = std::chrono::steady_clock::now();
        try {
            while (!breeder.isDone()) {
                breeder.step(setup_.threads(), progress);
                const BreedStatus& status = breeder.status();
                line.setText(fmt::format("Breeding: best {:.6g}, mean {:.4g} after {} evaluations,", status.best,
                                         status.mean, status.evaluations));
                if (std::chrono::steady_clock::now() - lastSaved < kTimeBetweenCheckpoints) continue;
                saveCheckpoint(breeder, console);
                lastSaved = std::chrono::steady_clock::now();
            }
        } catch (const Cancelled&) {
            return;  // with the best so far
        }
    }

    bool saveCheckpoint(const Breeder& breeder, const Console& console) const {
        return checkpoint_.empty() ||
               trySaving(console, checkpoint_, [&] { saveFile(checkpoint_, breeder.checkpoint()); });
    }

    static std::string asJson(const Breeder& breeder, double seconds) {
        const BreedStatus& status = breeder.status();
        return nlohmann::ordered_json{{"evaluations", status.evaluations},
                                      {"best", scoreJson(status.best)},
                                      {"start", scoreJson(status.start)},
                                      {"generations", status.generations},
                                      {"parts", status.champion->netlist().nodes.size()},
                                      {"interrupted", !breeder.isDone()},
                                      {"seconds", seconds}}
            .dump();
    }

    static std::string asText(const Breeder& breeder, double seconds) {
        const BreedStatus& status = breeder.status();
        return fmt::format("evaluations  {} in {:.3f} s{}\nstart        {:.10g}\nbest         {:.10g}\nparts        {}",
                           status.evaluations, seconds, breeder.isDone() ? "" : ", then interrupted", status.start,
                           status.best, status.champion->netlist().nodes.size());
    }

    WorldSetup setup_;
    std::string design_;
    Scoring scoring_;
    std::optional<std::uint64_t> evaluations_;
    std::vector<std::string> against_;
    std::string target_;
    bool keepsBody_ = false;
    std::optional<std::uint64_t> seed_;
    std::string checkpoint_;
    std::string out_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> makeBreedCommand() {
    return std::make_unique<BreedCommand>();
}

}  // namespace robugs::cli

#include <fmt/format.h>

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
        arguments.texts("others", "MORE.pf", others_, "Further playfields; a score is the mean over them all");
        arguments.text("--design", "KEY", design_,
                       "The design to start from; candidates run in its place. Leave out this, --goal and --ticks to "
                       "breed for the playfield's challenge");
        scoring_.declare(arguments, Arguments::Need::Optional);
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
    BreedSettings settingsOfFlags() const {
        if (design_.empty()) throw UsageError("--design is required");
        return {.design = design_, .goal = scoring_.goal(), .ticks = scoring_.ticks(), .seeds = scoring_.seeds()};
    }

    BreedSettings completed(BreedSettings settings) const {
        settings.evaluations = evaluations_.value_or(0);
        settings.keepsBody = keepsBody_;
        settings.seed = seed_.value_or(0);
        for (const std::string& file : against_) settings.against.push_back(makeDesign(loadCircuit(file)));
        if (target_.empty()) return settings;
        settings.target = parseDecimal(target_);
        if (!settings.target) throw UsageError("--target: " + inQuotes(target_) + " is not a number");
        return settings;
    }

    Breeder makeBreeder(const Console& console) const {
        const bool isChallenge = design_.empty() && !scoring_.isGiven();
        BreedSettings settings = isChallenge ? BreedSettings() : completed(settingsOfFlags());
        std::vector<Playfield> playfields{setup_.load(console)};
        if (isChallenge && !playfields.front().challenge)
            throw UsageError("--design, --goal and --ticks are required, since " + setup_.file() + " has no challenge");
        if (isChallenge) settings = completed(settingsOfChallenge(playfields.front()));
        requireDesign(playfields.front(), settings.design);
        for (const std::string& file : others_) playfields.push_back(furtherPlayfield(file, settings, console));
        Breeder breeder(playfields, std::move(settings));
        std::vector<std::string> inputs = against_;
        inputs.insert(inputs.end(), others_.begin(), others_.end());
        requireSavable({out_, checkpoint_}, setup_.inputFiles(inputs));
        if (!checkpoint_.empty() && std::filesystem::is_regular_file(checkpoint_))
            breeder.resume(readFile(checkpoint_), checkpoint_);
        return breeder;
    }

    Playfield furtherPlayfield(const std::string& file, const BreedSettings& settings, const Console& console) const {
        try {
            Playfield playfield = setup_.load(console, file);
            designToBreed(playfield, settings);
            return playfield;
        } catch (const FileError&) {
            throw;
        } catch (const Error& error) {
            throw Error(file + ": " + error.what());
        }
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
            line.setText("Trying the champion on unseen seeds");
            breeder.examine(setup_.threads(), progress);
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
        const std::optional<UnseenScores>& unseen = status.unseen;
        return nlohmann::ordered_json{{"evaluations", status.evaluations},
                                      {"best", scoreJson(status.best)},
                                      {"start", scoreJson(status.start)},
                                      {"generations", status.generations},
                                      {"parts", status.champion->netlist().nodes.size()},
                                      {"interrupted", !unseen},
                                      {"seconds", seconds},
                                      {"unseen_seeds", unseen ? unseen->seeds : 0},
                                      {"unseen_best", unseen ? scoreJson(unseen->best) : nullptr},
                                      {"unseen_start", unseen ? scoreJson(unseen->start) : nullptr},
                                      {"unseen_margin", unseen ? scoreJson(unseen->margin) : nullptr}}
            .dump();
    }

    static std::string asText(const Breeder& breeder, double seconds) {
        const BreedStatus& status = breeder.status();
        std::string text =
            fmt::format("evaluations  {} in {:.3f} s{}\nstart        {:.10g}\nbest         {:.10g}\nparts        {}",
                        status.evaluations, seconds, status.unseen ? "" : ", then interrupted", status.start,
                        status.best, status.champion->netlist().nodes.size());
        if (!status.unseen) return text;
        const auto [seeds, start, best, margin] = *status.unseen;
        if (seeds == 1) return text + fmt::format("\nunseen       {:.10g}; chance plays no part here", best);
        return text + fmt::format("\nunseen       {:.4g} on {} seeds, where the start scores {:.4g}: {:+.3g} +- {:.2g}",
                                  best, seeds, start, best - start, margin);
    }

    WorldSetup setup_;
    std::vector<std::string> others_;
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

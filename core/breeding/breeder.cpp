#include "core/breeding/breeder.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/board/layout.h"
#include "core/breeding/race.h"
#include "core/breeding/search.h"
#include "core/host/parallel.h"

namespace robugs {
namespace {

constexpr std::uint64_t kFirstUnseenSeed = 1'000'000'000;
constexpr std::uint64_t kLeastUnseenSeeds = 4;
constexpr std::uint64_t kMostUnseenSeeds = 200;
/// So that the examination adds about a tenth to a short search.
constexpr std::uint64_t kRunsForEachUnseenSeed = 20;

}  // namespace

struct Breeder::Work {
    Work(const std::vector<Playfield>& playfields, BreedSettings settings) : search(playfields, std::move(settings)) {
        state.status.champion = search.task().kit().start();
    }

    breeding::Search search;
    std::uint64_t fingerprint = search.task().fingerprint();
    breeding::SearchState state;
    /// Set once the budget has changed a step. A larger budget must go on from before that one.
    std::optional<breeding::SearchState> beforeLastStretch;
};

Breeder::Breeder(const std::vector<Playfield>& playfields, BreedSettings settings)
    : work_(std::make_unique<Work>(playfields, std::move(settings))) {}

Breeder::Breeder(const Playfield& playfield, BreedSettings settings)
    : Breeder(std::vector{playfield}, std::move(settings)) {}

Breeder::Breeder(Breeder&& other) noexcept = default;
Breeder& Breeder::operator=(Breeder&& other) noexcept = default;
Breeder::~Breeder() = default;

void Breeder::step(int threads, const Progress& progress) {
    if (isDone()) return;
    const double done = static_cast<double>(status().evaluations) / static_cast<double>(settings().evaluations);
    breeding::SearchState next =
        work_->search.next(work_->state, threads, sharedPoll(progress, [done] { return done; }));
    if (!work_->beforeLastStretch && work_->search.feelsBudget(work_->state))
        work_->beforeLastStretch = std::move(work_->state);
    work_->state = std::move(next);
}

bool Breeder::isDone() const {
    const std::optional<double>& target = settings().target;
    return status().evaluations >= settings().evaluations ||
           (status().generations > 0 && target && status().best >= *target);
}

void Breeder::examine(int threads, const Progress& progress) {
    const breeding::Task& task = work_->search.task();
    const std::uint64_t runs =
        std::min(status().evaluations, kMostUnseenSeeds * kRunsForEachUnseenSeed) * settings().seeds;
    const std::uint64_t seeds =
        task.isLeftToChance() ? std::clamp(runs / kRunsForEachUnseenSeed, kLeastUnseenSeeds, kMostUnseenSeeds) : 1;
    breeding::Race race(task, task.kit().start(), status().champion, status().hallOfFame, {kFirstUnseenSeed, 1});
    race.run(seeds, threads, sharedPoll(progress, [] { return 1.0; }));
    work_->state.status.unseen = {static_cast<int>(seeds), race.holdersMean(), race.challengersMean(),
                                  race.challengersLead().margin.value_or(0)};
}

const BreedSettings& Breeder::settings() const {
    return work_->search.settings();
}

const BreedStatus& Breeder::status() const {
    return work_->state.status;
}

std::string Breeder::checkpoint() const {
    return checkpointText(work_->beforeLastStretch.value_or(work_->state), settings(), work_->fingerprint);
}

void Breeder::resume(std::string bytes, const std::string& fileName) {
    work_->state = breeding::parseCheckpoint(std::move(bytes), fileName, settings(), work_->fingerprint);
    work_->beforeLastStretch.reset();
    if (!status().isChampionBred) work_->state.status.champion = work_->search.task().kit().start();
}

Circuit finishedChampion(const BreedSettings& settings, const BreedStatus& status, const Poll& poll) {
    Circuit circuit = status.champion->circuit();
    if (!status.isChampionBred) return circuit;
    tidy(circuit, poll);
    circuit.name = "Bred " + settings.design;
    const std::string aim = settings.isChallenge
                                ? "a challenge"
                                : fmt::format("the goal \"{}\" over {} ticks{}", word(settings.goal), settings.ticks,
                                              settings.seeds > 1 ? fmt::format(" and {} seeds", settings.seeds) : "");
    circuit.about = fmt::format(
        "Bred from the design \"{}\"{} in {} evaluations, with search seed {}. On {} it scores {:.10g}, where that "
        "design scored {:.10g}.",
        settings.design, settings.keepsBody ? ", keeping its body," : "", status.evaluations, settings.seed, aim,
        status.best, status.start);
    if (status.unseen && status.unseen->seeds > 1)
        circuit.about += fmt::format(" On {} unseen seeds they score {:.4g} and {:.4g}.", status.unseen->seeds,
                                     status.unseen->best, status.unseen->start);
    return circuit;
}

}  // namespace robugs

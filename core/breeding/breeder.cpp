#include "core/breeding/breeder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/words.h"
#include "core/board/layout.h"
#include "core/breeding/champion_form.h"
#include "core/breeding/checkpoint.h"
#include "core/circuit/species.h"
#include "core/host/parallel.h"
#include "core/matches/venue.h"
#include "core/trials/trial.h"
#include "core/world/challenge.h"

namespace robugs {
namespace {

using breeding::Island;
using breeding::SearchState;

constexpr std::uint64_t kChildrenPerGeneration = 16;
// The share of founders among the children: the island that leads mostly refines, and the other explores.
constexpr int kLeadersFounderPercent = 10;
constexpr int kFounderPercent = 50;
// The chance that an island which starts afresh takes up the champion again.
constexpr int kComebackPercent = 15;
// Without a price on parts, designs swell to hundreds of them and learn their seeds by heart.
constexpr std::size_t kFreeParts = 28;
constexpr double kPartsThatHalveFitness = 250;

// In self-play, a champion that scores this joins the hall of fame, and the oldest leaves a full one.
constexpr double kScoreForFame = 0.75;
constexpr std::size_t kMostFamous = 3;

DesignIndex checkedDesignToBreed(const Playfield& playfield, const BreedSettings& settings) {
    if (settings.ticks == 0 || settings.evaluations == 0)
        throw Error("breeding needs at least one tick and one evaluation");
    if (settings.seeds < 1 || settings.seeds > kMaxBreedSeeds)
        throw Error(fmt::format("the number of seeds must be 1 to {}", kMaxBreedSeeds));
    if (settings.target && !std::isfinite(*settings.target)) throw Error("the target must be a finite number");
    if (settings.goal == Goal::Wins && settings.target > 1.0)
        throw Error("wins are scored from 0 to 1, so the target can be at most 1");
    if (!settings.against.empty() && settings.goal != Goal::Wins) throw Error("opponents are only for the goal wins");
    const std::optional<DesignIndex> design = findDesign(playfield.designs, settings.design);
    if (!design || std::ranges::find(playfield.robugs, *design, &Robug::design) == playfield.robugs.end())
        throw Error(fmt::format("no robug on the playfield has the design {}, so there is nothing to score",
                                inQuotes(settings.design)));
    if (const std::string lack = whyNotFor(settings.goal, playfield); !lack.empty()) throw Error(lack);
    const std::vector<Graph::Node>& parts = playfield.designs[*design].design->graph().nodes;
    if (settings.goal == Goal::Pattern && std::ranges::none_of(parts, isLifePart, &Graph::Node::kind))
        throw Error("the search adds no parts for marks, so give the starting design those that it may use");
    if (settings.goal == Goal::Table && std::ranges::count(parts, PartKind::Output, &Graph::Node::kind) > 0)
        throw Error("the search drops pins, so it needs a table of detectors and effectors, such as gun.front");
    return *design;
}

std::uint64_t wantedHash(const Challenge& challenge) {
    std::uint64_t hash = 0;
    challenge.pattern.forEachIn(challenge.pattern.reach(), [&](Point p, Mark marks) {
        hash += hashed(hashed(p.x, p.y), static_cast<std::uint64_t>(marks));
    });
    for (const auto* texts : {&challenge.table.inputs, &challenge.table.outputs, &challenge.table.rows})
        for (const std::string& text : *texts) hash = hashed(hash, hashed(text));
    return hash;
}

// Whether circuits that act alike may score differently all the same, because their parts are counted or inherited.
bool mindsForm(const Rules& rules) {
    return (rules.upkeepThousandths != 0 && rules.starveAfter != 0) ||
           (rules.foodEnergy != 0 && rules.partCostThousandths != 0) ||
           (rules.mutationThousandths != 0 && rules.births) || rules.supplyLimit != 0 || rules.hillInterval != 0 ||
           rules.gunWeight != 0;
}

}  // namespace

struct Breeder::Search {
    struct Child {
        breeding::Offspring offspring;
        double score = 0;
    };

    Search(Playfield field, BreedSettings chosen, DesignIndex index)
        : settings(std::move(chosen)),
          playfield(std::move(field)),
          place(index),
          start(playfield.designs[index].design),
          // On a single seed, a new coin only buys lottery tickets, and their luck crowds out skill.
          nursery(*start, settings.keepsBody, settings.seeds > 1,
                  settings.goal == Goal::Wins || playfield.arena != Arena()) {
        playfield.chronicle = {};
        if (settings.goal == Goal::Wins) venue.emplace(playfield, settings.ticks);
        world = hashed(fingerprintOfScores(), hashWithNames(nursery.ancestor()->netlist()));
        state.status.champion = start;
    }

    std::vector<DesignPtr> opponents(std::vector<DesignPtr> hallOfFame) const {
        hallOfFame.push_back(start);
        return settings.against.empty() ? hallOfFame : settings.against;
    }

    /// One evaluation: 0 or more, and more is better.
    double scoreOf(const DesignPtr& candidate, const BreedStatus& status, const Poll& poll) const {
        if (venue) return venue->shareOfWins(candidate, opponents(status.hallOfFame), settings.seeds, poll);
        const Aim aim{.goal = settings.goal, .ticks = settings.ticks};
        return TrialRun({playfield, place, candidate, aim, settings.seeds}).finish(poll);
    }

    /// A hash of whatever scores depend on, beyond the settings.
    std::uint64_t fingerprintOfScores() const {
        if (venue) {
            std::uint64_t hash = digest(venue->playfield());
            for (const DesignPtr& opponent : opponents({})) hash = hashed(hash, hashWithNames(opponent->netlist()));
            return hash;
        }
        // The digest does not say which of two designs of one species a robug has.
        std::uint64_t family = 0;
        for (const Robug& robug : playfield.robugs)
            if (robug.design == place) family += mix(robug.id);
        if (settings.goal == Goal::Pattern || settings.goal == Goal::Table) family += wantedHash(*playfield.challenge);
        return hashed(digest(playfield), family);
    }

    bool deservesFame() const {
        const BreedStatus& status = state.status;
        return settings.goal == Goal::Wins && settings.against.empty() && status.best >= kScoreForFame &&
               (status.hallOfFame.empty() || status.hallOfFame.back()->circuit() != status.champion->circuit());
    }

    // Old scores mean nothing against the new hall, so the search goes on from the champion alone.
    void makeFamous(const Poll& poll) {
        BreedStatus status = state.status;
        if (status.hallOfFame.size() == kMostFamous) status.hallOfFame.erase(status.hallOfFame.begin());
        status.hallOfFame.push_back(status.champion);
        status.best = status.mean = scoreOf(status.champion, status, poll);
        ++status.generations;
        ++status.evaluations;
        state = {.status = status};
        state.islands.front().admit(status.champion, fitnessOf(*status.champion, status.best));
    }

    void scoreStart(const Poll& poll) {
        const double score = scoreOf(start, state.status, poll);
        state.status = {1, 1, score, score, score, start};
        state.islands.front().admit(nursery.ancestor(), fitnessOf(*start, score));
        if (const auto& machine = state.islands.front().members.front().machine) state.tried.add(fingerprint(*machine));
    }

    // Everything that can be cancelled comes before anything changes.
    void breed(int threads, const Poll& poll) {
        BreedStatus& status = state.status;
        const std::uint64_t left = settings.evaluations - status.evaluations;
        const bool isCutShort = left <= kChildrenPerGeneration;
        // Scoring the simplified circuit is what makes `best` true. Mostly it is enough to do so for the winner.
        const bool simplifiesAll = isCutShort || mindsForm(playfield.rules);
        std::vector<Child> children(std::min(left, kChildrenPerGeneration));
        inParallel(children.size(), threads, [&](std::size_t i) {
            Child& child = children[i];
            child.offspring = makeChild(i);
            if (simplifiesAll) child.offspring.design = simpler(*child.offspring.design);
            child.score = scoreOf(child.offspring.design, status, poll);
        });
        Child& winner = *std::ranges::max_element(children, {}, [](const Child& child) { return meritOf(child); });
        const bool isScoredAgain = !simplifiesAll && beatsChampion(winner);
        if (isScoredAgain) {
            const DesignPtr design = simpler(*winner.offspring.design);
            // One that is of a rival's species, or inherits memory by name, may be better as it is.
            if (const double score = scoreOf(design, status, poll); score >= winner.score)
                winner = {{design, winner.offspring.fingerprint}, score};
        }

        if (isCutShort) lastWholeGeneration = state;
        if (beatsChampion(winner)) {
            status.best = winner.score;
            status.champion = winner.offspring.design;
            status.isChampionBred = true;
        }
        ++status.generations;
        status.evaluations += children.size() + (isScoredAgain ? 1 : 0);
        select(children);
    }

    breeding::Offspring makeChild(std::size_t number) const {
        Dice dice(hashed(hashed(settings.seed, state.status.generations), number));
        const Island& island = state.islands[number % state.islands.size()];
        const int founders = &island == &leaderOf(state.islands) ? kLeadersFounderPercent : kFounderPercent;
        if (island.members.empty() || dice.percent(founders)) return nursery.founder(state.tried, dice);
        const breeding::Contender& parent = island.anyParent(dice);
        const breeding::Contender& mate = island.anyParent(dice);
        return nursery.child(parent, mate, state.tried, dice);
    }

    void select(const std::vector<Child>& children) {
        double sum = 0;
        for (std::size_t i = 0; i < children.size(); ++i) {
            const DesignPtr& design = children[i].offspring.design;
            state.islands[i % state.islands.size()].admit(design, fitnessOf(*design, children[i].score));
            state.tried.add(children[i].offspring.fingerprint);
            sum += children[i].score;
        }
        state.status.mean = sum / static_cast<double>(children.size());
        ageIslands(state.islands);
        considerComeback();
    }

    void considerComeback() {
        const BreedStatus& status = state.status;
        const DesignPtr& champion = status.isChampionBred ? status.champion : nursery.ancestor();
        const double fitness = fitnessOf(*champion, status.best);
        Dice dice(hashed(settings.seed, status.generations));
        for (Island& island : state.islands)
            if (island.members.empty() && leaderOf(state.islands).bestFitness() < fitness &&
                dice.percent(kComebackPercent))
                island.admit(champion, fitness);
    }

    double fitnessOf(const Design& design, double score) const {
        const std::size_t parts = design.partCount();
        const std::size_t free = std::max(kFreeParts, start->partCount());
        return score * kPartsThatHalveFitness /
               (kPartsThatHalveFitness + static_cast<double>(parts - std::min(parts, free)));
    }

    DesignPtr simpler(const Design& design) const {
        return makeDesign(championForm(design.netlist(), settings.keepsBody));
    }

    /// Of two that score the same, the smaller is better.
    static std::pair<double, std::ptrdiff_t> meritOf(const Child& child) {
        return {child.score, -std::ssize(child.offspring.design->netlist().nodes)};
    }

    // A design that achieves nothing is no better for being small.
    bool beatsChampion(const Child& child) const {
        return child.score > 0 && meritOf(child) > meritOf({{state.status.champion}, state.status.best});
    }

    BreedSettings settings;
    Playfield playfield;
    DesignIndex place;
    DesignPtr start;
    breeding::Nursery nursery;
    std::optional<Venue> venue;  ///< for Goal::Wins
    std::uint64_t world = 0;
    SearchState state;
    /// Set once the budget has cut a generation short. A larger budget must go on from before that one.
    std::optional<SearchState> lastWholeGeneration;
};

Breeder::Breeder(Playfield playfield, BreedSettings settings) {
    const DesignIndex design = checkedDesignToBreed(playfield, settings);
    search_ = std::make_unique<Search>(std::move(playfield), std::move(settings), design);
}

Breeder::Breeder(Breeder&& other) noexcept = default;
Breeder& Breeder::operator=(Breeder&& other) noexcept = default;
Breeder::~Breeder() = default;

void Breeder::step(int threads, const Progress& progress) {
    if (isDone()) return;
    const double done = static_cast<double>(status().evaluations) / static_cast<double>(settings().evaluations);
    const Poll poll = sharedPoll(progress, [done] { return done; });
    if (status().generations == 0) {
        search_->scoreStart(poll);
    } else if (search_->deservesFame()) {
        search_->makeFamous(poll);
    } else {
        search_->breed(threads, poll);
    }
}

bool Breeder::isDone() const {
    const std::optional<double>& target = settings().target;
    return status().evaluations >= settings().evaluations ||
           (status().generations > 0 && target && status().best >= *target);
}

const BreedSettings& Breeder::settings() const {
    return search_->settings;
}

const BreedStatus& Breeder::status() const {
    return search_->state.status;
}

std::string Breeder::checkpoint() const {
    return checkpointText(search_->lastWholeGeneration.value_or(search_->state), settings(), search_->world);
}

void Breeder::resume(std::string bytes, const std::string& fileName) {
    search_->state = breeding::parseCheckpoint(std::move(bytes), fileName, settings(), search_->world);
    search_->lastWholeGeneration.reset();
    if (!status().isChampionBred) search_->state.status.champion = search_->start;
}

Circuit finishedChampion(const BreedSettings& settings, const BreedStatus& status, const Poll& poll) {
    Circuit circuit = status.champion->circuit();
    if (!status.isChampionBred) return circuit;
    tidy(circuit, poll);
    circuit.name = "Bred " + settings.design;
    circuit.about = fmt::format(
        "Bred from the design \"{}\"{} in {} evaluations, with search seed {}. On the goal \"{}\" over {} ticks{} it "
        "scores {:.10g}, where that design scored {:.10g}.",
        settings.design, settings.keepsBody ? ", keeping its body," : "", status.evaluations, settings.seed,
        word(settings.goal), settings.ticks, settings.seeds > 1 ? fmt::format(" and {} seeds", settings.seeds) : "",
        status.best, status.start);
    return circuit;
}

}  // namespace robugs

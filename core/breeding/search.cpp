#include "core/breeding/search.h"

#include <algorithm>

#include "core/breeding/race.h"
#include "core/host/parallel.h"

namespace robugs::breeding {
namespace {

constexpr std::uint64_t kChildrenPerGeneration = 16;
// The share of founders among the children: the island that leads mostly refines, and the other explores.
constexpr int kLeadersFounderPercent = 10;
constexpr int kFounderPercent = 50;
// The chance that an island which starts afresh takes up the champion again.
constexpr int kComebackPercent = 15;
/// Crowning a child takes up to so many more evaluations.
constexpr std::uint64_t kCrowningCost = 2;

// Where chance plays a part, the seeds change at each review, and only a race makes a champion.
constexpr std::uint64_t kFirstFreshSeed = 2'000'000'000;
constexpr std::uint64_t kLotsOfAHeat = 8;
constexpr std::uint64_t kMostHeats = 3;
constexpr std::uint64_t kLeastLots = 2;
constexpr std::uint64_t kGenerationsOnALot = 10;
/// Beside those of the members and the race: of the champion, of the reduced challenger, and on the own seeds.
constexpr std::uint64_t kOddRunsOfAReview = 3;

// In self-play, a champion that scores this joins the hall of fame, and the oldest leaves a full one.
constexpr double kScoreForFame = 0.75;
constexpr std::size_t kMostFamous = 3;

// Whether circuits that act alike may score differently all the same, because their parts are counted or inherited.
bool mindsForm(const Playfield& playfield) {
    const Rules& rules = playfield.rules;
    return (rules.upkeepThousandths != 0 && rules.starveAfter != 0) ||
           (rules.foodEnergy != 0 && rules.partCostThousandths != 0) ||
           (rules.mutationThousandths != 0 && rules.births) || rules.supplyLimit != 0 || rules.hillInterval != 0 ||
           rules.gunWeight != 0;
}

std::size_t memberCount(const SearchState& state) {
    std::size_t count = 0;
    for (const Island& island : state.islands) count += island.members.size();
    return count;
}

}  // namespace

class Search::Step {
public:
    Step(const Search& search, SearchState& state, int threads, const Poll& poll)
        : search_(search),
          settings_(search.settings_),
          task_(search.task_),
          nursery_(search.nursery_),
          state_(state),
          status_(state.status),
          threads_(threads),
          poll_(poll) {}

    void take() {
        if (std::exchange(state_.lacksExperience, false)) recall();
        if (status_.generations == 0) {
            status_.start = status_.best = status_.mean = ownScoreOf(status_.champion);
        } else if (deservesFame()) {
            makeFamous();
        } else if (isReviewDue()) {
            review();
        } else {
            breed();
        }
        ++status_.generations;
    }

private:
    struct Scored {
        DesignPtr design;
        Outcome outcome;

        /// Of two that score the same, the smaller is better.
        std::pair<double, std::ptrdiff_t> standing() const {
            return {outcome.score, -std::ssize(design->graph().nodes)};
        }
    };

    std::uint64_t left() const { return settings_.evaluations - status_.evaluations; }

    Seeds seedsOfLot(std::uint64_t lot) const {
        return {task_.isLeftToChance() ? kFirstFreshSeed + lot * settings_.seeds : 0, settings_.seeds};
    }

    Outcome outcomeOf(const DesignPtr& design) const {
        return task_.run(design, seedsOfLot(state_.lot), status_.hallOfFame, poll_);
    }

    double ownScoreOf(const DesignPtr& design) {
        ++status_.evaluations;
        return task_.run(design, {0, settings_.seeds}, status_.hallOfFame, poll_).score;
    }

    DesignPtr plainChampion() const { return status_.isChampionBred ? status_.champion : nursery_.ancestor(); }

    void crown(DesignPtr design, double score) {
        status_.champion = std::move(design);
        status_.best = score;
        status_.isChampionBred = true;
        status_.unseen.reset();
    }

    /// Runs every member on the present seeds, and returns how many there are.
    std::size_t recall() {
        std::vector<Island::Member*> members;
        for (Island& island : state_.islands)
            for (Island::Member& member : island.members) members.push_back(&member);
        inParallel(members.size(), threads_, [&](std::size_t i) {
            const DesignPtr design = members[i]->contender->design;
            *members[i] = Island::memberOf(design, outcomeOf(design), task_.kit());
        });
        for (Island& island : state_.islands)
            std::ranges::stable_sort(island.members, std::greater(), &Island::Member::fitness);
        return members.size();
    }

    bool deservesFame() const {
        return settings_.isSelfPlay() && status_.best >= kScoreForFame &&
               (status_.hallOfFame.empty() || status_.hallOfFame.back()->circuit() != status_.champion->circuit());
    }

    // Old scores mean nothing against the new hall, so the search goes on from the champion alone.
    void makeFamous() {
        if (status_.hallOfFame.size() == kMostFamous) status_.hallOfFame.erase(status_.hallOfFame.begin());
        status_.hallOfFame.push_back(status_.champion);
        status_.best = status_.mean = ownScoreOf(status_.champion);
        status_.unseen.reset();
        state_.islands = {};
        state_.tried = {};
    }

    bool startsFromChampion(std::size_t island, Dice& dice) const {
        const Island& leader = leaderOf(state_.islands);
        if (leader.members.empty()) return island == 0 && (status_.generations == 1 || task_.isLeftToChance());
        return leader.members.front().score < status_.best && dice.percent(kComebackPercent);
    }

    Offspring makeChild(std::size_t number) const {
        Dice dice(hashed(hashed(settings_.seed, status_.generations), number));
        const Island& island = state_.islands[number % state_.islands.size()];
        if (island.members.empty() && number < state_.islands.size() && startsFromChampion(number, dice))
            return {plainChampion()};
        if (island.members.empty() ||
            dice.percent(&island == &leaderOf(state_.islands) ? kLeadersFounderPercent : kFounderPercent))
            return nursery_.founder(state_.tried, dice);
        const Contender& parent = island.anyParent(dice);
        const Contender& mate = island.anyParent(dice);
        return nursery_.child(parent, mate, state_.tried, dice);
    }

    void breed() {
        // With nothing left for crowning, the children are tried as they would be kept.
        const bool isLast = left() < kChildrenPerGeneration + kCrowningCost;
        const bool simplifiesAll = isLast || search_.mindsForm_;
        std::vector<Scored> children(std::min(left(), kChildrenPerGeneration));
        std::vector<std::uint64_t> prints(children.size());
        inParallel(children.size(), threads_, [&](std::size_t i) {
            const Offspring offspring = makeChild(i);
            const DesignPtr design = simplifiesAll ? nursery_.simplified(offspring.design) : offspring.design;
            children[i] = {design, outcomeOf(design)};
            prints[i] = offspring.fingerprint;
        });
        status_.evaluations += children.size();
        status_.mean = 0;
        for (std::size_t i = 0; i < children.size(); ++i) {
            state_.islands[i % state_.islands.size()].admit(children[i].design, children[i].outcome, task_.kit());
            state_.tried.add(prints[i]);
            status_.mean += children[i].outcome.score / static_cast<double>(children.size());
        }
        ageIslands(state_.islands);
        if (task_.isLeftToChance()) {
            ++state_.generationsOnLot;
            return;
        }
        const Scored& winner = *std::ranges::max_element(children, {}, &Scored::standing);
        // A design that achieves nothing is no better for being small.
        if (winner.outcome.score > 0 && winner.standing() > Scored{status_.champion, {status_.best}}.standing())
            crownAsSmallAsMayBe(winner);
    }

    // One that is of a rival's species, or inherits memory by name, may be better as it is.
    void crownAsSmallAsMayBe(const Scored& winner) {
        crown(winner.design, winner.outcome.score);
        const auto takesOver = [&](const DesignPtr& design) {
            if (!design || left() == 0) return false;
            const double score = ownScoreOf(design);
            if (score >= status_.best) crown(design, score);
            return status_.champion == design;
        };
        if (!takesOver(nursery_.reduced(Contender(winner.design, winner.outcome, task_.kit()))))
            takesOver(nursery_.simplified(winner.design));
    }

    bool isReviewDue() const {
        if (state_.generationsOnLot == 0 || memberCount(state_) == 0 ||
            left() < memberCount(state_) + 2 * kLeastLots + kOddRunsOfAReview)
            return false;
        const bool seemsDone = settings_.target && leaderOf(state_.islands).members.front().score >= *settings_.target;
        return seemsDone || search_.feelsBudget(state_) ||
               state_.generationsOnLot >= std::min<std::uint64_t>(kGenerationsOnALot, 2 + status_.generations / 4);
    }

    // The members lose the luck that they had on the old seeds. Then the best of them races the champion.
    void review() {
        state_.generationsOnLot = 0;
        state_.lot += 1 + kMostHeats * kLotsOfAHeat;
        status_.evaluations += recall() + 1;
        const Island::Member best = leaderOf(state_.islands).members.front();
        const Outcome champions = outcomeOf(plainChampion());
        state_.islands.front().admit(plainChampion(), champions, task_.kit());
        if (best.score < champions.score || best.score == 0) return;

        DesignPtr challenger = nursery_.reduced(*best.contender);
        status_.evaluations += challenger ? 1 : 0;
        if (!challenger || outcomeOf(challenger).score < best.score)
            challenger = nursery_.simplified(best.contender->design);
        if (!winsRace(challenger)) return;
        if (const double score = ownScoreOf(challenger); score >= status_.start || settings_.isSelfPlay())
            crown(challenger, score);
    }

    bool winsRace(const DesignPtr& challenger) {
        Race race(task_, status_.champion, challenger, status_.hallOfFame, seedsOfLot(state_.lot + 1));
        for (std::uint64_t heat = 0; heat < kMostHeats; ++heat) {
            const std::uint64_t lots = std::min(kLotsOfAHeat, (left() - 1) / 2);
            if (lots < kLeastLots) break;
            race.run(lots, threads_, poll_);
            status_.evaluations += 2 * lots;
            const Difference lead = race.challengersLead();
            if (lead.verdict == Difference::Verdict::Same)
                return challenger->partCount() < status_.champion->partCount();
            if (lead.verdict == Difference::Verdict::Better) return true;
            if (lead.mean <= 0) break;
        }
        return false;
    }

    const Search& search_;
    const BreedSettings& settings_;
    const Task& task_;
    const Nursery& nursery_;
    SearchState& state_;
    BreedStatus& status_;
    int threads_;
    const Poll& poll_;
};

Search::Search(const std::vector<Playfield>& playfields, BreedSettings settings)
    : settings_(std::move(settings)),
      task_(playfields, settings_),
      nursery_(task_.kit()),
      mindsForm_(std::ranges::any_of(playfields, mindsForm)) {}

bool Search::feelsBudget(const SearchState& state) const {
    const std::uint64_t left = settings_.evaluations - state.status.evaluations;
    const std::uint64_t ending =
        task_.isLeftToChance() ? memberCount(state) + 2 * kMostHeats * kLotsOfAHeat + kOddRunsOfAReview : kCrowningCost;
    return state.status.generations > 0 && left < kChildrenPerGeneration + ending;
}

SearchState Search::next(SearchState state, int threads, const Poll& poll) const {
    Step(*this, state, threads, poll).take();
    return state;
}

}  // namespace robugs::breeding

#include "core/breeding/machine_variation.h"

#include <algorithm>
#include <array>

#include "core/breeding/symmetry.h"

namespace robugs::breeding {
namespace {

// Larger machines learn one playfield by heart, and nobody can read their circuits.
constexpr std::size_t kMostBredStates = 14;
constexpr std::size_t kMostFreshSteps = 16;
constexpr std::size_t kMostFreshSenses = 3;
constexpr int kFurtherTableChangePercent = 20;

/// Whether one undoes the other.
bool areOpposed(const Organ& a, const Organ& b) {
    if (a.kind == PartKind::Thruster) return b.kind == a.kind && b.facing == turned(a.facing, 2);
    return std::minmax(a.kind, b.kind) == std::minmax(PartKind::RotateLeft, PartKind::RotateRight);
}

/// Each change returns false, having done nothing, if the machine gives it no chance.
class TableMutator {
public:
    TableMutator(Machine& machine, const Experience& experience, const Kit& kit, Dice& dice)
        : machine_(machine), experience_(experience), kit_(kit), dice_(dice) {}

    bool tryOneChange() {
        struct Change {
            int share;
            bool (TableMutator::*make)();
        };
        static constexpr std::array<Change, 8> kChanges{{{25, &TableMutator::changeActions},
                                                         {20, &TableMutator::changeNext},
                                                         {15, &TableMutator::changeBoth},
                                                         {12, &TableMutator::splitState},
                                                         {15, &TableMutator::insertDetour},
                                                         {5, &TableMutator::skipState},
                                                         {3, &TableMutator::dropSense},
                                                         {5, &TableMutator::copyStep}}};
        return (this->*dice_.byShare(kChanges).make)();
    }

    // Mostly few effectors, and never two that undo each other.
    std::uint16_t anyActions() {
        std::uint16_t actions = 0;
        if (dice_.percent(3)) return actions;
        do {
            actions = withAnotherAction(actions);
        } while (dice_.percent(30));
        return actions;
    }

    std::uint16_t anyState() { return static_cast<std::uint16_t>(dice_.below(machine_.states())); }

    /// Adds one that is not read yet to the senses, and leaves the table as it is.
    bool takeSense(Organ wanted) {
        const auto isWanted = [&](const Organ& organ) { return organ.isLike(wanted); };
        if (wanted.kind == PartKind::Random ? !mayTossAnotherCoin() : std::ranges::any_of(machine_.senses, isWanted))
            return false;
        if (const auto spare = std::ranges::find_if(machine_.unread, isWanted); spare != machine_.unread.end()) {
            machine_.senses.push_back(std::move(*spare));
            machine_.unread.erase(spare);
        } else {
            machine_.senses.push_back(newlyNamed(std::move(wanted)));
        }
        return true;
    }

    Organ anySense() {
        if (kit_.senses().empty() || (dice_.percent(15) && mayTossAnotherCoin())) return {};
        const Organ& own = kit_.body().empty() ? kit_.senses().front() : kit_.body()[dice_.below(kit_.body().size())];
        if (glimpseBitOf(own, kit_) && dice_.percent(50)) return own;
        return kit_.senses()[dice_.below(kit_.senses().size())];
    }

    /// With a usual step, and a few exceptions to it.
    void fillFirstState() {
        for (int rule = 0, rules = dice_.between(2, 4); rule < rules; ++rule) {
            const Situation situation = rule == 0 ? Situation{~(machine_.readings() - 1), 0} : anySituationIn(0);
            const Machine::Step chosen{anyState(), anyActions()};
            apply(situation, [&](Machine::Step& step) { step = chosen; });
        }
    }

private:
    /// The steps whose places in the table have certain bits. A change to a single step of a wide table would teach it
    /// nothing about readings that it has yet to meet.
    struct Situation {
        std::size_t mask = 0;
        std::size_t step = 0;
    };

    Situation situationAround(std::size_t step) {
        Situation situation{~(machine_.readings() - 1), step};
        if (machine_.senses.empty()) return situation;
        if (dice_.percent(20)) return {~std::size_t{0}, step};
        do {
            situation.mask |= std::size_t{1} << dice_.below(machine_.senses.size());
        } while (dice_.percent(55));
        return situation;
    }

    Situation anySituationIn(std::size_t state) {
        return situationAround(state * machine_.readings() + dice_.below(machine_.readings()));
    }

    // What it met last has had least chance to be put right, and a change there spoils least.
    Moment anyMoment() {
        if (!experience_.stalls.empty() && dice_.percent(30))
            return experience_.stalls[dice_.below(experience_.stalls.size())];
        std::size_t step = dice_.below(experience_.steps.size());
        step = std::max(step, dice_.below(experience_.steps.size()));
        return experience_.steps[step][dice_.below(experience_.steps[step].size())];
    }

    std::size_t stepOf(Moment moment) {
        std::size_t step = moment.state * machine_.readings();
        for (std::size_t sense = 0; sense < machine_.senses.size(); ++sense) {
            const std::optional<std::size_t> bit = glimpseBitOf(machine_.senses[sense], kit_);
            step |= (bit ? moment.glimpse >> *bit & 1 : dice_.below(2U)) << sense;
        }
        return step;
    }

    /// One that it met, which may need a further sense to tell it from others.
    Situation anySituation() {
        if (experience_.steps.empty()) return anySituationIn(anyState());
        const Moment moment = anyMoment();
        const bool isWider = dice_.percent(25) && addSenseThatTells(moment);
        Situation situation = situationAround(stepOf(moment));
        if (isWider) {
            if (dice_.percent(40)) situation.mask &= ~(machine_.readings() - 1);
            situation.mask |= machine_.readings() / 2;
        }
        if (dice_.percent(10)) situation.mask &= machine_.readings() - 1;
        return situation;
    }

    bool addSenseThatTells(Moment moment) {
        if (machine_.senses.size() == Machine::kMaxSenses || 2 * machine_.steps.size() > Machine::kMaxSteps)
            return false;
        Glimpse differs = 0;
        for (const std::vector<Moment>& step : experience_.steps)
            for (const Moment& other : step)
                if (other.state == moment.state) differs |= other.glimpse ^ moment.glimpse;
        const std::size_t before = machine_.readings();
        constexpr int kTries = 8;
        for (int tries = 0; machine_.readings() == before; ++tries) {
            if (tries == kTries) return false;
            const Organ sense = anySense();
            if (const auto bit = glimpseBitOf(sense, kit_); !bit || (differs >> *bit & 1) != 0) takeSense(sense);
        }
        std::vector<Machine::Step> wider(2 * machine_.steps.size());
        for (std::size_t i = 0; i < wider.size(); ++i)
            wider[i] = machine_.steps[i / (2 * before) * before + i % before];
        machine_.steps = std::move(wider);
        return true;
    }

    template <class Change>
    void apply(Situation situation, const Change& change) {
        for (std::size_t i = 0; i < machine_.steps.size(); ++i)
            if (((i ^ situation.step) & situation.mask) == 0) change(machine_.steps[i]);
    }

    /// A place among the machine's effectors, to which one of the kit's may be added. Nothing if there can be none.
    std::optional<std::size_t> anyEffector() {
        std::vector<Organ>& own = machine_.effectors;
        if (!kit_.keepsBody() && !kit_.effectors().empty() && own.size() < Machine::kMaxEffectors &&
            (own.empty() || dice_.percent(30))) {
            const Organ& wanted = kit_.effectors()[dice_.below(kit_.effectors().size())];
            // Rotators add up, but two of anything else do what one does.
            const bool isRotator = wanted.kind == PartKind::RotateLeft || wanted.kind == PartKind::RotateRight;
            if (std::ranges::count_if(own, [&](const Organ& organ) { return organ.isLike(wanted); }) <
                (isRotator ? 2 : 1)) {
                own.push_back(newlyNamed(wanted));
                return own.size() - 1;
            }
        }
        return own.empty() ? std::nullopt : std::optional(dice_.below(own.size()));
    }

    std::uint16_t rivalsOf(std::size_t effector) const {
        std::uint16_t rivals = 0;
        for (std::size_t other = 0; other < machine_.effectors.size(); ++other)
            if (areOpposed(machine_.effectors[effector], machine_.effectors[other]))
                rivals |= static_cast<std::uint16_t>(1U << other);
        return rivals;
    }

    std::uint16_t withAnotherAction(std::uint16_t actions) {
        const std::optional<std::size_t> effector = anyEffector();
        return effector ? static_cast<std::uint16_t>((actions & ~rivalsOf(*effector)) | 1U << *effector) : actions;
    }

    void redoActions(Situation situation) {
        const std::uint16_t before = machine_.steps[situation.step].actions;
        if (dice_.percent(30)) {
            const std::optional<std::size_t> effector = anyEffector();
            if (!effector) return;
            const unsigned bit = 1U << *effector;
            const unsigned gone = (before & bit) != 0 ? bit : rivalsOf(*effector);
            apply(situation, [&](Machine::Step& step) {
                step.actions = static_cast<std::uint16_t>((step.actions & ~gone) | (~before & bit));
            });
            return;
        }
        const std::uint16_t actions =
            dice_.percent(25) ? machine_.at(anyState(), situation.step % machine_.readings()).actions : anyActions();
        apply(situation, [&](Machine::Step& step) { step.actions = actions; });
    }

    void leadTo(Situation situation, std::uint16_t next) {
        apply(situation, [&](Machine::Step& step) { step.next = next; });
    }

    void redoEither(Situation situation) {
        if (machine_.states() == 1 || dice_.percent(50)) {
            redoActions(situation);
        } else {
            leadTo(situation, anyState());
        }
    }

    bool changeActions() {
        redoActions(anySituation());
        return true;
    }

    bool changeNext() {
        if (machine_.states() == 1) return false;
        const Situation situation = anySituation();
        leadTo(situation, anyState());
        return true;
    }

    bool changeBoth() {
        const Situation situation = anySituation();
        redoActions(situation);
        leadTo(situation, anyState());
        return true;
    }

    // It does here what it does somewhere else.
    bool copyStep() {
        if (experience_.steps.empty()) return false;
        const Situation situation = anySituation();
        const Machine::Step model = machine_.steps[stepOf(anyMoment())];
        apply(situation, [&](Machine::Step& step) { step = model; });
        return true;
    }

    bool hasRoomForState() const {
        return kit_.allowsMemory() && machine_.states() < kMostBredStates &&
               machine_.steps.size() + machine_.readings() <= Machine::kMaxSteps;
    }

    std::uint16_t copyOfState(std::size_t state) {
        for (std::size_t reading = 0; reading < machine_.readings(); ++reading)
            machine_.steps.push_back(Machine::Step(machine_.at(state, reading)));
        return static_cast<std::uint16_t>(machine_.states() - 1);
    }

    /// One that it has met in a state, here in a copy of that.
    Situation situationInCopy(std::size_t original, std::size_t copy) {
        constexpr int kTries = 16;
        for (int tries = 0; tries < kTries && !experience_.steps.empty(); ++tries)
            if (const Moment moment = anyMoment(); moment.state == original)
                return situationAround(stepOf({static_cast<std::uint16_t>(copy), moment.glimpse}));
        return anySituationIn(copy);
    }

    // One way into a state leads to a copy of it instead, which differs a little.
    bool splitState() {
        const Situation situation = anySituation();
        if (!hasRoomForState()) return false;
        const std::uint16_t original = machine_.steps[situation.step].next;
        const std::uint16_t copy = copyOfState(original);
        leadTo(situation, copy);
        redoEither(situationInCopy(original, copy));
        return true;
    }

    // A few more steps on the way to a state, whose other habits they keep.
    bool insertDetour() {
        Situation situation = anySituation();
        if (!hasRoomForState()) return false;
        const std::uint16_t goal = machine_.steps[situation.step].next;
        Situation there = situationInCopy(goal, goal);
        if (dice_.percent(25)) there.mask &= ~(machine_.readings() - 1);
        const std::size_t first = machine_.states();
        do {
            copyOfState(goal);
        } while (hasRoomForState() && dice_.percent(45));
        for (std::size_t detour = first; detour < machine_.states(); ++detour) {
            leadTo(situation, static_cast<std::uint16_t>(detour));
            situation = {there.mask, detour * machine_.readings() + there.step % machine_.readings()};
            redoActions(situation);
        }
        leadTo(situation, goal);
        return true;
    }

    // Every way into a state leads to where it would have led.
    bool skipState() {
        const std::size_t step = anySituation().step;
        const std::size_t state = step / machine_.readings();
        const std::uint16_t heir = machine_.steps[step].next;
        for (Machine::Step& other : machine_.steps)
            if (other.next == state) other.next = heir;
        return heir != state;
    }

    bool mayTossAnotherCoin() const {
        const std::size_t tossed = std::ranges::count(machine_.senses, PartKind::Random, &Organ::kind);
        return tossed < kit_.mostCoins();
    }

    bool dropSense() {
        if (machine_.senses.size() < 2) return false;
        const std::size_t sense = dice_.below(machine_.senses.size());
        machine_.stopReading(sense, dice_.percent(50));
        return true;
    }

    Organ newlyNamed(Organ organ) const {
        const auto isIn = [&](const std::vector<Organ>& organs) {
            return std::ranges::find(organs, organ.name, &Organ::name) != organs.end();
        };
        const std::string stem = std::string(info(organ.kind).word) + '_' + std::string(word(organ.facing));
        for (int number = 1;; ++number) {
            organ.name = stem + std::to_string(number);
            if (!isIn(machine_.senses) && !isIn(machine_.unread) && !isIn(machine_.effectors)) return organ;
        }
    }

    Machine& machine_;
    const Experience& experience_;
    const Kit& kit_;
    Dice& dice_;
};

// Most designs that people make are reflexes, and a routine for when nothing is sensed; hardly any random table is.
// So each reading gets one response in every state, but for the blank one, which goes round the states in turn.
void makeRoutine(Machine& machine, Dice& dice) {
    const bool reflexesRestart = dice.percent(50);
    for (std::size_t state = 0; state < machine.states(); ++state) {
        machine.at(state, 0).next = static_cast<std::uint16_t>((state + 1) % machine.states());
        for (std::size_t reading = 1; reading < machine.readings(); ++reading) {
            machine.at(state, reading).actions = machine.at(0, reading).actions;
            if (reflexesRestart) machine.at(state, reading).next = 0;
        }
    }
}

/// A few rules for one heading, and the same for the others. False, with nothing done, if the body does not allow it.
bool makeFourfold(Machine& machine, const Kit& kit, Dice& dice) {
    constexpr std::size_t kQuarters = 4;
    Machine fourfold = machine;
    const Experience none;
    TableMutator mutator(fourfold, none, kit, dice);
    const PartKind kind = mutator.anySense().kind;
    for (const Organ& sense : kit.senses())
        if (sense.kind == kind && !sense.isPin()) mutator.takeSense(sense);
    fourfold.steps.resize(kQuarters * fourfold.readings());
    const std::optional<Symmetry> symmetry = Symmetry::inFours(fourfold);
    if (!symmetry || !kit.allowsMemory()) return false;
    const std::size_t effectors = fourfold.effectors.size();
    mutator.fillFirstState();
    if (fourfold.effectors.size() != effectors) return false;
    for (std::size_t step = 0; step < fourfold.readings(); ++step) symmetry->spread(fourfold, step);
    machine = std::move(fourfold);
    return true;
}

}  // namespace

std::optional<Machine> randomMachine(const Kit& kit, Dice& dice) {
    Machine machine;
    for (const Organ& organ : kit.body())
        (info(organ.kind).hasOutput() ? machine.unread : machine.effectors).push_back(organ);
    if (machine.effectors.size() > Machine::kMaxEffectors) return std::nullopt;

    if (dice.percent(75) && makeFourfold(machine, kit, dice)) return machine;
    const Experience none;
    TableMutator mutator(machine, none, kit, dice);
    for (std::size_t left = 1 + dice.below(kMostFreshSenses); left > 0; --left) mutator.takeSense(mutator.anySense());
    machine.steps.resize(machine.readings() *
                         (kit.allowsMemory() ? 1 + dice.below(kMostFreshSteps / machine.readings()) : 1));
    for (Machine::Step& step : machine.steps) step = {mutator.anyState(), mutator.anyActions()};
    if (dice.percent(75)) makeRoutine(machine, dice);
    return machine;
}

void mutateMachine(Machine& machine, const Experience& experience, const Kit& kit, Dice& dice) {
    TableMutator mutator(machine, experience, kit, dice);
    while (!mutator.tryOneChange() || dice.percent(kFurtherTableChangePercent)) {
    }
}

bool crossMachines(Machine& machine, const Machine& mate, Dice& dice) {
    if (!std::ranges::equal(machine.senses, mate.senses, &Organ::isLike) ||
        !std::ranges::equal(machine.effectors, mate.effectors, &Organ::isLike))
        return false;
    const std::size_t own = machine.steps.size();
    machine.steps.resize(std::max(own, mate.steps.size()));
    for (std::size_t state = 0; state < mate.states(); ++state) {
        if (state * mate.readings() < own && dice.percent(50)) continue;
        for (std::size_t reading = 0; reading < mate.readings(); ++reading)
            machine.at(state, reading) = mate.at(state, reading);
    }
    return true;
}

}  // namespace robugs::breeding

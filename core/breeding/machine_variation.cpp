#include "core/breeding/machine_variation.h"

#include <algorithm>
#include <array>

namespace robugs::breeding {
namespace {

// Larger machines learn one playfield by heart, and nobody can read their circuits.
constexpr std::size_t kMostBredStates = 10;
constexpr std::size_t kMostFreshSteps = 16;
constexpr std::size_t kMostFreshSenses = 3;

/// Each change returns false, having done nothing, if the machine gives it no chance.
class TableMutator {
public:
    TableMutator(Machine& machine, const Anatomy& anatomy, Dice& dice)
        : machine_(machine), anatomy_(anatomy), dice_(dice) {}

    bool tryOneChange() {
        struct Change {
            int share;
            bool (TableMutator::*make)();
        };
        static constexpr std::array<Change, 9> kChanges{{{20, &TableMutator::changeActions},
                                                         {25, &TableMutator::changeNext},
                                                         {15, &TableMutator::changeBoth},
                                                         {10, &TableMutator::splitState},
                                                         {10, &TableMutator::insertState},
                                                         {5, &TableMutator::skipState},
                                                         {8, &TableMutator::addSense},
                                                         {3, &TableMutator::dropSense},
                                                         {4, &TableMutator::addEffector}}};
        return (this->*dice_.byShare(kChanges).make)();
    }

    // Mostly one effector alone, since several at once tend to undo each other.
    std::uint16_t anyActions() {
        const std::size_t count = machine_.effectors.size();
        if (count == 0) return 0;
        std::size_t actions = std::size_t{1} << dice_.below(count);
        while (dice_.percent(20)) actions ^= std::size_t{1} << dice_.below(count);
        return static_cast<std::uint16_t>(actions);
    }

    std::uint16_t anyState() { return static_cast<std::uint16_t>(dice_.below(machine_.states())); }

    /// One that is not read yet. The caller must add it to the senses.
    std::optional<Organ> takeSense() {
        std::vector<Organ>& unread = machine_.unread;
        Organ wanted{.kind = PartKind::Random};
        if (!dice_.percent(15) || !mayTossAnotherCoin()) {
            if (!anatomy_.isFixed) {
                wanted = anyOrgan(PartRole::Detector);
            } else if (!unread.empty()) {
                wanted = unread[dice_.below(unread.size())];
            } else {
                return std::nullopt;
            }
        }
        const auto isWanted = [&](const Organ& organ) { return organ.isLike(wanted); };
        if (wanted.kind != PartKind::Random && std::ranges::any_of(machine_.senses, isWanted)) return std::nullopt;
        const auto spare = std::ranges::find_if(unread, isWanted);
        if (spare == unread.end()) return newlyNamed(std::move(wanted));
        wanted = std::move(*spare);
        unread.erase(spare);
        return wanted;
    }

private:
    /// The steps whose places in the table have certain bits. Most readings never occur, so a change to a single step
    /// of a wide table would seldom show.
    struct Situation {
        std::size_t mask = 0;
        std::size_t value = 0;
    };

    Situation anySituationIn(std::size_t state) {
        Situation situation{~(machine_.readings() - 1), state * machine_.readings() + dice_.below(machine_.readings())};
        if (machine_.senses.empty()) return situation;
        do {
            situation.mask |= std::size_t{1} << dice_.below(machine_.senses.size());
        } while (dice_.percent(55));
        return situation;
    }

    Situation anySituation() {
        Situation situation = anySituationIn(anyState());
        if (dice_.percent(10)) situation.mask &= machine_.readings() - 1;
        return situation;
    }

    template <class Change>
    void apply(Situation situation, const Change& change) {
        for (std::size_t i = 0; i < machine_.steps.size(); ++i)
            if (((i ^ situation.value) & situation.mask) == 0) change(machine_.steps[i]);
    }

    void redoActions(Situation situation) {
        if (machine_.effectors.empty()) return;
        if (dice_.percent(25)) {
            const auto bit = static_cast<std::uint16_t>(1U << dice_.below(machine_.effectors.size()));
            const auto flipped = static_cast<std::uint16_t>(~machine_.steps[situation.value].actions & bit);
            apply(situation, [&](Machine::Step& step) { step.actions = (step.actions & ~bit) | flipped; });
        } else {
            const std::uint16_t actions = dice_.percent(30)
                                              ? machine_.at(anyState(), situation.value % machine_.readings()).actions
                                              : anyActions();
            apply(situation, [&](Machine::Step& step) { step.actions = actions; });
        }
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
        const Situation situation = anySituation();
        leadTo(situation, anyState());
        return machine_.states() > 1;
    }

    bool changeBoth() {
        const Situation situation = anySituation();
        redoActions(situation);
        leadTo(situation, anyState());
        return true;
    }

    bool hasRoomForState() const {
        return machine_.states() < kMostBredStates && machine_.steps.size() + machine_.readings() <= Machine::kMaxSteps;
    }

    std::uint16_t copyOfState(std::size_t state) {
        for (std::size_t reading = 0; reading < machine_.readings(); ++reading)
            machine_.steps.push_back(Machine::Step(machine_.at(state, reading)));
        return static_cast<std::uint16_t>(machine_.states() - 1);
    }

    // One way into a state leads to a copy of it instead, which differs a little.
    bool splitState() {
        if (!hasRoomForState()) return false;
        const Situation situation = anySituation();
        const std::uint16_t copy = copyOfState(machine_.steps[situation.value].next);
        leadTo(situation, copy);
        redoEither(anySituationIn(copy));
        return true;
    }

    // A detour of one step, on the way to a state.
    bool insertState() {
        if (!hasRoomForState()) return false;
        const Situation situation = anySituation();
        const std::uint16_t goal = machine_.steps[situation.value].next;
        const std::uint16_t detour = copyOfState(goal);
        leadTo(situation, detour);
        const Situation there = anySituationIn(detour);
        redoActions(there);
        leadTo(there, goal);
        return true;
    }

    // Every way into a state leads to where it would have led.
    bool skipState() {
        const std::uint16_t state = anyState();
        const std::uint16_t heir = machine_.at(state, dice_.below(machine_.readings())).next;
        for (Machine::Step& step : machine_.steps)
            if (step.next == state) step.next = heir;
        return heir != state;
    }

    bool addSense() {
        if (machine_.senses.size() == Machine::kMaxSenses || 2 * machine_.steps.size() > Machine::kMaxSteps)
            return false;
        std::optional<Organ> sense = takeSense();
        if (!sense) return false;
        const std::size_t bit = machine_.readings();
        std::vector<Machine::Step> wider;
        for (std::size_t state = 0; state < machine_.states(); ++state)
            for (std::size_t reading = 0; reading < 2 * bit; ++reading)
                wider.push_back(machine_.at(state, reading % bit));
        machine_.steps = std::move(wider);
        machine_.senses.push_back(std::move(*sense));
        Situation situation = anySituation();
        if (dice_.percent(50)) situation.mask = 0;
        situation.mask |= bit;
        redoEither(situation);
        return true;
    }

    bool mayTossAnotherCoin() const {
        const std::size_t tossed = std::ranges::count(machine_.senses, PartKind::Random, &Organ::kind);
        return tossed < anatomy_.maxCoins;
    }

    bool dropSense() {
        if (machine_.senses.size() < 2) return false;
        const std::size_t sense = dice_.below(machine_.senses.size());
        machine_.stopReading(sense, dice_.percent(50));
        return true;
    }

    // One that is never used any more is dropped when the machine is made a circuit.
    bool addEffector() {
        if (anatomy_.isFixed || machine_.effectors.size() == Machine::kMaxEffectors) return false;
        const Organ wanted = anyOrgan(PartRole::Effector);
        // Rotators add up, but two that face one way do what one does.
        const auto alike = std::ranges::count_if(machine_.effectors, [&](const Organ& o) { return o.isLike(wanted); });
        if (alike >= (info(wanted.kind).directed ? 1 : 2)) return false;
        const auto bit = static_cast<std::uint16_t>(1U << machine_.effectors.size());
        machine_.effectors.push_back(newlyNamed(wanted));
        const bool joins = dice_.percent(50);
        apply(anySituation(), [&](Machine::Step& step) { step.actions = joins ? step.actions | bit : bit; });
        return true;
    }

    Organ anyOrgan(PartRole role) {
        if (!anatomy_.organs.empty() && dice_.percent(60))
            if (const Organ& own = anatomy_.organs[dice_.below(anatomy_.organs.size())]; info(own.kind).role == role)
                return own;
        std::vector<PartKind> kinds;
        for (const PartInfo& part : allParts())
            if (part.role == role && part.gene.pool != GenePool::None && !isLifePart(part.kind) &&
                (anatomy_.addsArenaParts || !isArenaPart(part.kind)))
                kinds.push_back(part.kind);
        PartKind kind = kinds[dice_.below(kinds.size())];
        // What is worth sensing one way is often worth sensing another.
        if (role == PartRole::Detector && !machine_.senses.empty() && dice_.percent(50))
            if (const PartKind known = machine_.senses[dice_.below(machine_.senses.size())].kind;
                known != PartKind::Random)
                kind = known;
        return {{}, kind, info(kind).directed ? static_cast<Facing>(dice_.below(4)) : Facing::Front};
    }

    Organ newlyNamed(Organ organ) const {
        const auto isIn = [&](const std::vector<Organ>& organs) {
            return std::ranges::find(organs, organ.name, &Organ::name) != organs.end();
        };
        for (int number = 1;; ++number) {
            organ.name = std::string(info(organ.kind).word) + std::to_string(number);
            if (!isIn(machine_.senses) && !isIn(machine_.unread) && !isIn(machine_.effectors)) return organ;
        }
    }

    Machine& machine_;
    const Anatomy& anatomy_;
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

}  // namespace

std::optional<Machine> randomMachine(const Anatomy& anatomy, Dice& dice) {
    Machine machine;
    for (const Organ& organ : anatomy.organs)
        (info(organ.kind).role == PartRole::Effector ? machine.effectors : machine.unread).push_back(organ);
    if (machine.effectors.size() > Machine::kMaxEffectors) return std::nullopt;

    TableMutator mutator(machine, anatomy, dice);
    for (std::size_t left = 1 + dice.below(kMostFreshSenses); left > 0; --left)
        if (std::optional<Organ> sense = mutator.takeSense()) machine.senses.push_back(std::move(*sense));
    machine.steps.resize(machine.readings() * (1 + dice.below(kMostFreshSteps / machine.readings())));
    for (Machine::Step& step : machine.steps) step = {mutator.anyState(), mutator.anyActions()};
    if (dice.percent(75)) makeRoutine(machine, dice);
    return machine;
}

void mutateMachine(Machine& machine, const Anatomy& anatomy, Dice& dice) {
    TableMutator mutator(machine, anatomy, dice);
    while (!mutator.tryOneChange()) {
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

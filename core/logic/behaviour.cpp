#include "core/logic/behaviour.h"

#include <optional>

#include "core/base/chance.h"
#include "core/logic/brain.h"
#include "core/logic/state_table.h"

namespace robugs {
namespace logic {
namespace {

/// Sorts a table's states into those that act alike, as far as some of the acts go. Each state's colour is a hash of
/// the odds of each act and next colour under each reading of the senses, and so owes nothing to the circuit.
class Likeness {
public:
    /// Nothing if that would take too long.
    static std::optional<Likeness> of(const StateTable& table, Acts acts) {
        Likeness likeness(table, acts);
        for (std::size_t work = 0, before = 0; likeness.distinct_.size() != before; work += table.rows.size()) {
            if (work > kMostWork) return std::nullopt;
            before = likeness.distinct_.size();
            likeness.refine();
        }
        return likeness;
    }

    std::uint64_t signature() const {
        std::uint64_t hash = colours_[0];
        for (const std::uint64_t colour : distinct_) hash = hashed(hash, colour);
        return hash;
    }
    const KindSet& senses() const { return senses_; }

    bool usesChance() const {
        const std::size_t tosses = std::size_t{1} << table_->coins;
        for (std::size_t row = 0; row < table_->rows.size(); ++row)
            if (outcome(row) != outcome(row & ~(tosses - 1))) return true;
        return false;
    }

    bool hasMemory() const {
        for (std::size_t state = 0, ticks = 0; ticks < distinct_.size(); ++ticks) {
            const auto rows = std::span(table_->rows).subspan(state * table_->rowsPerState(), table_->rowsPerState());
            const std::uint64_t next = colours_[rows[0].next];
            if (std::ranges::any_of(rows, [&](const auto& row) { return colours_[row.next] != next; })) return true;
            if (next == colours_[state]) return false;
            state = rows[0].next;
        }
        return true;
    }

private:
    static constexpr std::size_t kMostWork = std::size_t{1} << 19;

    Likeness(const StateTable& table, Acts acts)
        : table_(&table), acts_(acts), colours_(table.rows.size() / table.rowsPerState()), distinct_(1) {}

    std::uint64_t outcome(std::size_t row) const {
        return mix(colours_[table_->rows[row].next] + kGolden * (1 + (table_->rows[row].acts & acts_)));
    }

    void refine() {
        std::vector<std::uint64_t>& colours = distinct_;
        colours.resize(colours_.size());
        std::vector<std::uint64_t> odds(std::size_t{1} << table_->senses.size());
        for (std::size_t state = 0, row = 0; state < colours.size(); ++state) {
            for (std::uint64_t& sum : odds) {
                sum = 0;
                for (std::size_t toss = 0; toss >> table_->coins == 0; ++toss) sum += outcome(row++);
                sum <<= StateTable::kMostInputs - table_->coins;
            }
            colours[state] = hashed(colours_[state], fold(odds));
        }
        colours_ = colours;
        std::ranges::sort(distinct_);
        distinct_.erase(std::unique(distinct_.begin(), distinct_.end()), distinct_.end());
    }

    // As in a reduced decision diagram, a sense that makes no difference leaves no trace.
    std::uint64_t fold(std::vector<std::uint64_t>& odds) {
        for (std::size_t count = odds.size(); const Program::Sense sense : table_->senses) {
            const std::uint64_t name = hashOf(sense);
            count /= 2;
            for (std::size_t i = 0; i < count; ++i) {
                const std::uint64_t whenFalse = odds[2 * i];
                const std::uint64_t whenTrue = odds[2 * i + 1];
                odds[i] = whenFalse == whenTrue ? whenFalse : hashed(name + whenFalse, whenTrue);
                if (whenFalse != whenTrue) senses_.set(static_cast<std::size_t>(sense.kind));
            }
        }
        return odds[0];
    }

    const StateTable* table_;
    Acts acts_;
    std::vector<std::uint64_t> colours_;
    std::vector<std::uint64_t> distinct_;
    KindSet senses_;
};

KindSet effectorsAmong(const KindSet& parts, Acts acts) {
    KindSet effectors;
    for (std::size_t kind = 0; kind < parts.size(); ++kind)
        effectors[kind] = parts[kind] && (actsOf(static_cast<PartKind>(kind)) & acts) != 0;
    return effectors;
}

bool findByTrying(Behaviour& behaviour, const StateTable& table) {
    Acts ever = 0;
    for (const StateTable::Row& row : table.rows) ever |= row.acts;
    const auto all = Likeness::of(table, kAllActs);
    if (!all) return false;
    const auto sensesBehind = [&](Acts acts) -> KindSet {
        if ((ever & acts) == 0) return {};
        const auto some = (ever & ~acts) == 0 ? std::nullopt : Likeness::of(table, acts);
        return some ? some->senses() : all->senses();
    };
    behaviour.signature = all->signature();
    behaviour.effectors = effectorsAmong(behaviour.parts, ever);
    behaviour.senses = all->senses();
    behaviour.steering = sensesBehind(kMotionActs);
    behaviour.aiming = sensesBehind(kGunActs);
    behaviour.usesChance = all->usesChance();
    behaviour.hasMemory = all->hasMemory();
    return true;
}

void findByWires(Behaviour& behaviour, const Program& program, const Influence& influence) {
    const auto sensesBehind = [&](Acts acts) {
        KindSet senses;
        for (const ProgramInput& input : influence.inputsBehind(outputsOf(program, acts)))
            if (input.kind == ProgramInput::Kind::Sense) senses.set(static_cast<std::size_t>(input.sense.kind));
        return senses;
    };
    const Influence::Cone all = influence.behind(outputsOf(program, kAllActs));
    behaviour.isExact = false;
    behaviour.signature = all.hash;
    Acts ever = 0;
    forEachAct(program, [&](Literal active, Acts act) {
        if (active.reg == 0 && !active.inverted) return;
        ever |= act;
        behaviour.signature = hashed(behaviour.signature, act);
    });
    behaviour.effectors = effectorsAmong(behaviour.parts, ever);
    behaviour.senses = sensesBehind(kAllActs);
    behaviour.steering = sensesBehind(kMotionActs);
    behaviour.aiming = sensesBehind(kGunActs);
    behaviour.usesChance = std::ranges::count(all.inputs, ProgramInput::Kind::Coin, &ProgramInput::kind) != 0;
    behaviour.hasMemory = std::ranges::count(all.inputs, ProgramInput::Kind::Memory, &ProgramInput::kind) != 0;
}

}  // namespace
}  // namespace logic

Behaviour::Behaviour(const Design& design) {
    for (const Graph::Node& node : design.graph().nodes) parts.set(static_cast<std::size_t>(node.kind));
    const logic::Program& program = design.compiled<logic::Brain>().program;
    const logic::Influence influence(program);
    const auto table = logic::StateTable::of(program, influence.inputsBehind(outputsOf(program, logic::kAllActs)));
    if (!table || !logic::findByTrying(*this, *table)) logic::findByWires(*this, program, influence);
}

const Behaviour& behaviourOf(const Design& design) {
    return design.studied<Behaviour>();
}

}  // namespace robugs

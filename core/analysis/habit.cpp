#include "core/analysis/habit.h"

#include <bit>
#include <map>

#include "core/simplifier/truth_tables.h"

namespace robugs {
namespace {

constexpr int kOldestCue = 3;
constexpr std::size_t kMostUnrolledNodes = 300;
constexpr std::size_t kMostUnrolledVariables = 14;

/// The gates behind a signal, once for each tick that counts.
class Unrolling {
public:
    /// It goes through the delays that are marked in `isClear`, unless that is null.
    Unrolling(const Graph& graph, const std::vector<bool>* isClear, int source) : graph_(graph), isClear_(isClear) {
        root_ = add({source, 0});
    }

    std::optional<Habit> habit() const {
        if (places_.size() > kMostUnrolledNodes || cues_.size() + coins_.size() > kMostUnrolledVariables)
            return std::nullopt;
        const bool hasOldCoin = std::ranges::any_of(coins_, [](Cue coin) { return coin.age > 0; });
        // What is remembered may tell how an old coin fell, so its odds would not be even.
        if (hasOldCoin && std::ranges::any_of(cues_, [&](Cue cue) { return remembers(cue.node); })) return std::nullopt;

        Habit habit{cues_, oddsOf(tableWith(kOldestCue, kOldestCue)), 1 << coins_.size()};
        for (int age = 0; age < kOldestCue; ++age)
            habit.differsAtBirth =
                habit.differsAtBirth || oddsOf(tableWith(age, age)) != oddsOf(tableWith(age, kOldestCue));
        for (std::size_t cue = habit.cues.size(); cue-- > 0;) dropIfIdle(habit, cue);
        return habit;
    }

private:
    struct Step {
        Cue cue;
        Graph::Node gate;  ///< a delay is an OR, and a cue or a coin an input
    };

    bool remembers(int node) const { return graph_.nodes[node].memoryBit != Graph::kNone; }

    int add(Cue cue) {
        if (cue.node == Graph::kNone || places_.size() > kMostUnrolledNodes) return Graph::kNone;
        const auto [place, isNew] = places_.try_emplace(cue);
        if (!isNew) return place->second;
        const Graph::Node& node = graph_.nodes[cue.node];
        Graph::Node gate{PartKind::Input};
        if (node.kind == PartKind::Delay && isClear_ != nullptr && (*isClear_)[cue.node]) {
            gate = {PartKind::Or, {}, {add({node.inputs[0], cue.age + 1}), Graph::kNone}};
        } else if (node.kind == PartKind::On || (info(node.kind).role == PartRole::Gate && !remembers(cue.node))) {
            gate = {node.kind, {}, {add({node.inputs[0], cue.age}), add({node.inputs[1], cue.age})}};
        } else {
            std::vector<Cue>& list = node.kind == PartKind::Random ? coins_ : cues_;
            list.insert(std::ranges::upper_bound(list, cue.age, {}, &Cue::age), cue);
        }
        steps_.push_back({cue, gate});
        return place->second = static_cast<int>(steps_.size());
    }

    /// Cues older than `oldestCue` are off, and so is all else that is older than `oldest`.
    TruthTable tableWith(int oldestCue, int oldest) const {
        const auto variables = static_cast<int>(cues_.size() + coins_.size());
        std::vector<TruthTable> tables{TruthTable(variableTable(0, variables).size())};
        for (const auto& [cue, gate] : steps_) {
            const bool isCoin = graph_.nodes[cue.node].kind == PartKind::Random;
            const std::vector<Cue>& list = isCoin ? coins_ : cues_;
            const auto variable = std::ranges::find(list, cue) - list.begin() + (isCoin ? std::ssize(cues_) : 0);
            const bool isInput = gate.kind == PartKind::Input;
            if (cue.age > (isInput && !isCoin ? oldestCue : oldest))
                tables.push_back(tables.front());
            else
                tables.push_back(isInput ? variableTable(static_cast<int>(variable), variables)
                                         : gateTable(gate, tables));
        }
        return tables[std::max(root_, 0)];
    }

    std::vector<int> oddsOf(const TruthTable& table) const {
        std::vector<int> odds(std::size_t{1} << cues_.size());
        for (std::size_t row = 0; row < odds.size() << coins_.size(); ++row)
            odds[row % odds.size()] += static_cast<int>(table[row / 64] >> row % 64 & 1);
        return odds;
    }

    static void dropIfIdle(Habit& habit, std::size_t cue) {
        std::vector<int> odds;
        for (std::size_t row = 0; row < habit.odds.size(); ++row) {
            if (habit.odds[row] != habit.odds[row ^ std::size_t{1} << cue]) return;
            if ((row >> cue & 1) == 0) odds.push_back(habit.odds[row]);
        }
        habit.odds = std::move(odds);
        habit.cues.erase(habit.cues.begin() + static_cast<std::ptrdiff_t>(cue));
    }

    const Graph& graph_;
    const std::vector<bool>* isClear_;
    std::map<Cue, int> places_;  ///< in `steps_`, from 1
    std::vector<Step> steps_;
    std::vector<Cue> cues_;
    std::vector<Cue> coins_;
    int root_ = Graph::kNone;
};

using SituationRows = std::vector<unsigned>;

SituationRows rowsIn(Situation situation, std::size_t rows) {
    SituationRows found;
    for (unsigned row = 0; row < rows; ++row)
        if ((row & situation.cues) == situation.values) found.push_back(row);
    return found;
}

}  // namespace

HabitFinder::HabitFinder(const Graph& graph) : graph_(graph) {
    for (const Graph::Node& node : graph.nodes) isOfRecentPast_.push_back(info(node.kind).inputs == 0);
    const auto readsOnlySuch = [&](int node) {
        return std::ranges::all_of(graph.nodes[node].inputs,
                                   [&](int source) { return source == Graph::kNone || isOfRecentPast_[source]; });
    };
    for (int age = 0; age < kOldestCue; ++age) {
        for (const int gate : graph.gates)
            isOfRecentPast_[gate] = graph.nodes[gate].memoryBit == Graph::kNone && readsOnlySuch(gate);
        std::vector<int> delays;
        for (const int node : graph.remembered)
            if (graph.nodes[node].kind == PartKind::Delay && readsOnlySuch(node)) delays.push_back(node);
        for (const int delay : delays) isOfRecentPast_[delay] = true;
    }
}

std::optional<Habit> HabitFinder::habitOf(int source) const {
    std::optional<Habit> habit = Unrolling(graph_, &isOfRecentPast_, source).habit();
    return habit ? habit : Unrolling(graph_, nullptr, source).habit();
}

std::vector<Situation> situationsWith(const Habit& habit, int odds) {
    const std::size_t rows = habit.odds.size();
    std::vector<Situation> fitting;
    for (unsigned cues = 0; cues < rows; ++cues)
        for (const unsigned values : rowsIn({~cues, 0}, rows))
            if (std::ranges::all_of(rowsIn({cues, values}, rows),
                                    [&](unsigned row) { return habit.odds[row] == odds; }))
                fitting.push_back({cues, values});

    std::vector<int> covers(rows);
    const auto rowsCovered = [&](Situation situation, int times) {
        return std::ranges::count(rowsIn(situation, rows), times, [&](unsigned row) { return covers[row]; });
    };
    const auto merit = [&](Situation situation) {
        return std::pair(rowsCovered(situation, 0), -std::popcount(situation.cues));
    };
    std::vector<Situation> chosen;
    while (!fitting.empty()) {
        const Situation best = std::ranges::max(fitting, {}, merit);
        if (rowsCovered(best, 0) == 0) break;
        for (const unsigned row : rowsIn(best, rows)) ++covers[row];
        chosen.push_back(best);
    }
    std::erase_if(chosen, [&](Situation situation) {
        if (rowsCovered(situation, 1) != 0) return false;
        for (const unsigned row : rowsIn(situation, rows)) --covers[row];
        return true;
    });
    return chosen;
}

}  // namespace robugs

#include <fmt/format.h>

#include "core/circuit/machines.h"
#include "core/circuit/unique_names.h"
#include "core/exchange/kiss2.h"
#include "core/exchange/robug_pins.h"
#include "core/states/exploration.h"

namespace robugs {
namespace {

/// Without what would end a word, begin a comment or mean any state.
std::string kissWord(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c <= ' ' || c == '#' || c == '*' || c == 0x7F; }, '_');
    return text.starts_with('.') ? '_' + text : text;
}

/// Empty if the columns have the names that a reader would give them anyway.
std::string columnNames(std::string_view command, std::string_view stem,
                        const std::vector<ExploredMachine::Terminal>& columns, const Circuit& circuit,
                        UniqueNames& taken) {
    std::string line(command);
    std::string usual(command);
    for (std::size_t i = 0; const ExploredMachine::Terminal& column : columns) {
        line += ' ' + taken.take(column.pin.empty() ? robugPinName(column.kind, column.facing)
                                                    : kissWord(pinTitle(circuit, column.pin)));
        usual += fmt::format(" {}{}", stem, i++);
    }
    return line == usual ? std::string() : line + '\n';
}

void requireKissRoom(std::size_t rows) {
    if (rows > kMaxDrawnArrows) throw Error(fmt::format("its table would have more than {} rows", kMaxDrawnArrows));
}

/// The cases in which each combination of outputs is given.
std::vector<std::pair<Conditions::Id, std::string>> casesByOutputs(Conditions& conditions, Conditions::Id when,
                                                                   const std::vector<Conditions::Id>& acts) {
    std::vector<std::pair<Conditions::Id, std::string>> cases{{when, {}}};
    for (const Conditions::Id act : acts) {
        std::vector<std::pair<Conditions::Id, std::string>> finer;
        for (const auto& [inputs, outputs] : cases)
            for (const auto& [part, digit] :
                 {std::pair(conditions.without(inputs, act), '0'), {conditions.both(inputs, act), '1'}})
                if (part != Conditions::kNever) finer.emplace_back(part, outputs + digit);
        requireKissRoom(finer.size());
        cases = std::move(finer);
    }
    return cases;
}

}  // namespace

std::string kiss2Text(const Circuit& circuit, const Poll& poll) {
    const Netlist netlist(circuit);
    ExploredMachine machine(circuit, netlist, poll);
    const std::vector<RunningMachine> drawn = machinesOf(circuit, netlist);
    const bool isDrawn = !drawn.empty() && drawn.front().prefix.empty();
    if (!isDrawn) machine.minimise(kMaxDrawnStates, poll);
    UniqueNames stateNames;
    std::vector<std::string> names;
    for (const ExploredMachine::State& state : machine.states)
        names.push_back(stateNames.take(
            isDrawn ? kissWord(circuit.states[drawn.front().stateIn(netlist, state.memories.front())].name)
                    : fmt::format("s{}", names.size())));

    std::string rows;
    std::size_t count = 0;
    for (std::size_t from = 0; from < names.size(); ++from) {
        if (poll) poll();
        for (const auto& [to, when] : machine.states[from].reaches) {
            for (const auto& [inputs, outputs] : casesByOutputs(machine.conditions, when, machine.states[from].acts)) {
                for (const Conditions::Cube& cube : machine.conditions.cover(inputs, kMaxDrawnArrows)) {
                    std::string pattern(machine.inputs.size(), '-');
                    for (const int literal : cube) pattern[literal / 2] = literal % 2 == 0 ? '1' : '0';
                    rows += fmt::format("{}{}{} {}{}{}\n", pattern, pattern.empty() ? "" : " ", names[from], names[to],
                                        outputs.empty() ? "" : " ", outputs);
                    requireKissRoom(++count);
                }
            }
        }
    }
    UniqueNames taken;
    std::string text = fmt::format(".i {}\n.o {}\n", machine.inputs.size(), machine.outputs.size());
    text += columnNames(".ilb", "in", machine.inputs, circuit, taken);
    text += columnNames(".ob", "out", machine.outputs, circuit, taken);
    return text + fmt::format(".p {}\n.s {}\n.r {}\n{}.e\n", count, names.size(), names.front(), rows);
}

}  // namespace robugs

#include "core/formats/states_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/circuit_format.h"
#include "core/formats/toml_writer.h"
#include "core/states/compile.h"

namespace robugs::files {
namespace {

/// A list, or one deed by itself.
std::vector<std::string> readDeeds(const TomlReader& reader, const toml::table& table) {
    const toml::node* deeds = table.get("do");
    if (deeds == nullptr) return {};
    if (deeds->is_string()) return {reader.text(*deeds, "do")};
    std::vector<std::string> texts;
    for (const toml::node& deed : reader.array(*deeds, "do")) texts.push_back(reader.text(deed, "each entry of do"));
    return texts;
}

DrawnState readState(const TomlReader& reader, const toml::node& node) {
    static constexpr std::array<std::string_view, 4> kKeys{"name", "do", "arrows", "at"};
    const toml::table& table = reader.table(node, "each entry of states");
    reader.allowOnly(table, kKeys);
    DrawnState state{reader.optionalText(table, "name"), readDeeds(reader, table)};
    if (const toml::node* at = table.get("at")) state.at = readBoardPlace(reader, *at);
    return state;
}

DrawnArrow readArrow(const TomlReader& reader, const toml::node& node, int from, Words names) {
    static constexpr std::array<std::string_view, 3> kKeys{"when", "to", "do"};
    const toml::table& table = reader.table(node, "each entry of arrows");
    reader.allowOnly(table, kKeys);
    DrawnArrow arrow{from, reader.optionalText(table, "when"), readDeeds(reader, table)};
    if (const toml::node* to = table.get("to")) {
        const std::string& name = reader.text(*to, "to");
        arrow.to = static_cast<int>(std::ranges::find(names, name) - names.begin());
        if (arrow.to == std::ssize(names)) reader.fail(*to, unknownWord("state", name, names));
    }
    return arrow;
}

std::string deedList(const std::vector<std::string>& deeds) {
    std::vector<std::string> quoted(deeds.size());
    std::ranges::transform(deeds, quoted.begin(), tomlString);
    return fmt::format("do = [{}]", fmt::join(quoted, ", "));
}

}  // namespace

void readStates(const TomlReader& reader, const toml::table& board, const toml::node& states, Circuit& circuit) {
    const toml::array& list = reader.array(states, "states");
    if (list.empty()) return;
    if (list.size() > kMaxDrawnStates)
        reader.fail(list[kMaxDrawnStates], fmt::format("a machine has {} states at most", kMaxDrawnStates));
    for (const auto& [name, part] : circuit.parts)
        if (info(part.kind).role != PartRole::Pin || !part.inputs.empty())
            reader.fail(
                *board["parts"][name].node(),
                fmt::format("a circuit with states lists only its pins, unwired, and {} is not one", inQuotes(name)));
    if (const auto fault = findFault(circuit)) reader.fail(states, fault->cause);

    for (const toml::node& node : list) circuit.states.push_back(readState(reader, node));
    std::vector<std::string_view> names;
    names.reserve(list.size());
    for (const DrawnState& state : circuit.states) names.emplace_back(state.name);
    for (int from = 0; from < std::ssize(names); ++from)
        if (const toml::node* arrows = list[from].as_table()->get("arrows"))
            for (const toml::node& arrow : reader.array(*arrows, "arrows"))
                circuit.states[from].arrows.push_back(readArrow(reader, arrow, from, names));
    try {
        compileStates(circuit);
    } catch (const DiagramError& fault) {
        const toml::node& state = list[fault.place.state];
        reader.fail(fault.place.isArrow() ? *(*state.as_table())["arrows"][fault.place.arrow].node() : state,
                    fault.what());
    }
}

void writeStates(std::string& out, const std::vector<DrawnState>& states, std::string_view prefix) {
    for (const DrawnState& state : states) {
        out += fmt::format("\n[[{}states]]\nname = {}\n", prefix, tomlString(state.name));
        if (state.at) out += fmt::format("at = [{}, {}]\n", state.at->x, state.at->y);
        if (!state.does.empty()) out += deedList(state.does) + '\n';
        if (state.arrows.empty()) continue;
        out += "arrows = [\n";
        for (const DrawnArrow& arrow : state.arrows)
            out +=
                fmt::format("    {{ {}to = {}{} }},\n",
                            arrow.when.empty() ? "" : fmt::format("when = {}, ", tomlString(arrow.when)),
                            tomlString(states[arrow.to].name), arrow.does.empty() ? "" : ", " + deedList(arrow.does));
        out += "]\n";
    }
}

}  // namespace robugs::files

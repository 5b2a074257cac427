#include "core/files/circuit_format.h"

#include <fmt/format.h>

#include <array>

#include "core/files/toml_writer.h"

namespace robugs::files {
namespace {

Words partKindWords() {
    static const std::vector<std::string_view> words = [] {
        std::vector<std::string_view> all;
        for (const PartInfo& part : allParts()) all.push_back(part.word);
        return all;
    }();
    return words;
}

Point readBoardPlace(const TomlReader& reader, const toml::node& node) {
    const toml::array& pair = reader.array(node, "at");
    if (pair.size() != 2) reader.fail(node, "at must be two whole numbers, such as [2, 4]");
    const auto coordinate = [&](std::size_t i) {
        return static_cast<int>(
            reader.integer(pair[i], "each number of at", -kMaxBoardCoordinate, kMaxBoardCoordinate));
    };
    return {coordinate(0), coordinate(1)};
}

Part readPart(const TomlReader& reader, std::string_view name, const toml::node& node) {
    static constexpr std::array<std::string_view, 5> kKeys{"kind", "facing", "in", "at", "label"};
    if (!node.is_table())
        reader.fail(node, fmt::format("part {} must be a table, such as {{ kind = \"on\" }}", inQuotes(name)));
    const toml::table& table = *node.as_table();
    reader.allowOnly(table, kKeys);
    const toml::node* kind = table.get("kind");
    if (kind == nullptr) reader.fail(node, fmt::format("part {} needs a kind", inQuotes(name)));

    Part part;
    part.kind = static_cast<PartKind>(reader.word(*kind, "kind", partKindWords()));
    if (const toml::node* facing = table.get("facing"))
        part.facing = static_cast<Facing>(reader.word(*facing, "facing", kFacingWords));
    if (const toml::node* at = table.get("at")) part.at = readBoardPlace(reader, *at);
    part.label = reader.optionalText(table, "label");
    if (const toml::node* inputs = table.get("in"))
        for (const toml::node& source : reader.array(*inputs, "in"))
            part.inputs.push_back(reader.text(source, "each entry of in"));
    return part;
}

void writePart(std::string& out, const Part& part) {
    const PartInfo& kind = info(part.kind);
    out += fmt::format("{{ kind = \"{}\"", kind.word);
    if (kind.directed || part.facing != Facing::Front) out += fmt::format(", facing = \"{}\"", word(part.facing));
    std::size_t wired = part.inputs.size();
    while (wired > 0 && part.inputs[wired - 1].empty()) --wired;
    if (wired > 0) out += fmt::format(", in = [\"{}\"]", fmt::join(std::span(part.inputs).first(wired), "\", \""));
    if (part.at) out += fmt::format(", at = [{}, {}]", part.at->x, part.at->y);
    if (!part.label.empty()) out += ", label = " + tomlString(part.label);
    out += " }\n";
}

}  // namespace

Circuit readCircuit(const TomlReader& reader, const toml::table& table) {
    static constexpr std::array<std::string_view, 4> kKeys{"robug", "name", "about", "parts"};
    reader.allowOnly(table, Words(kKeys).subspan(&table == &reader.root() ? 0 : 1));

    Circuit circuit{reader.optionalText(table, "name"), reader.optionalText(table, "about"), {}};
    const toml::node* partsNode = table.get("parts");
    if (partsNode == nullptr) return circuit;
    const toml::table& parts = reader.table(*partsNode, "parts");
    for (const auto& [name, node] : parts)
        circuit.parts.emplace_hint(circuit.parts.end(), name.str(), readPart(reader, name.str(), node));
    if (const auto fault = findFault(circuit)) {
        const toml::node* where = parts.get(fault->part);
        reader.fail(where != nullptr ? *where : parts, fault->cause);
    }
    for (auto& [name, part] : circuit.parts)
        while (!part.inputs.empty() && part.inputs.back().empty()) part.inputs.pop_back();
    return circuit;
}

void writeCircuit(std::string& out, const Circuit& circuit, std::string_view prefix) {
    writeOptionalText(out, "name", circuit.name);
    writeOptionalText(out, "about", circuit.about);
    out += fmt::format("\n[{}parts]\n", prefix);
    for (const auto& [name, part] : circuit.parts) {
        out += name + " = ";
        writePart(out, part);
    }
}

}  // namespace robugs::files

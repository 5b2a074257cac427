#include "core/formats/circuit_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "core/circuit/plain_gates.h"
#include "core/formats/states_format.h"
#include "core/formats/toml_writer.h"
#include "core/states/compile.h"

namespace robugs::files {
namespace {

Words partKindWords() {
    static const std::vector<std::string_view> words = [] {
        std::vector<std::string_view> all;
        for (const PartInfo& part : allParts()) all.push_back(part.word);
        all.push_back(info(PartKind::Chip).word);
        return all;
    }();
    return words;
}

/// "nose", with ! before it for an inverted input and @ for a link.
void readInput(Part& part, std::string_view text) {
    const std::string_view marks = text.substr(0, text.find_first_not_of("!@ "));
    part.setInverted(part.inputs.size(), std::ranges::count(marks, '!') % 2 == 1);
    part.setLinked(part.inputs.size(), marks.find('@') != std::string_view::npos && marks != text);
    part.inputs.emplace_back(text.substr(marks.size()));
}

Part readPart(const TomlReader& reader, std::string_view name, const toml::node& node) {
    static constexpr std::array<std::string_view, 7> kKeys{"kind", "facing", "in", "at", "label", "pin", "chip"};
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
    part.chip = reader.optionalText(table, "chip");
    if (const toml::node* pin = table.get("pin"))
        part.pin = static_cast<int>(reader.integer(*pin, "pin", 0, kMaxPinNumber));
    if (const toml::node* inputs = table.get("in"))
        for (const toml::node& source : reader.array(*inputs, "in"))
            readInput(part, reader.text(source, "each entry of in"));
    if (canBeWide(part.kind) && part.inputs.size() > 2) part.width = static_cast<int>(part.inputs.size());
    return part;
}

void writePart(std::string& out, const Part& part) {
    const PartInfo& kind = info(part.kind);
    out += fmt::format("{{ kind = \"{}\"", kind.word);
    if (!part.chip.empty()) out += fmt::format(", chip = \"{}\"", part.chip);
    if (part.pin != 0) out += fmt::format(", pin = {}", part.pin);
    if (kind.directed || part.facing != Facing::Front) out += fmt::format(", facing = \"{}\"", word(part.facing));
    std::vector<std::string> inputs(std::max<std::size_t>({part.inputs.size(), static_cast<std::size_t>(part.width),
                                                           static_cast<std::size_t>(std::bit_width(part.inverted))}));
    for (std::size_t pin = 0; pin < inputs.size(); ++pin)
        inputs[pin]
            .append(part.isInverted(pin) ? "!" : "")
            .append(part.isLinked(pin) ? "@" : "")
            .append(part.input(pin));
    while (part.width == 0 && !inputs.empty() && inputs.back().empty()) inputs.pop_back();
    if (!inputs.empty()) out += fmt::format(", in = [\"{}\"]", fmt::join(inputs, "\", \""));
    if (part.at) out += fmt::format(", at = [{}, {}]", part.at->x, part.at->y);
    if (!part.label.empty()) out += ", label = " + tomlString(part.label);
    out += " }\n";
}

Note readNote(const TomlReader& reader, const toml::node& node) {
    static constexpr std::array<std::string_view, 3> kKeys{"at", "text", "size"};
    const toml::table& table = reader.table(node, "each entry of notes");
    reader.allowOnly(table, kKeys);
    const toml::node* at = table.get("at");
    if (at == nullptr) reader.fail(node, "a note needs a place, such as at = [2, 4]");
    Note note{readBoardPlace(reader, *at), reader.optionalText(table, "text")};
    if (const toml::node* size = table.get("size")) {
        note.size = readBoardPlace(reader, *size, "size");
        if (std::min(note.size.x, note.size.y) < 1) reader.fail(*size, "a frame's size must be at least [1, 1]");
    }
    return note;
}

/// All that a chip's definition has too.
Circuit readOneBoard(const TomlReader& reader, const toml::table& table) {
    Circuit circuit{reader.optionalText(table, "name"), reader.optionalText(table, "about"), {}};
    if (const toml::node* parts = table.get("parts"))
        for (const auto& [name, node] : reader.table(*parts, "parts"))
            circuit.parts.emplace_hint(circuit.parts.end(), name.str(), readPart(reader, name.str(), node));
    if (const toml::node* notes = table.get("notes"))
        for (const toml::node& note : reader.array(*notes, "notes")) circuit.notes.push_back(readNote(reader, note));
    if (const toml::node* states = table.get("states")) readStates(reader, table, *states, circuit);
    return circuit;
}

/// The nearest thing to a fault that the file spells out.
const toml::node& placeOfFault(const toml::table& table, const CircuitFault& fault) {
    const toml::node* place = &table;
    const auto descend = [&place](std::string_view key) {
        if (const toml::node* inner = place->as_table()->get(key)) place = inner;
    };
    if (!fault.chip.empty()) {
        descend("chips");
        descend(fault.chip);
    }
    descend("parts");
    descend(fault.part);
    return *place;
}

void dropTrailingBlanks(Circuit& circuit) {
    for (auto& [name, part] : circuit.parts)
        while (!part.inputs.empty() && part.inputs.back().empty()) part.inputs.pop_back();
}

}  // namespace

Point readBoardPlace(const TomlReader& reader, const toml::node& node, std::string_view key) {
    const toml::array& pair = reader.array(node, key);
    if (pair.size() != 2) reader.fail(node, fmt::format("{} must be two whole numbers, such as [2, 4]", key));
    const auto coordinate = [&](std::size_t i) {
        return static_cast<int>(
            reader.integer(pair[i], fmt::format("each number of {}", key), -kMaxBoardCoordinate, kMaxBoardCoordinate));
    };
    return {coordinate(0), coordinate(1)};
}

Circuit readCircuit(const TomlReader& reader, const toml::table& table) {
    static constexpr std::array<std::string_view, 7> kKeys{"robug", "chips", "name",  "about",
                                                           "parts", "notes", "states"};
    reader.allowOnly(table, Words(kKeys).subspan(&table == &reader.root() ? 0 : 1));

    Circuit circuit = readOneBoard(reader, table);
    std::vector<std::shared_ptr<Circuit>> definitions;
    if (const toml::node* chips = table.get("chips")) {
        for (const auto& [key, node] : reader.table(*chips, "chips")) {
            const toml::table& chip = reader.table(node, "chip " + inQuotes(key.str()));
            reader.allowOnly(chip, Words(kKeys).subspan(2));
            definitions.push_back(std::make_shared<Circuit>(readOneBoard(reader, chip)));
            circuit.chips.emplace(key.str(), definitions.back());
        }
    }
    if (const auto fault = findFault(circuit)) reader.fail(placeOfFault(table, *fault), fault->cause);
    dropTrailingBlanks(circuit);
    for (const auto& definition : definitions) dropTrailingBlanks(*definition);
    return circuit;
}

void writeCircuit(std::string& out, const Circuit& circuit, std::string_view prefix) {
    writeOptionalText(out, "name", circuit.name);
    writeOptionalText(out, "about", circuit.about);
    out += fmt::format("\n[{}parts]\n", prefix);
    const bool isMachine = isMadeFromItsStates(circuit);
    const Circuit pins = isMachine ? pinsOf(circuit) : Circuit();
    for (const auto& [name, part] : (isMachine ? pins : circuit).parts) {
        out += name + " = ";
        writePart(out, part);
    }
    if (isMachine) writeStates(out, circuit.states, prefix);
    for (const Note& note : circuit.notes) {
        out += fmt::format("\n[[{}notes]]\nat = [{}, {}]\n", prefix, note.at.x, note.at.y);
        if (note.isFrame()) out += fmt::format("size = [{}, {}]\n", note.size.x, note.size.y);
        out += fmt::format("text = {}\n", tomlString(note.text));
    }
    for (const auto& [key, chip] : circuit.chips) {
        out += fmt::format("\n[{}chips.{}]\n", prefix, key);
        writeCircuit(out, *chip, fmt::format("{}chips.{}.", prefix, key));
    }
}

}  // namespace robugs::files

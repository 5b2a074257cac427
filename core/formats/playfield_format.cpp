#include "core/formats/playfield_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "core/arena/ground_layers.h"
#include "core/circuit/expanded_size.h"
#include "core/formats/arena_format.h"
#include "core/formats/body_format.h"
#include "core/formats/chronicle_format.h"
#include "core/formats/circuit_format.h"
#include "core/formats/encoding.h"
#include "core/formats/map_format.h"
#include "core/formats/marks_format.h"
#include "core/formats/repeat_format.h"
#include "core/formats/toml_writer.h"
#include "core/world/options.h"
#include "core/world/soundness.h"

namespace robugs::files {
namespace {

constexpr std::int64_t kGreatestInteger = std::numeric_limits<std::int64_t>::max();
// Over all designs. Other parts need no such limit, because each takes a line of the file.
constexpr std::size_t kMaxPartsInChips = 2'000'000;
constexpr std::string_view kChipLimitWords = "the limit of 2,000,000 parts inside the chips of one playfield";

std::string optionValue(const TomlReader& reader, const OptionInfo& option, const toml::node& node) {
    if (option.kind == OptionKind::Choice) return reader.text(node, option.key);
    if (option.kind == OptionKind::List) {
        std::string listed;
        for (const toml::node& entry : reader.array(node, option.key))
            listed.append(reader.text(entry, fmt::format("each entry of {}", option.key))).append("+");
        return listed;
    }
    if (option.kind == OptionKind::Flag) {
        if (!node.is_boolean()) reader.fail(node, fmt::format("{} must be true or false, without quotes", option.key));
        return node.as_boolean()->get() ? "true" : "false";
    }
    if (option.kind == OptionKind::Whole)
        return std::to_string(reader.integer(node, option.key, option.minimum, option.maximum));
    if (!node.is_number()) reader.fail(node, fmt::format("{} must be a number, without quotes", option.key));
    return node.is_integer() ? std::to_string(node.as_integer()->get())
                             : fmt::format("{}", node.as_floating_point()->get());
}

Rules readRules(const TomlReader& reader, const toml::table& table) {
    std::vector<std::string_view> keys;
    for (const OptionInfo& option : allOptions()) keys.push_back(option.key);
    reader.allowOnly(table, keys);

    Rules rules;
    for (const auto& [key, node] : table) {
        const OptionInfo& option = findOption(key.str());
        const std::string value = optionValue(reader, option, node);
        try {
            setOption(rules, option, value);
        } catch (const Error& error) {
            reader.fail(node, error.what());
        }
    }
    return rules;
}

std::string tomlValue(const OptionInfo& option, const Rules& rules) {
    if (option.kind == OptionKind::Choice) return tomlString(optionText(option, rules));
    if (option.kind != OptionKind::List) return optionText(option, rules);
    std::vector<std::string> entries;
    for (const std::string_view choice : listedChoices(option, option.get(rules)))
        entries.push_back(tomlString(choice));
    return fmt::format("[{}]", fmt::join(entries, ", "));
}

void writeRules(std::string& out, const Rules& rules) {
    if (rules != Rules()) out += "\n[rules]\n";
    for (const OptionInfo& option : allOptions()) {
        if (option.get(rules) == option.get(Rules())) continue;
        out += fmt::format("{} = {}\n", option.key, tomlValue(option, rules));
    }
}

std::vector<KeyedDesign> readDesigns(const TomlReader& reader, const toml::table& table, const Progress& progress) {
    std::vector<std::pair<std::string_view, Circuit>> circuits;
    std::size_t inChips = 0;
    for (const auto& [key, node] : table) {
        report(progress, 0);
        const std::string what = "design " + inQuotes(key.str());
        if (!isName(key.str())) reader.fail(node, what + " needs a key of ASCII letters, digits, _ and -");
        circuits.emplace_back(key.str(), readCircuit(reader, reader.table(node, what)));
        inChips += partsInChips(circuits.back().second);
        if (inChips > kMaxPartsInChips) reader.fail(node, fmt::format("{} expands past {}", what, kChipLimitWords));
    }
    // Nothing is expanded until all is known to fit.
    std::vector<KeyedDesign> designs;
    designs.reserve(circuits.size());
    for (auto& [key, circuit] : circuits) {
        report(progress, 0);
        designs.push_back({std::string(key), makeDesign(std::move(circuit))});
    }
    return designs;
}

void readMutants(const TomlReader& reader, const toml::array& keys, std::vector<KeyedDesign>& designs) {
    std::unordered_map<std::string_view, KeyedDesign*> byKey;
    for (KeyedDesign& design : designs) byKey[design.key] = &design;
    for (const toml::node& node : keys) {
        const std::string& key = reader.text(node, "each entry of mutants");
        if (!byKey.contains(key)) reader.fail(node, fmt::format("mutants lists {}, which is no design", inQuotes(key)));
        byKey[key]->isMutant = true;
    }
}

void writeMutants(std::string& out, const std::vector<KeyedDesign>& designs) {
    std::vector<std::string> keys;
    for (const KeyedDesign& design : designs)
        if (design.isMutant) keys.push_back(tomlString(design.key));
    std::ranges::sort(keys);
    if (!keys.empty()) out += fmt::format("\nmutants = [\n    {},\n]\n", fmt::join(keys, ",\n    "));
}

void requireReadableChips(const std::vector<KeyedDesign>& designs) {
    std::size_t inChips = 0;
    for (const KeyedDesign& keyed : designs) inChips += partsInChips(keyed.design->circuit());
    if (inChips > kMaxPartsInChips)
        throw Error(
            fmt::format("the designs expand past {}, so the file could not be opened again; undo the adding of some "
                        "large designs, or unpack their chips",
                        kChipLimitWords));
}

// Saving what could never be opened again would lose the work that it replaced.
void requireReadableSize(std::size_t bytes) {
    if (bytes > kMaxFileBytes) throw Error("the playfield would be larger than the limit of 512 MiB for a file");
}

void writeDesigns(std::string& out, std::vector<KeyedDesign> designs) {
    std::ranges::sort(designs, {}, &KeyedDesign::key);
    for (const auto& [key, design, isMutant, chassis] : designs) {
        const Circuit& circuit = design->circuit();
        if (!circuit.name.empty() || !circuit.about.empty()) out += fmt::format("\n[designs.{}]\n", key);
        writeCircuit(out, circuit, fmt::format("designs.{}.", key));
        requireReadableSize(out.size());
    }
}

void giveMissingIds(Playfield& playfield) {
    RobugId& next = playfield.nextId;
    for (const Robug& robug : playfield.robugs) next = std::max(next, robug.id + 1);
    for (const Missile& missile : playfield.missiles) next = std::max(next, missile.shooter + 1);
    for (Robug& robug : playfield.robugs)
        if (robug.id == 0 && next != std::numeric_limits<RobugId>::max()) robug.id = next++;
}

}  // namespace

Playfield readPlayfield(const TomlReader& reader, Extent extent, const Progress& progress) {
    std::vector<std::string_view> keys{"playfield", "chronicle", "name",      "about",   "seed",     "tick",
                                       "next_id",   "map",       "repeat",    "robugs",  "missiles", "rules",
                                       "designs",   "mutants",   "locations", "chassis", "teams",    "verdict"};
    for (const GroundLayer& layer : kGroundLayers) keys.push_back(layer.key);
    keys.insert(keys.end(), kMarkKeys.begin(), kMarkKeys.end());
    const toml::table& root = reader.root();
    reader.allowOnly(root, keys);

    Playfield playfield;
    playfield.name = reader.optionalText(root, "name");
    playfield.about = reader.optionalText(root, "about");
    if (const toml::node* seed = root.get("seed")) playfield.seed = reader.integer(*seed, "seed", 0, kGreatestInteger);
    playfield.tick = reader.counter(root, "tick", 0);
    playfield.nextId = reader.counter(root, "next_id", 1);
    if (const toml::node* rules = root.get("rules")) playfield.rules = readRules(reader, reader.table(*rules, "rules"));

    const auto map = reader.block("map");
    if (!map) reader.fail(root, "a playfield needs a map");
    playfield.map = readMap(*map, reader.fileName());
    if (const toml::node* designs = root.get("designs"))
        playfield.designs = readDesigns(reader, reader.table(*designs, "designs"), progress);
    if (const toml::node* mutants = root.get("mutants"))
        readMutants(reader, reader.array(*mutants, "mutants"), playfield.designs);
    readArena(reader, playfield);
    playfield.marks = readMarks(reader, playfield.map.bounds());

    const TextBlock robugs = reader.block("robugs").value_or(TextBlock());
    const TextBlock missiles = reader.block("missiles").value_or(TextBlock());
    readRobugs(playfield, robugs, reader.fileName(), progress);
    readMissiles(playfield, missiles, reader.fileName(), progress);
    const Repeat repeat = readRepeat(reader, playfield);
    giveMissingIds(playfield);

    if (const auto fault = findFault(playfield)) {
        if (fault->in == PlayfieldFault::In::Playfield) reader.fail(root, fault->cause);
        const TextBlock& block = fault->in == PlayfieldFault::In::Robug ? robugs : missiles;
        throw FileError(reader.fileName(), lineOfBody(block, fault->index), fault->cause);
    }
    if (const toml::node* chronicle = root.get("chronicle"))
        readChronicle(reader, reader.table(*chronicle, "chronicle"), playfield);
    if (extent == Extent::Whole) repeatTile(playfield, repeat, progress);
    return playfield;
}

void writePlayfield(std::string& out, const Playfield& playfield, const Progress& progress) {
    constexpr std::size_t kUsualRestOfLine = 40;
    requireReadableChips(playfield.designs);
    const std::size_t least = static_cast<std::size_t>(playfield.map.width() + 1) * playfield.map.height() +
                              leastBodyBytes(playfield, kMaxFileBytes);
    requireReadableSize(least);
    out.reserve(out.size() + least + kUsualRestOfLine * (playfield.robugs.size() + playfield.missiles.size()));
    writeOptionalText(out, "name", playfield.name);
    writeOptionalText(out, "about", playfield.about);
    out += fmt::format("seed = {}\ntick = {}\nnext_id = {}\n", playfield.seed, tomlCounter(playfield.tick),
                       tomlCounter(playfield.nextId));
    out += "\nmap = '''\n";
    writeMap(out, playfield.map);
    out += "'''\n";
    if (!playfield.robugs.empty()) {
        out += "\n# x y heading design type\nrobugs = '''\n";
        writeRobugs(out, playfield, progress);
        out += "'''\n";
    }
    if (!playfield.missiles.empty()) {
        out += "\nmissiles = '''\n";
        writeMissiles(out, playfield);
        out += "'''\n";
    }
    writeMarks(out, playfield.marks, playfield.map.bounds());
    writeArenaKeys(out, playfield);
    writeMutants(out, playfield.designs);
    writeRules(out, playfield.rules);
    writeArenaTables(out, playfield);
    writeDesigns(out, playfield.designs);
    writeChronicle(out, playfield);
    requireReadableSize(out.size());
}

}  // namespace robugs::files

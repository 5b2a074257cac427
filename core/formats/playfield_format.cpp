#include "core/formats/playfield_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "core/circuit/expanded_size.h"
#include "core/formats/arena_format.h"
#include "core/formats/body_format.h"
#include "core/formats/challenge_format.h"
#include "core/formats/chronicle_format.h"
#include "core/formats/circuit_format.h"
#include "core/formats/encoding.h"
#include "core/formats/experiment_format.h"
#include "core/formats/layout_format.h"
#include "core/formats/map_format.h"
#include "core/formats/option_log_format.h"
#include "core/formats/repeat_format.h"
#include "core/formats/rules_format.h"
#include "core/formats/toml_writer.h"

namespace robugs::files {
namespace {

constexpr std::int64_t kGreatestInteger = std::numeric_limits<std::int64_t>::max();
// Over all designs. Other parts need no such limit, because each takes a line of the file.
constexpr std::size_t kMaxPartsInChips = 2'000'000;
constexpr std::string_view kChipLimitWords = "the limit of 2,000,000 parts inside the chips of one playfield";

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

}  // namespace

Playfield readPlayfield(const TomlReader& reader, Extent extent, const Progress& progress) {
    std::vector<std::string_view> keys = layoutKeys();
    keys.insert(keys.end(),
                {"playfield", "chronicle", "name", "about", "seed", "tick", "next_id", "repeat", "rules", "designs",
                 "mutants", "chassis", "teams", "verdict", "challenge", "experiment", "option_log", "fresh_seed"});
    const toml::table& root = reader.root();
    reader.allowOnly(root, keys);

    Playfield playfield;
    playfield.name = reader.optionalText(root, "name");
    playfield.about = reader.optionalText(root, "about");
    if (const toml::node* seed = root.get("seed")) playfield.seed = reader.integer(*seed, "seed", 0, kGreatestInteger);
    if (const toml::node* fresh = root.get("fresh_seed")) {
        if (!fresh->is_boolean()) reader.fail(*fresh, "fresh_seed must be true or false, without quotes");
        playfield.wantsFreshSeed = fresh->value_or(false);
    }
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
    readArenaTables(reader, playfield);
    readLayout(reader, playfield, progress);
    const Repeat repeat = readRepeat(reader, playfield);
    settleLayout(reader, playfield);
    if (const toml::node* challenge = root.get("challenge")) {
        if (root.contains("repeat")) reader.fail(*challenge, "a playfield with repeat cannot be a challenge");
        playfield.challenge = readChallenge(reader, reader.table(*challenge, "challenge"), playfield, progress);
    }
    if (const toml::node* experiment = root.get("experiment"))
        playfield.experiment = readExperiment(reader, reader.table(*experiment, "experiment"), playfield);
    if (const toml::node* log = root.get("option_log"))
        playfield.optionLog = readOptionLog(reader, reader.table(*log, "option_log"), playfield.tick);
    if (const toml::node* chronicle = root.get("chronicle"))
        readChronicle(reader, reader.table(*chronicle, "chronicle"), playfield);
    if (extent == Extent::Whole) repeatTile(playfield, repeat, progress);
    return playfield;
}

void writePlayfield(std::string& out, const Playfield& playfield, const Progress& progress) {
    constexpr std::size_t kUsualRestOfLine = 40;
    if (const std::vector<KeyedDesign> lost = designsLostToChallenge(playfield); !lost.empty()) {
        Playfield whole = playfield;
        whole.designs.insert(whole.designs.end(), lost.begin(), lost.end());
        writePlayfield(out, whole, progress);
        return;
    }
    requireReadableChips(playfield.designs);
    const std::size_t least = static_cast<std::size_t>(playfield.map.width() + 1) * playfield.map.height() +
                              leastBodyBytes(playfield, kMaxFileBytes);
    requireReadableSize(least);
    out.reserve(out.size() + least + kUsualRestOfLine * (playfield.robugs.size() + playfield.missiles.size()));
    writeOptionalText(out, "name", playfield.name);
    writeOptionalText(out, "about", playfield.about);
    if (playfield.wantsFreshSeed) out += "fresh_seed = true\n";
    out += fmt::format("seed = {}\ntick = {}\nnext_id = {}\n", playfield.seed, tomlCounter(playfield.tick),
                       tomlCounter(playfield.nextId));
    writeLayout(out, playfield, progress);
    writeMutants(out, playfield.designs);
    writeRules(out, "rules", playfield.rules);
    writeOptionLog(out, playfield.optionLog);
    writeExperiment(out, playfield);
    writeArenaTables(out, playfield);
    writeDesigns(out, playfield.designs);
    writeChallenge(out, playfield);
    writeChronicle(out, playfield);
    requireReadableSize(out.size());
}

}  // namespace robugs::files

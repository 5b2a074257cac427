#include "core/formats/experiment_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/formats/toml_writer.h"
#include "core/world/options.h"

namespace robugs::files {
namespace {

std::vector<std::string_view> variableKeys(const Playfield& playfield) {
    std::vector<std::string_view> keys;
    for (const OptionInfo& option : allOptions()) keys.push_back(option.key);
    for (const KeyedDesign& design : playfield.designs) keys.emplace_back(design.key);
    return keys;
}

std::string readVariedValue(const TomlReader& reader, const toml::node& node) {
    if (const auto* flag = node.as_boolean()) return fmt::to_string(flag->get());
    if (const auto* whole = node.as_integer()) return fmt::to_string(whole->get());
    if (const auto* number = node.as_floating_point()) return fmt::to_string(number->get());
    return reader.text(node, "a value that is no number");
}

Varied readVaried(const TomlReader& reader, const toml::table& table, Words known) {
    static constexpr std::array<std::string_view, 2> kKeys{"key", "values"};
    reader.allowOnly(table, kKeys);
    if (table.size() != kKeys.size()) reader.fail(table, "each entry of vary needs a key and values");
    Varied varied{reader.text(*table.get("key"), "key")};
    if (std::ranges::count(known, varied.key) == 0)
        reader.fail(table, unknownWord("option or design", varied.key, known));
    for (const toml::node& value : reader.array(*table.get("values"), "values"))
        varied.values.push_back(readVariedValue(reader, value));
    return varied;
}

}  // namespace

ExperimentSetup readExperiment(const TomlReader& reader, const toml::table& table, const Playfield& playfield) {
    static constexpr std::array<std::string_view, 6> kKeys{"vary", "seeds", "first_seed", "ticks", "every", "measure"};
    reader.allowOnly(table, kKeys);
    const auto whole = [&](std::string_view key, std::uint64_t usual, std::int64_t least, std::int64_t most) {
        const toml::node* node = table.get(key);
        return node != nullptr ? static_cast<std::uint64_t>(reader.integer(*node, key, least, most)) : usual;
    };
    if (!table.contains("ticks")) reader.fail(table, "an experiment needs ticks");
    ExperimentSetup setup{.seeds = whole("seeds", 1, 1, ExperimentSetup::kMostSeeds),
                          .firstSeed = whole("first_seed", playfield.seed, 0, kMaxSeed),
                          .ticks = whole("ticks", 0, 0, kMaxSeed),
                          .every = whole("every", 0, 0, kMaxSeed),
                          .measure = reader.optionalText(table, "measure")};
    const auto blame = [&](const toml::node& newest) {
        try {
            checkExperimentSetup(setup);
        } catch (const Error& error) {
            reader.fail(newest, error.what());
        }
    };
    blame(table);
    if (const toml::node* vary = table.get("vary")) {
        const std::vector<std::string_view> known = variableKeys(playfield);
        for (const toml::node& entry : reader.array(*vary, "vary")) {
            setup.varied.push_back(readVaried(reader, reader.table(entry, "each entry of vary"), known));
            blame(entry);
        }
    }
    return setup;
}

void writeExperiment(std::string& out, const Playfield& playfield) {
    if (!playfield.experiment) return;
    const ExperimentSetup& setup = *playfield.experiment;
    checkExperimentSetup(setup);
    out += fmt::format("\n[experiment]\nseeds = {}\nfirst_seed = {}\nticks = {}\nevery = {}\n", setup.seeds,
                       setup.firstSeed, setup.ticks, setup.every);
    writeOptionalText(out, "measure", setup.measure);
    const std::vector<std::string_view> known = variableKeys(playfield);
    std::string entries;
    for (const Varied& varied : setup.varied) {
        if (std::ranges::count(known, varied.key) == 0) continue;
        std::vector<std::string> values(varied.values.size());
        std::ranges::transform(varied.values, values.begin(), tomlString);
        entries += fmt::format("    {{ key = {}, values = [{}] }},\n", tomlString(varied.key), fmt::join(values, ", "));
    }
    if (!entries.empty()) out += "vary = [\n" + entries + "]\n";
}

}  // namespace robugs::files

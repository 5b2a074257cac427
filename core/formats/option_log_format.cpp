#include "core/formats/option_log_format.h"

#include <fmt/format.h>

#include <array>
#include <tuple>

#include "core/formats/chronicle_fields.h"
#include "core/formats/toml_writer.h"
#include "core/world/options.h"
#include "core/world/playfield.h"

namespace robugs::files {
namespace {

std::string loggedValue(std::string_view key, std::string_view text) {
    if (text.empty()) throw Error("a change needs a tick, an option, its old value and its new one");
    if (key == OptionChange::kSeedKey) return std::to_string(wholeField(text, "a seed", 0, kMaxSeed));
    Rules rules;
    setOption(rules, findOption(key), text);
    return optionText(findOption(key), rules);
}

OptionChange readOptionChange(std::string_view line, std::uint64_t now) {
    OptionChange change{wholeField(takeWord(line), "the tick", 1)};
    if (change.tick > now) throw Error(fmt::format("a change cannot be after the playfield's tick, which is {}", now));
    const std::string_view key = takeWord(line);
    change.from = loggedValue(key, takeWord(line));
    change.to = loggedValue(key, takeWord(line));
    change.key = key == OptionChange::kSeedKey ? key : findOption(key).key;
    requireNoMoreFields(line);
    return change;
}

}  // namespace

OptionLog readOptionLog(const TomlReader& reader, const toml::table& table, std::uint64_t now) {
    static constexpr std::array<std::string_view, 2> kKeys{"known_from", "changes"};
    reader.allowOnly(table, kKeys);
    OptionLog log{.knownFrom = reader.counter(table, "known_from", 0)};
    if (log.knownFrom > now) reader.fail(*table.get("known_from"), "known_from cannot be after the playfield's tick");
    const auto readLine = [&](std::string_view line) {
        if (log.changes.size() == OptionLog::kMostChanges)
            throw Error("there are more changes than the limit of 1,000");
        OptionChange change = readOptionChange(line, now);
        if (!log.changes.empty() &&
            std::tie(change.tick, change.key) <= std::tie(log.changes.back().tick, log.changes.back().key))
            throw Error("changes must be in order of tick and then of option, each only once");
        log.changes.push_back(std::move(change));
    };
    forEachChronicleLine(reader, table, "changes", readLine, "The file opens without its [option_log] too");
    return log;
}

void writeOptionLog(std::string& out, const OptionLog& log) {
    if (log == OptionLog()) return;
    out += "\n# What was changed in mid-run: tick option old new\n[option_log]\n";
    if (log.knownFrom != 0) out += fmt::format("known_from = {}\n", tomlCounter(log.knownFrom));
    out += "changes = '''\n";
    for (const auto& [tick, key, from, to] : log.changes) out += fmt::format("{} {} {} {}\n", tick, key, from, to);
    out += "'''\n";
}

}  // namespace robugs::files

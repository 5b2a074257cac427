#include "app/cli/world_setup.h"

#include <fmt/format.h>

#include "core/files/files.h"
#include "core/host/parallel.h"
#include "core/world/options.h"

namespace robugs::cli {
namespace {

// Calls `use(key, value)` for each KEY=VALUE, and names the flag in whatever goes wrong.
template <class Use>
void forEachAssignment(std::string_view flag, const std::vector<std::string>& assignments, const Use& use) {
    for (const std::string& assignment : assignments) {
        try {
            const std::size_t equals = assignment.find('=');
            if (equals == std::string::npos) throw Error(inQuotes(assignment) + " needs an = and a value");
            use(assignment.substr(0, equals), assignment.substr(equals + 1));
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", flag, error.what()));
        }
    }
}

}  // namespace

void WorldSetup::declare(Arguments& arguments) {
    arguments.text("playfield", "WORLD.pf", file_, "The playfield", Arguments::Need::Required);
    arguments.texts("--set", "OPTION=VALUE", settings_, "Change an option of the rules; may be repeated");
    arguments.texts("--use", "DESIGN=FILE.rb", substitutes_, "Use a robug in place of a design; may be repeated");
    arguments.whole("--threads", threads_, 1, kMaxThreads, "The most threads to use; one for each core unless given");
}

std::vector<std::string> WorldSetup::robugFiles(std::vector<std::string> others) const {
    for (const std::string& assignment : substitutes_) others.push_back(assignment.substr(assignment.find('=') + 1));
    return others;
}

std::vector<std::string> WorldSetup::inputFiles(std::vector<std::string> others) const {
    others.push_back(file_);
    return robugFiles(std::move(others));
}

Playfield WorldSetup::load(const Console& console, const std::string& file) const {
    Playfield playfield = loadPlayfield(file, ProgressLine(console, "Loading").listener());
    Rules rules = playfield.rules;
    forEachAssignment("--set", settings_, [&](const std::string& key, const std::string& value) {
        setOption(rules, findOption(key), value);
    });
    changeRules(playfield, rules);
    forEachAssignment("--use", substitutes_, [&](const std::string& key, const std::string& robug) {
        const DesignIndex design = requireDesign(playfield, key);
        substituteDesign(playfield, design, makeDesign(loadCircuit(robug)));
    });
    return playfield;
}

DesignIndex requireDesign(const Playfield& playfield, std::string_view key) {
    if (const auto found = findDesign(playfield.designs, key)) return *found;
    std::vector<std::string_view> keys;
    for (const KeyedDesign& design : playfield.designs) keys.emplace_back(design.key);
    if (key.ends_with(".rb"))
        throw Error(
            fmt::format("{} is a file, not the key of a design; to put it in a design's place, add --use KEY=FILE.rb",
                        inQuotes(key)));
    throw Error(unknownWord("design", key, keys));
}

}  // namespace robugs::cli

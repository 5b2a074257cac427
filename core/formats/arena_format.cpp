#include "core/formats/arena_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_map>

#include "core/base/error.h"
#include "core/formats/ground_format.h"
#include "core/formats/toml_writer.h"

namespace robugs::files {
namespace {

constexpr Words kTeamWords = Words(kTypeWords).last(kTeams.size());
constexpr std::array<std::string_view, kRadioChannels> kChannelWords{"a", "b", "c"};

class ArenaReader {
public:
    ArenaReader(const TomlReader& reader, Playfield& playfield)
        : reader_(reader), playfield_(playfield), arena_(playfield.arena) {}

    void readKeys() {
        if (const toml::node* all = reader_.get("locations"))
            for (const toml::node& node : reader_.array(*all, "locations")) readLocation(node);
        arena_.ground = readGround(reader_, playfield_.map.bounds());
    }

    void readTables() {
        const toml::table& root = reader_.root();
        if (const toml::node* all = root.get("chassis")) {
            for (KeyedDesign& design : playfield_.designs) designByKey_[design.key] = &design;
            for (const auto& [key, node] : reader_.table(*all, "chassis")) readChassis(key.str(), node);
        }
        if (const toml::node* all = root.get("teams")) {
            reader_.allowOnly(reader_.table(*all, "teams"), kTeamWords);
            for (const auto& [key, node] : *all->as_table())
                arena_.teams[findWord(key.str(), kTeamWords).value_or(0)] = readTeam(reader_.table(node, "a team"));
        }
        if (const toml::node* verdict = root.get("verdict")) readVerdict(reader_.table(*verdict, "verdict"));
    }

private:
    // What has been read so far was sound, so any fault is this node's.
    void checkAt(const toml::node& node) const {
        try {
            checkArena(arena_, playfield_.map.bounds());
        } catch (const Error& error) {
            reader_.fail(node, error.what());
        }
    }

    std::int64_t number(const toml::table& table, std::string_view key, std::int64_t least, std::int64_t most,
                        std::int64_t otherwise) const {
        const toml::node* node = table.get(key);
        return node != nullptr ? reader_.integer(*node, key, least, most) : otherwise;
    }

    std::optional<RobugType> team(const toml::table& table, std::string_view key) const {
        const toml::node* node = table.get(key);
        return node != nullptr ? std::optional(kTeams[reader_.word(*node, key, kTeamWords)]) : std::nullopt;
    }

    void readLocation(const toml::node& node) {
        static constexpr std::array<std::string_view, 3> kKeys{"at", "points", "holder"};
        const toml::table& table = reader_.table(node, "each entry of locations");
        reader_.allowOnly(table, kKeys);
        const toml::array* at = table.get_as<toml::array>("at");
        if (at == nullptr || at->size() != 2)
            reader_.fail(node, "a victory location needs a cell, such as at = [2, 4]");
        arena_.locations.push_back({{static_cast<int>(reader_.integer((*at)[0], "x", 0, kMaxSide)),
                                     static_cast<int>(reader_.integer((*at)[1], "y", 0, kMaxSide))},
                                    static_cast<int>(number(table, "points", 0, kMaxLocationPoints, 1)),
                                    team(table, "holder")});
        checkAt(node);
    }

    void readChassis(std::string_view key, const toml::node& node) {
        const toml::table& table = reader_.table(node, "chassis " + inQuotes(key));
        std::vector<std::string_view> keys{"designs", "hard"};
        for (const ChassisField& field : allChassisFields()) keys.push_back(field.key);
        reader_.allowOnly(table, keys);

        Chassis chassis{.key = std::string(key)};
        if (const toml::node* hard = table.get("hard")) {
            if (!hard->is_boolean()) reader_.fail(*hard, "hard must be true or false, without quotes");
            chassis.isHard = hard->as_boolean()->get();
        }
        for (const ChassisField& field : allChassisFields())
            chassis.*field.value =
                static_cast<int>(number(table, field.key, field.minimum, field.maximum, chassis.*field.value));
        arena_.chassis.push_back(std::move(chassis));
        checkAt(node);
        if (const toml::node* designs = table.get("designs"))
            for (const toml::node& design : reader_.array(*designs, "designs")) giveChassis(key, design);
    }

    void giveChassis(std::string_view chassis, const toml::node& node) {
        const std::string& key = reader_.text(node, "each entry of designs");
        const auto found = designByKey_.find(key);
        if (found == designByKey_.end()) reader_.fail(node, fmt::format("there is no design {}", inQuotes(key)));
        if (!found->second->chassis.empty())
            reader_.fail(node, fmt::format("design {} has a chassis already", inQuotes(key)));
        found->second->chassis = chassis;
    }

    TeamState readTeam(const toml::table& table) const {
        static constexpr std::array<std::string_view, 3> kKeys{"points", "fame", "radio"};
        reader_.allowOnly(table, kKeys);
        TeamState state{number(table, "points", 0, kMaxPoints, 0),
                        static_cast<int>(number(table, "fame", 0, kFullFame, 0))};
        if (const toml::node* radio = table.get("radio"))
            for (const toml::node& channel : reader_.array(*radio, "radio"))
                state.radio |= static_cast<std::uint8_t>(1U << reader_.word(channel, "channel", kChannelWords));
        return state;
    }

    void readVerdict(const toml::table& table) {
        static constexpr std::array<std::string_view, 2> kKeys{"tick", "winner"};
        reader_.allowOnly(table, kKeys);
        arena_.verdict = Verdict{reader_.counter(table, "tick", 0), team(table, "winner")};
    }

    const TomlReader& reader_;
    Playfield& playfield_;
    Arena& arena_;
    std::unordered_map<std::string_view, KeyedDesign*> designByKey_;
};

void writeChassis(std::string& out, const Chassis& chassis, const std::vector<KeyedDesign>& designs) {
    out += fmt::format("\n[chassis.{}]\n", chassis.key);
    std::vector<std::string> keys;
    for (const KeyedDesign& design : designs)
        if (design.chassis == chassis.key) keys.push_back(tomlString(design.key));
    std::ranges::sort(keys);
    if (!keys.empty()) out += fmt::format("designs = [{}]\n", fmt::join(keys, ", "));
    if (chassis.isHard) out += "hard = true\n";
    for (const ChassisField& field : allChassisFields())
        if (chassis.*field.value != Chassis().*field.value)
            out += fmt::format("{} = {}\n", field.key, chassis.*field.value);
}

void writeTeam(std::string& out, RobugType team, const TeamState& state) {
    if (state == TeamState()) return;
    out += fmt::format("\n[teams.{}]\npoints = {}\nfame = {}\n", word(team), state.points, state.fame);
    std::vector<std::string> channels;
    for (std::size_t i = 0; i < kChannelWords.size(); ++i)
        if ((state.radio >> i & 1) != 0) channels.push_back(tomlString(kChannelWords[i]));
    if (!channels.empty()) out += fmt::format("radio = [{}]\n", fmt::join(channels, ", "));
}

}  // namespace

void readArenaKeys(const TomlReader& reader, Playfield& playfield) {
    ArenaReader(reader, playfield).readKeys();
}

void readArenaTables(const TomlReader& reader, Playfield& playfield) {
    ArenaReader(reader, playfield).readTables();
}

void writeArenaKeys(std::string& out, const Playfield& playfield) {
    writeGround(out, playfield.arena.ground, playfield.map.bounds());
    if (playfield.arena.locations.empty()) return;
    out += "\nlocations = [\n";
    for (const VictoryLocation& location : playfield.arena.locations)
        out += fmt::format("    {{ at = [{}, {}], points = {}{} }},\n", location.at.x, location.at.y, location.points,
                           location.holder ? fmt::format(", holder = \"{}\"", word(*location.holder)) : "");
    out += "]\n";
}

void writeArenaTables(std::string& out, const Playfield& playfield) {
    const Arena& arena = playfield.arena;
    std::vector<Chassis> byKey = arena.chassis;
    std::ranges::sort(byKey, {}, &Chassis::key);
    for (const Chassis& chassis : byKey) writeChassis(out, chassis, playfield.designs);
    for (const RobugType team : kTeams) writeTeam(out, team, arena.teams[teamNumber(team)]);
    if (!arena.verdict) return;
    out += fmt::format("\n[verdict]\ntick = {}\n", tomlCounter(arena.verdict->tick));
    if (arena.verdict->winner) out += fmt::format("winner = \"{}\"\n", word(*arena.verdict->winner));
}

}  // namespace robugs::files

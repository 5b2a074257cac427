#include "core/world/options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>
#include <type_traits>
#include <vector>

#include "core/base/error.h"
#include "core/base/phrases.h"
#include "core/circuit/repertoire.h"

namespace robugs {
namespace {

constexpr std::string_view kEmptyList = "none";
constexpr std::array<std::string_view, 2> kFlagWords{"false", "true"};
constexpr std::array<std::string_view, 2> kEdgeWords{phrase("wall"), phrase("wrap")};
constexpr std::array<std::string_view, 5> kDeathWords{phrase("none"), phrase("dies"), phrase("food"),
                                                      phrase("captured"), phrase("converted")};

struct OptionValues {
    OptionKind kind;
    int minimum;
    int maximum;
    Words choices;
};

constexpr OptionValues kFlagValues{OptionKind::Flag, 0, 1, kFlagWords};

constexpr OptionValues oneOf(Words choices) {
    return {OptionKind::Choice, 0, static_cast<int>(choices.size()) - 1, choices};
}
constexpr OptionValues someOf(Words choices) {
    return {OptionKind::List, 0, (1 << choices.size()) - 1, choices};
}
constexpr OptionValues wholeFrom(int minimum, int maximum) {
    return {OptionKind::Whole, minimum, maximum, {}};
}
constexpr OptionValues thousandthsUpTo(int maximum) {
    return {OptionKind::Thousandths, 0, 1000 * maximum, {}};
}

template <auto Field>
constexpr OptionInfo optionRow(std::string_view key, OptionValues values, std::string_view group,
                               std::string_view title, std::string_view help) {
    using Value = std::remove_cvref_t<decltype(Rules().*Field)>;
    const auto get = [](const Rules& rules) { return static_cast<int>(rules.*Field); };
    const auto set = [](Rules& rules, int value) { rules.*Field = static_cast<Value>(value); };
    return {key, group, title, help, values.kind, values.minimum, values.maximum, values.choices, get, set};
}

// clang-format off
constexpr std::array kOptionTable{
    optionRow<&Rules::edges>("edges", oneOf(kEdgeWords), phrase("Movement"), phrase("Edges"),
        phrase("What lies beyond the edge: wall, or the opposite edge.")),
    optionRow<&Rules::slowTurns>("slow_turns", kFlagValues, phrase("Movement"), phrase("Turning takes a tick"),
        phrase("A robug whose heading changes does not move in that tick.")),
    optionRow<&Rules::death>("death", oneOf(kDeathWords), phrase("Missiles"), phrase("A robug that is hit"),
        phrase("None: it carries on. Dies: it is removed. Food: it turns into food. Captured: it takes the shooter's type. "
        "Converted: it becomes a clone of the shooter.")),
    optionRow<&Rules::missileSpeed>("missile_speed", wholeFrom(1, 64), phrase("Missiles"), phrase("Missile speed"),
        phrase("The cells that a missile flies in one tick.")),
    optionRow<&Rules::missileRange>("missile_range", wholeFrom(1, kMaxRange), phrase("Missiles"), phrase("Missile range"),
        phrase("The cells that a missile flies in all.")),
    optionRow<&Rules::radarRange>("radar_range", wholeFrom(1, kMaxRange), phrase("Radar"), phrase("Radar range"),
        phrase("The length of a radar's beam, in cells.")),
    optionRow<&Rules::radarThroughWalls>("radar_through_walls", kFlagValues, phrase("Radar"), phrase("Radar sees through walls"),
        phrase("Otherwise a beam ends at the first wall.")),
    optionRow<&Rules::births>("births", kFlagValues, phrase("Birth and food"), phrase("Eating gives birth"),
        phrase("A robug that eats leaves a child in the cell behind it. Otherwise the food is only eaten.")),
    optionRow<&Rules::randomBirthHeading>("random_birth_heading", kFlagValues, phrase("Birth and food"),
        phrase("Children face at random"), phrase("Otherwise a child has its parent's heading.")),
    optionRow<&Rules::maxRobugs>("max_robugs", wholeFrom(1, kMaxRobugs), phrase("Birth and food"), phrase("Population limit"),
        phrase("Nobody is born while this many robugs are alive.")),
    optionRow<&Rules::starveAfter>("starve_after", wholeFrom(0, kMaxHunger), phrase("Birth and food"), phrase("Starve after"),
        phrase("The ticks that a robug lives without food. 0 is for ever.")),
    optionRow<&Rules::foodGrowthThousandths>("food_growth", thousandthsUpTo(1'000'000), phrase("Birth and food"), phrase("Food growth"),
        phrase("Tries in each tick to grow one food in a cell picked at random. 0.1 is one try in ten ticks.")),
    optionRow<&Rules::mutationThousandths>("mutation", thousandthsUpTo(1), phrase("Evolution"), phrase("Mutation"),
        phrase("The chance that a child's circuit differs from its parent's by one random change. 0.1 is one child in ten.")),
    optionRow<&Rules::mutantMaxParts>("mutant_max_parts", wholeFrom(1, 5000), phrase("Evolution"), phrase("Most parts of a mutant"),
        phrase("No mutation makes a circuit grow past this.")),
    optionRow<&Rules::mutantParts>("mutant_parts", someOf(kRepertoireWords), phrase("Evolution"), phrase("Mutants may gain"),
        phrase("What mutation may add, beside gates, bumpers, radars, thrusters and rotators. A mark stands for its four "
        "parts, and lookouts for the detectors of an arena.")),
    optionRow<&Rules::upkeepThousandths>("upkeep", thousandthsUpTo(1), phrase("Evolution"), phrase("Upkeep per part"),
        phrase("How much faster each part makes a robug starve. At 0.01, one of 100 parts starves in half the time.")),
    optionRow<&Rules::foodEnergy>("food_energy", wholeFrom(0, 1'000'000), phrase("Energy"), phrase("Energy of one food"),
        phrase("0 turns energy off. Otherwise a robug dies at 0, and has a child only by saving up.")),
    optionRow<&Rules::childEnergy>("child_energy", wholeFrom(2, kMaxEnergy), phrase("Energy"), phrase("Energy for a child"),
        phrase("A robug with this much splits, and its child takes half. One that you place starts with half.")),
    optionRow<&Rules::livingCost>("living_cost", wholeFrom(0, 1'000'000), phrase("Energy"), phrase("Cost of living"),
        phrase("Paid in every tick.")),
    optionRow<&Rules::partCostThousandths>("part_cost", thousandthsUpTo(1000), phrase("Energy"), phrase("Cost of a part"),
        phrase("Paid in every tick for each part, wired or not.")),
    optionRow<&Rules::moveCost>("move_cost", wholeFrom(0, 1'000'000), phrase("Energy"), phrase("Cost of a step"),
        phrase("Paid for each cell moved. Turning is free.")),
    optionRow<&Rules::shotCost>("shot_cost", wholeFrom(0, 1'000'000), phrase("Energy"), phrase("Cost of a shot"),
        phrase("Paid for each missile fired.")),
    optionRow<&Rules::killShareThousandths>("kill_share", thousandthsUpTo(1), phrase("Energy"), phrase("A killer's share"),
        phrase("The share of a victim's energy that its killer gets.")),
    optionRow<&Rules::armedShareThousandths>("armed_share", thousandthsUpTo(1), phrase("Energy"), phrase("An armed grazer's share"),
        phrase("The share of a food's energy that a robug with a gun gets. At 0 it must live by hunting.")),
    optionRow<&Rules::markLife>("mark_life", wholeFrom(0, kMaxMarkLife), phrase("Marks and seasons"), phrase("Marks last for"),
        phrase("The ticks for which a mark lasts after it was last laid. 0 is for ever.")),
    optionRow<&Rules::seasonPeriod>("season_period", wholeFrom(0, 1'000'000'000), phrase("Marks and seasons"), phrase("Length of a year"),
        phrase("The ticks of all four seasons together. A pasture bears only around its own season. 0 is no seasons.")),
    optionRow<&Rules::seasonDepthThousandths>("season_depth", thousandthsUpTo(1), phrase("Marks and seasons"), phrase("Harshness of winter"),
        phrase("By how much food grows slower at midwinter than at midsummer, outside pastures. At 1 it stops.")),
    optionRow<&Rules::killsFeed>("kills_feed", kFlagValues, phrase("Predators"), phrase("A kill feeds the shooter"),
        phrase("A robug that kills another is no longer hungry.")),
    optionRow<&Rules::killsPerChild>("kills_per_child", wholeFrom(0, kMaxKillsPerChild), phrase("Predators"), phrase("Kills for a child"),
        phrase("A shooter has a child at every so many kills, where its victim stood. 0 is never.")),
    optionRow<&Rules::armedGraze>("armed_graze", kFlagValues, phrase("Predators"), phrase("Armed robugs can graze"),
        phrase("Otherwise a robug with a gun only tramples food, and must live by hunting.")),
    optionRow<&Rules::oneStep>("one_step", kFlagValues, phrase("Combat"), phrase("One step in a tick"),
        phrase("A robug that pushes sideways does not also go forward or back, so nobody outruns a shot diagonally.")),
    optionRow<&Rules::reloadTime>("reload_time", wholeFrom(0, 255), phrase("Combat"), phrase("Reload time"),
        phrase("The ticks after firing in which a robug cannot fire again.")),
    optionRow<&Rules::accuracyFalloffThousandths>("accuracy_falloff", thousandthsUpTo(1), phrase("Combat"), phrase("Accuracy per cell"),
        phrase("The chance that a robug with a chassis hits is multiplied by this for each cell after the first.")),
    optionRow<&Rules::gunWeight>("gun_weight", wholeFrom(0, 200), phrase("Combat"), phrase("Accuracy lost per extra gun"),
        phrase("A robug with a chassis loses so much accuracy for each gun after its first, wired or not.")),
    optionRow<&Rules::exposure>("exposure", wholeFrom(0, 255), phrase("Combat"), phrase("Firing gives away for"),
        phrase("The ticks after firing in which terrain does not hide a robug from radar.")),
    optionRow<&Rules::healEvery>("heal_every", wholeFrom(0, 1'000'000), phrase("Combat"), phrase("Heal every"),
        phrase("Every robug gets one hit point back once in so many ticks. 0 is never.")),
    optionRow<&Rules::lastTeamWins>("last_team_wins", kFlagValues, phrase("Objectives"), phrase("The last team standing wins"),
        phrase("The game is decided when no more than one team has any robugs.")),
    optionRow<&Rules::timeLimit>("time_limit", wholeFrom(0, 1'000'000'000), phrase("Objectives"), phrase("Time limit"),
        phrase("At this tick the best score wins: most points, then most fame, then most hit points left. 0 is none.")),
    optionRow<&Rules::twoRounds>("two_rounds", kFlagValues, phrase("Objectives"), phrase("Matches add two rounds"),
        phrase("In a match, the robugs play each side once, and the points of both rounds are added.")),
    optionRow<&Rules::hillInterval>("hill_interval", wholeFrom(0, 1'000'000), phrase("Objectives"), phrase("Count the hill every"),
        phrase("Once in so many ticks, each team's fame moves toward its share of the parts on the hill. 0 is never.")),
    optionRow<&Rules::fameToWinThousandths>("fame_to_win", thousandthsUpTo(1), phrase("Objectives"), phrase("Fame to win"),
        phrase("The first team with this much fame wins. Fame runs from 0 to 1. 0 is no such win.")),
    optionRow<&Rules::supplyLimit>("supply_limit", wholeFrom(0, 1'000'000'000), phrase("Objectives"), phrase("Supply limit"),
        phrase("No child is born that would take its team's robugs past so many parts in all. 0 is no limit.")),
};
// clang-format on

static_assert(Rules().mutantParts == kOnlyGuns);

std::string valueText(const OptionInfo& option, int value) {
    if (option.kind == OptionKind::List)
        return value == 0 ? std::string(kEmptyList) : fmt::to_string(fmt::join(listedChoices(option, value), "+"));
    if (!option.choices.empty()) return std::string(option.choices[value]);
    if (option.kind == OptionKind::Whole) return std::to_string(value);
    std::string text = fmt::format("{}.{:03}", value / 1000, value % 1000);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

[[noreturn]] void refuseValue(const OptionInfo& option, std::string_view text) {
    throw Error(fmt::format("{} must be {} from {} to {}{}, not {}", option.key,
                            option.kind == OptionKind::Thousandths ? "a number" : "a whole number",
                            valueText(option, option.minimum), valueText(option, option.maximum),
                            option.kind == OptionKind::Thousandths ? ", in steps of 0.001" : "", inQuotes(text)));
}

int parseChoice(const OptionInfo& option, std::string_view text) {
    const auto choice = findWord(text, option.choices);
    if (!choice) throw Error(unknownWord(fmt::format("{} value", option.key), text, option.choices));
    return static_cast<int>(*choice);
}

int parseList(const OptionInfo& option, std::string_view text) {
    if (isWord(text, kEmptyList)) return 0;
    int listed = 0;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find_first_of("+, ", begin), text.size());
        if (end > begin) listed |= 1 << parseChoice(option, text.substr(begin, end - begin));
    }
    return listed;
}

int parseValue(const OptionInfo& option, std::string_view text) {
    if (option.kind == OptionKind::List) return parseList(option, text);
    if (!option.choices.empty()) return parseChoice(option, text);
    const std::optional<double> parsed = parseDecimal(text);
    const double number = parsed.value_or(0) * (option.kind == OptionKind::Thousandths ? 1000 : 1);
    if (!parsed || number < option.minimum || number > option.maximum) refuseValue(option, text);
    if (std::abs(number - std::round(number)) > 1e-6) refuseValue(option, text);
    return static_cast<int>(std::lround(number));
}

}  // namespace

std::span<const OptionInfo> allOptions() {
    return kOptionTable;
}

const OptionInfo& findOption(std::string_view key) {
    std::vector<std::string_view> keys;
    for (const OptionInfo& option : kOptionTable) {
        if (isWord(key, option.key)) return option;
        keys.push_back(option.key);
    }
    throw Error(unknownWord("option", key, keys));
}

std::vector<std::string_view> listedChoices(const OptionInfo& option, int value) {
    std::vector<std::string_view> listed;
    for (std::size_t i = 0; i < option.choices.size(); ++i)
        if ((value >> i & 1) != 0) listed.push_back(option.choices[i]);
    return listed;
}

std::string optionText(const OptionInfo& option, const Rules& rules) {
    return valueText(option, option.get(rules));
}

void setOption(Rules& rules, const OptionInfo& option, std::string_view text) {
    option.set(rules, parseValue(option, text));
}

void checkRules(const Rules& rules) {
    for (const OptionInfo& option : kOptionTable) {
        const int value = option.get(rules);
        if (value < option.minimum || value > option.maximum) refuseValue(option, std::to_string(value));
    }
}

}  // namespace robugs

#include "tests/support/difference.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/rules/counters.h"
#include "core/world/options.h"

namespace robugs::test {

namespace {

template <class Body>
std::string describeBody(const Playfield& field, const Body& body) {
    return fmt::format("{} {} {} {} {}{}", body.at.x, body.at.y, word(body.heading), field.designs[body.design].key,
                       word(body.type), body.isProtected ? " protected" : "");
}

std::string describeRobug(const Playfield& field, const Robug& robug) {
    std::string text = fmt::format("robug {} id={}", describeBody(field, robug), robug.id);
    for (const CounterInfo& counter : kCounters) text += fmt::format(" {}={}", counter.key, counter.get(robug));
    text += " bits:";
    for (std::size_t i = 0; i < robug.memory.wordCount(); ++i)
        if (robug.memory.word(i) != 0) text += fmt::format(" {}={:#x}", i, robug.memory.word(i));
    return text;
}

/// Everything but the cells and the circuits, a fact to a line, in a fixed order.
std::vector<std::string> factsOf(Playfield field) {
    std::vector<std::string> facts{fmt::format("name {}", field.name), fmt::format("about {}", field.about),
                                   fmt::format("seed {}", field.seed), fmt::format("tick {}", field.tick),
                                   fmt::format("size {} x {}", field.map.width(), field.map.height())};
    for (const OptionInfo& option : allOptions())
        facts.push_back(fmt::format("{} {}", option.key, option.get(field.rules)));
    std::ranges::sort(field.robugs, {}, &Robug::id);
    for (const Robug& robug : field.robugs) facts.push_back(describeRobug(field, robug));
    std::ranges::stable_sort(field.missiles, {}, &Missile::shooter);
    for (const Missile& missile : field.missiles)
        facts.push_back(fmt::format("missile {} shooter={} left={}", describeBody(field, missile), missile.shooter,
                                    missile.cellsLeft));
    for (const TeamState& team : field.arena.teams)
        facts.push_back(fmt::format("points {} fame {} radio {}", team.points, team.fame, team.radio));
    facts.push_back(fmt::format("next_id {}", field.nextId));
    facts.push_back(fmt::format("{} designs", field.designs.size()));
    return facts;
}

std::string cellDifference(const Map& expected, const Map& actual) {
    constexpr std::array<std::string_view, 4> names{"empty", "wall", "food", "both wall and food"};
    for (int y = 0; y < expected.height(); ++y)
        for (int x = 0; x < expected.width(); ++x)
            if (expected.at({x, y}) != actual.at({x, y}))
                return fmt::format("cell {} {}: expected {}, got {}", x, y,
                                   names[static_cast<int>(expected.at({x, y}))],
                                   names[static_cast<int>(actual.at({x, y}))]);
    return "the maps differ in their spare bits";
}

}  // namespace

std::string difference(const Playfield& expected, const Playfield& actual) {
    const std::vector<std::string> wanted = factsOf(expected);
    const std::vector<std::string> found = factsOf(actual);
    // Both lists end with the same kind of fact, so unequal ones differ before either runs out.
    if (const auto [want, got] = std::ranges::mismatch(wanted, found); want != wanted.end())
        return fmt::format("expected \"{}\", got \"{}\"", *want, *got);
    if (expected.map != actual.map) return cellDifference(expected.map, actual.map);
    if (expected.arena != actual.arena) return "the arenas differ";
    if (expected.marks != actual.marks) return "the marks differ";
    for (const auto& [key, design, isMutant, chassis] : expected.designs) {
        const auto same = std::ranges::find(actual.designs, key, &KeyedDesign::key);
        if (same == actual.designs.end()) return fmt::format("design {} is missing", key);
        if (same->chassis != chassis) return fmt::format("design {} has another chassis", key);
        if (same->isMutant != isMutant) return fmt::format("design {} is a mutant in only one", key);
        if (same->design != design && same->design->circuit() != design->circuit())
            return fmt::format("design {} has another circuit", key);
    }
    return "";
}

}  // namespace robugs::test

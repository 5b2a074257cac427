#include "web/engine/scoreboard.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/world/survey.h"
#include "playfields/render/ways_of_life.h"

namespace robugs::web {
namespace {

constexpr std::array kMeasureTitles{"Points", "Fame", "Hit points", "Population", "Population", "Population"};
constexpr std::size_t kMostChartSamples = 256;
/// A sample takes a snapshot, which in a large world costs several ticks.
constexpr std::size_t kRobugsToATickBetweenSamples = 20'000;

std::string nameOfType(const Playfield& start, RobugType type) {
    std::string title(word(type));
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    const std::string shared = nameSharedBy(start, type);
    return shared.empty() ? title : fmt::format("{} ({})", shared, word(type));
}

/// What decided a game in which the points were level, since the chart may not show it.
std::string tieBreakInWords(const Playfield& now, Verdict verdict) {
    if (now.tick != verdict.tick) return {};
    Standings teams = standingsOf(now);
    std::ranges::sort(teams, std::greater(), &Standing::score);
    const Standing& first = teams[0];
    const Standing& second = teams[1];
    if (first.team != verdict.winner || second.robugs == 0 || first.points != second.points) return {};
    if (first.fame != second.fame) return ", on fame";
    return fmt::format(", with {} hit points to {}", first.hitPoints, second.hitPoints);
}

}  // namespace

Scoreboard::Scoreboard(const Playfield& start)
    : firstTick_(start.tick), interval_(std::bit_ceil(start.robugs.size() / kRobugsToATickBetweenSamples)) {
    const ColourBy by = usualColourBy(start.rules);
    if (!start.challenge && !start.arena.locations.empty())
        measure_ = Measure::Points;
    else if (start.rules.hillInterval != 0)
        measure_ = Measure::Fame;
    else if (!start.challenge && hasEnding(start.rules) && !start.arena.chassis.empty())
        measure_ = Measure::HitPoints;
    else if (by != ColourBy::Kin)
        measure_ = by == ColourBy::Type ? Measure::Types : Measure::WaysOfLife;

    if (measure_ == Measure::WaysOfLife) {
        for (const WayOfLifeInfo& way : kWaysOfLife) lines_.push_back({std::string(way.title), lines_.size()});
    } else if (measure_ != Measure::Everyone) {
        const Headcount count = headcountOf(start);
        for (std::size_t group = 0; group < count.byType.size(); ++group)
            if (const auto type = static_cast<RobugType>(group);
                count.byType[group] > 0 && (measure_ == Measure::Types || isTeam(type)))
                lines_.push_back({nameOfType(start, type), group});
    }
    if (lines_.empty()) {
        measure_ = Measure::Everyone;
        lines_.push_back({"Robugs"});
    }
    addSample(start);
}

std::vector<double> Scoreboard::valuesOf(const Playfield& now) const {
    std::array<double, kTypeWords.size()> groups{};
    if (measure_ == Measure::Everyone) {
        groups[0] = static_cast<double>(now.robugs.size());
    } else if (measure_ == Measure::Types) {
        for (const Robug& robug : now.robugs) ++groups[static_cast<std::size_t>(robug.type)];
    } else if (measure_ == Measure::WaysOfLife) {
        const std::vector<std::uint32_t> counts = headcountOf(now).byDesign;
        for (std::size_t i = 0; i < counts.size(); ++i)
            if (counts[i] > 0) groups[static_cast<std::size_t>(wayOfLifeOf(*now.designs[i].design))] += counts[i];
    } else if (measure_ == Measure::HitPoints) {
        for (const Standing& standing : standingsOf(now))
            groups[static_cast<std::size_t>(standing.team)] = static_cast<double>(standing.hitPoints);
    } else {
        for (const Standing& standing : emptyStandings(now.arena))
            groups[static_cast<std::size_t>(standing.team)] = measure_ == Measure::Points
                                                                  ? static_cast<double>(standing.points)
                                                                  : static_cast<double>(standing.fame) / kFullFame;
    }
    std::vector<double> values;
    for (const Line& line : lines_) values.push_back(groups[line.group]);
    return values;
}

void Scoreboard::addSample(const Playfield& now) {
    const std::vector<double> values = valuesOf(now);
    for (std::size_t i = 0; i < lines_.size(); ++i) lines_[i].samples.push_back(values[i]);
    if (lines_.front().samples.size() <= kMostChartSamples) return;
    interval_ *= 2;
    for (Line& line : lines_) {
        for (std::size_t i = 0; i <= kMostChartSamples / 2; ++i) line.samples[i] = line.samples[2 * i];
        line.samples.resize(kMostChartSamples / 2 + 1);
    }
}

Json Scoreboard::describe(const Playfield& now, const Scenery& scenery) const {
    const RobugColouring types = RobugColouring(Playfield()).fromAfar(scenery);
    const std::vector<double> values = valuesOf(now);
    std::vector<Json> lines;
    for (const Line& line : lines_) {
        std::vector<Json> samples;
        for (const double sample : line.samples) samples.push_back(jsonNumber(sample));
        const Rgb colour = measure_ == Measure::Everyone ? scenery.selection
                           : measure_ == Measure::WaysOfLife
                               ? kWaysOfLife[line.group].colour
                               : types.body(RobugTraits{static_cast<RobugType>(line.group)});
        lines.push_back(jsonObject({{"name", jsonText(line.name)},
                                    {"colour", jsonColour(colour)},
                                    {"now", jsonNumber(values[lines.size()])},
                                    {"samples", jsonList(samples)}}));
    }
    return jsonObject({{"title", jsonText(kMeasureTitles[static_cast<std::size_t>(measure_)])},
                       {"interval", jsonNumber(static_cast<double>(interval_))},
                       {"lines", jsonList(lines)}});
}

std::string Scoreboard::verdictOf(const Playfield& now) const {
    if (!now.arena.verdict) return {};
    const auto [tick, winner] = *now.arena.verdict;
    if (!winner) return fmt::format("A draw at tick {}.", tick);
    const auto line = std::ranges::find(lines_, static_cast<std::size_t>(*winner), &Line::group);
    const bool isNamed = measure_ <= Measure::Types && line != lines_.end();
    return fmt::format("{} wins at tick {}{}.", isNamed ? line->name : nameOfType(now, *winner), tick,
                       tieBreakInWords(now, {tick, winner}));
}

}  // namespace robugs::web

#include "core/board/state_layout.h"

#include <cmath>
#include <complex>
#include <numbers>
#include <utility>

#include "core/board/notes.h"

namespace robugs {
namespace {

using Spot = std::complex<double>;
using Hops = std::vector<std::vector<int>>;

/// A step of the grid holds one line, or two and a half letters.
Point sizeOfLines(const std::vector<std::string>& lines) {
    std::size_t letters = 0;
    for (const std::string& line : lines) letters = std::max(letters, line.size());
    return {static_cast<int>(2 * std::min<std::size_t>(letters, 34) + 4) / 5, static_cast<int>(lines.size())};
}

/// Between all states, along arrows either way. What is not joined is as if three apart.
Hops hopsBetween(const std::vector<DrawnState>& states) {
    constexpr int kUnjoined = 3;
    Hops neighbours(states.size());
    for (int from = 0; from < std::ssize(states); ++from) {
        for (const DrawnArrow& arrow : states[from].arrows) {
            neighbours[from].push_back(arrow.to);
            neighbours[arrow.to].push_back(from);
        }
    }
    Hops hops(states.size(), std::vector(states.size(), -1));
    for (int from = 0; from < std::ssize(states); ++from) {
        std::vector reached{from};
        hops[from][from] = 0;
        for (std::size_t i = 0; i < reached.size(); ++i)
            for (const int next : neighbours[reached[i]])
                if (hops[from][next] < 0) hops[from][reached.emplace_back(next)] = hops[from][reached[i]] + 1;
        std::ranges::replace(hops[from], -1, kUnjoined);
    }
    return hops;
}

/// Stress majorisation, which makes distances like hops. In the last rounds it also parts those that are too near.
std::vector<Spot> spotsFor(const Hops& hops, const Poll& poll) {
    constexpr double kLeastDistance = 0.85;
    const std::size_t count = hops.size();
    std::vector<Spot> spots(count);
    for (std::size_t i = 0; i < count; ++i)
        spots[i] = -std::polar(static_cast<double>(count) / 6,
                               2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(count));
    const auto rounds = static_cast<int>(std::clamp<std::size_t>(20'000'000 / (count * count), 20, 200));
    for (int round = 0; round < 2 * rounds && count > 1; ++round) {
        if (poll) poll();
        for (std::size_t i = 0; i < count; ++i) {
            Spot sum;
            double weights = 0;
            for (std::size_t j = 0; j < count; ++j) {
                if (i == j) continue;
                const double distance = std::sqrt(std::norm(spots[i] - spots[j]));
                const Spot away = distance > 1e-6 ? (spots[i] - spots[j]) / distance : Spot(0, 1);
                const double weight = 1.0 / (hops[i][j] * hops[i][j]);
                sum += weight * (spots[j] + away * static_cast<double>(hops[i][j]));
                weights += weight;
                if (round < rounds || distance >= kLeastDistance) continue;
                spots[i] += away * ((kLeastDistance - distance) * 0.6);
                spots[j] -= away * ((kLeastDistance - distance) * 0.6);
            }
            if (round < rounds) spots[i] = sum / weights;
        }
    }
    return spots;
}

/// Room for a box and the words between two.
Point pitchFor(const std::vector<DrawnState>& states) {
    Point box{6, 3};
    Point words{4, 1};
    for (const DrawnState& state : states) {
        const Point size = sizeOfState(state);
        std::vector<int> lines(states.size());
        for (int arrow = 0; arrow < std::ssize(state.arrows); ++arrow) {
            const Point when = sizeOfLines(conditionLinesOf(state, arrow));
            const Point does = sizeOfLines(deedLinesOf(state.arrows[arrow].does));
            lines[state.arrows[arrow].to] += when.y + does.y;
            words = {std::max({words.x, when.x, does.x}), std::max(words.y, lines[state.arrows[arrow].to])};
        }
        box = {std::max(box.x, size.x), std::max(box.y, size.y)};
    }
    return {box.x + words.x + 6, box.y + 2 * words.y + 7};
}

}  // namespace

std::vector<std::string> deedLinesOf(const std::vector<std::string>& deeds) {
    constexpr std::size_t kMostLines = 40;
    std::vector<std::string> lines;
    const auto isBare = [](const std::string& deed) { return deed.find(' ') == std::string::npos; };
    // Many plain ones share their lines.
    if (deeds.size() > 3 && std::ranges::all_of(deeds, isBare)) {
        std::string all;
        for (const std::string& deed : deeds) all += (all.empty() ? "" : ", ") + deed;
        return noteLines(all);
    }
    for (const std::string& deed : deeds) {
        for (std::string indent; const std::string& line : noteLines(deed))
            lines.push_back(std::exchange(indent, "   ") + line);
        if (lines.size() <= kMostLines || &deed == &deeds.back()) continue;
        lines.emplace_back("…");
        break;
    }
    return lines;
}

std::vector<std::string> conditionLinesOf(const DrawnState& state, int arrow) {
    const std::string& when = state.arrows[arrow].when;
    if (state.arrows.size() == 1) return noteLines(when.empty() ? say("always") : when);
    return noteLines(std::to_string(arrow + 1) + ". " +
                     (!when.empty() ? when
                      : arrow == 0  ? say("always")
                                    : say("otherwise")));
}

Point sizeOfState(const DrawnState& state) {
    const Point deeds = sizeOfLines(deedLinesOf(state.does));
    const auto name = static_cast<int>(std::min<std::size_t>(state.name.size(), 32) * 3 / 5);
    return {std::max({deeds.x, name, 4}) + 2, deeds.y + 3};
}

void arrangeStates(std::vector<DrawnState>& states, const Poll& poll) {
    if (states.empty()) return;
    const std::vector<Spot> spots = spotsFor(hopsBetween(states), poll);
    Spot middle;
    for (const Spot spot : spots) middle += (spot - spots.front()) / static_cast<double>(spots.size());
    const Spot turn = std::abs(middle) > 0.01 ? std::conj(middle) / std::abs(middle) : 1;
    const Point pitch = pitchFor(states);
    for (std::size_t i = 0; i < states.size(); ++i) {
        const Spot spot = (spots[i] - spots.front()) * turn;
        states[i].at = Point{static_cast<int>(std::lround(spot.real() * pitch.x)),
                             static_cast<int>(std::lround(spot.imag() * pitch.y))};
    }
}

void placeLooseStates(std::vector<DrawnState>& states) {
    const auto placed = std::ranges::count_if(states, [](const DrawnState& state) { return state.at.has_value(); });
    if (placed == std::ssize(states)) return;
    if (placed == 0) {
        arrangeStates(states);
        return;
    }
    const Point pitch = pitchFor(states);
    Point next{kMaxBoardCoordinate, -kMaxBoardCoordinate};
    for (const DrawnState& state : states)
        if (state.at)
            next = {std::min(next.x, state.at->x),
                    std::min(std::max(next.y, state.at->y + pitch.y), kMaxBoardCoordinate)};
    for (DrawnState& state : states)
        if (!state.at) state.at = std::exchange(next, {std::min(next.x + pitch.x, kMaxBoardCoordinate), next.y});
}

}  // namespace robugs

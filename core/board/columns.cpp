#include "core/board/columns.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace robugs::layout {
namespace {

using Successors = std::vector<std::vector<int>>;

/// For each item, the one whose column it takes: itself, or the other gate of a cross-coupled pair.
std::vector<int> latchLeaders(const std::vector<Item>& items) {
    std::vector<int> leaders(items.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    std::vector<bool> paired(items.size());
    const auto canPair = [&](int item) {
        return !paired[item] && items[item].role == PartRole::Gate && items[item].feeds.size() == 2;
    };
    for (int item = 0; item < std::ssize(items); ++item) {
        for (const Feed& feed : items[item].feeds) {
            if (feed.source == item || !canPair(item) || !canPair(feed.source)) continue;
            if (std::ranges::count(items[feed.source].feeds, item, &Feed::source) == 0) continue;
            leaders[feed.source] = item;
            paired[item] = paired[feed.source] = true;
        }
    }
    return leaders;
}

/// Every item, each before those that it feeds unless the wire closes a loop.
std::vector<int> flowOrder(const std::vector<Item>& items, const Successors& successors) {
    std::vector<int> starts(items.size());
    std::iota(starts.begin(), starts.end(), 0);
    // A loop reads best when it is entered from outside, or else at its memory.
    std::ranges::stable_sort(starts, {}, [&items](int item) {
        if (items[item].feeds.empty()) return 0;
        return items[item].role == PartRole::Memory ? 1 : 2;
    });

    std::vector<int> order;
    std::vector<bool> seen(items.size());
    std::vector<std::pair<int, std::size_t>> path;
    for (const int start : starts) {
        if (seen[start]) continue;
        seen[start] = true;
        path.emplace_back(start, 0);
        while (!path.empty()) {
            auto& [item, next] = path.back();
            if (next == successors[item].size()) {
                order.push_back(item);
                path.pop_back();
            } else if (const int successor = successors[item][next++]; !seen[successor]) {
                seen[successor] = true;
                path.emplace_back(successor, 0);
            }
        }
    }
    std::ranges::reverse(order);
    return order;
}

void dropLoopWires(Successors& successors, const std::vector<int>& order) {
    std::vector<int> rank(order.size());
    for (int place = 0; place < std::ssize(order); ++place) rank[order[place]] = place;
    for (const int item : order)
        std::erase_if(successors[item], [&](int successor) { return rank[successor] <= rank[item]; });
}

}  // namespace

std::vector<int> assignColumns(const std::vector<Item>& items) {
    const std::vector<int> leaders = latchLeaders(items);
    Successors successors(items.size());
    for (int item = 0; item < std::ssize(items); ++item)
        for (const Feed& feed : items[item].feeds) successors[leaders[feed.source]].push_back(leaders[item]);
    const std::vector<int> order = flowOrder(items, successors);
    dropLoopWires(successors, order);

    const int capacity = std::max(16, static_cast<int>(std::sqrt(items.size())));
    std::vector<int> columns(items.size());
    std::vector<int> filled(items.size() + 2);
    for (const int item : order) {
        if (leaders[item] != item) continue;
        while (filled[columns[item]] >= capacity) ++columns[item];
        ++filled[columns[item]];
        for (const int successor : successors[item])
            columns[successor] = std::max(columns[successor], columns[item] + 1);
    }

    // Parts with one wire in, or none, move up to what they feed: that never makes more wire than it saves.
    const int last = std::max(1, std::ranges::max(columns));
    // On a large board, lining up the detectors and the effectors would cost more in wire than it gives in order.
    constexpr std::size_t kMostLinedUp = 30;
    for (const int item : std::views::reverse(order)) {
        const PartRole role = items.size() <= kMostLinedUp ? items[item].role : PartRole::Gate;
        const bool movesUp = role != PartRole::Detector && !items[item].isFirst && !successors[item].empty() &&
                             items[item].feeds.size() <= successors[item].size();
        if (!movesUp && role != PartRole::Effector && !items[item].isLast) continue;
        int column = last;
        for (const int successor : successors[item]) column = std::min(column, columns[successor] - 1);
        if (filled[column] >= capacity) continue;
        --filled[columns[item]];
        ++filled[column];
        columns[item] = column;
    }
    for (int item = 0; item < std::ssize(items); ++item) columns[item] = columns[leaders[item]];
    return columns;
}

}  // namespace robugs::layout

#include "core/world/option_log.h"

#include <algorithm>
#include <tuple>

#include "core/world/options.h"

namespace robugs {
namespace {

void noteChange(OptionLog& log, OptionChange change) {
    if (change.tick == 0 || change.from == change.to) return;
    std::vector<OptionChange>& changes = log.changes;
    const auto order = [](const OptionChange& of) { return std::tie(of.tick, of.key); };
    const auto place = std::ranges::lower_bound(changes, order(change), {}, order);
    if (place == changes.end() || order(*place) != order(change))
        changes.insert(place, std::move(change));
    else if (place->from == change.to)
        changes.erase(place);
    else
        place->to = std::move(change.to);
    if (changes.size() <= OptionLog::kMostChanges) return;
    log.knownFrom = changes.front().tick;
    changes.erase(changes.begin());
}

}  // namespace

void OptionLog::noteRules(std::uint64_t tick, const Rules& from, const Rules& to) {
    for (const OptionInfo& option : allOptions())
        if (option.get(from) != option.get(to))
            noteChange(*this, {tick, std::string(option.key), optionText(option, from), optionText(option, to)});
}

void OptionLog::noteSeed(std::uint64_t tick, std::uint64_t from, std::uint64_t to) {
    noteChange(*this, {tick, std::string(OptionChange::kSeedKey), std::to_string(from), std::to_string(to)});
}

std::optional<std::string> OptionLog::valueAt(std::uint64_t tick, std::string_view key, std::string now) const {
    if (tick < knownFrom) return std::nullopt;
    const auto later = std::ranges::upper_bound(changes, tick, {}, &OptionChange::tick);
    const auto next = std::ranges::find(later, changes.end(), key, &OptionChange::key);
    if (next == changes.end()) return now;
    return next->from;
}

}  // namespace robugs

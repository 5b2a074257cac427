#pragma once

#include "app/cli/arguments.h"
#include "core/base/words.h"

namespace robugs::cli {

/// Part `number` of `count`, which has the jobs whose own numbers leave the same remainder.
struct Shard {
    std::size_t number = 0;
    std::size_t count = 1;
};

/// The value of `--shard`. Throws UsageError.
inline Shard parseShard(std::string_view text) {
    constexpr std::uint64_t kMostShards = 4'000'000;
    const std::size_t slash = text.find('/');
    const auto number = parseWhole(text.substr(0, slash));
    const auto count = slash == std::string_view::npos ? std::nullopt : parseWhole(text.substr(slash + 1));
    if (!number || !count || *count == 0 || *count > kMostShards || *number > *count)
        throw UsageError("--shard must be I/N with I from 1 to N, such as 2/8, not " + inQuotes(text));
    return {*number, *count};
}

}  // namespace robugs::cli

#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "core/rules/robug.h"

namespace robugs {

/// A set that can be asked about a million ids in each frame. A table of bits answers alone if it spans the ids, and
/// otherwise spares most of the searches.
class IdSet {
public:
    IdSet() = default;
    explicit IdSet(std::span<const RobugId> ids) {
        if (ids.empty()) return;
        const auto [least, greatest] = std::ranges::minmax(ids);
        least_ = least;
        span_ = greatest - least + 1;
        mask_ = std::bit_ceil(std::min(span_, kMostBits)) - 1;
        bits_.resize(mask_ / 64 + 1);
        for (const RobugId id : ids) bits_[bitOf(id) / 64] |= std::uint64_t{1} << bitOf(id) % 64;
        if (span_ <= kMostBits) return;
        sorted_.assign(ids.begin(), ids.end());
        std::ranges::sort(sorted_);
        sorted_.erase(std::unique(sorted_.begin(), sorted_.end()), sorted_.end());
    }

    /// Each id once. Reading the table back is much quicker than sorting a million of them.
    std::vector<RobugId> inOrder() const {
        if (span_ > kMostBits) return sorted_;
        std::vector<RobugId> ids;
        for (std::size_t word = 0; word < bits_.size(); ++word) {
            for (std::uint64_t bits = bits_[word]; bits != 0; bits &= bits - 1)
                ids.push_back(least_ + word * 64 + std::countr_zero(bits));
        }
        return ids;
    }

    bool isEmpty() const { return span_ == 0; }
    bool contains(RobugId id) const {
        if (id - least_ >= span_) return false;
        const bool isMarked = (bits_[bitOf(id) / 64] >> bitOf(id) % 64 & 1) != 0;
        return span_ <= kMostBits ? isMarked : isMarked && std::ranges::binary_search(sorted_, id);
    }

private:
    static constexpr RobugId kMostBits = RobugId{1} << 27;

    RobugId bitOf(RobugId id) const { return (id - least_) & mask_; }

    RobugId least_ = 0;
    RobugId span_ = 0;
    RobugId mask_ = 0;
    std::vector<std::uint64_t> bits_;
    std::vector<RobugId> sorted_;
};

}  // namespace robugs

#include "core/history/place_list.h"

#include <array>
#include <limits>

#include "core/rules/map.h"

namespace robugs {

static_assert(kMaxSide <= std::numeric_limits<std::int16_t>::max());
static_assert(std::endian::native == std::endian::little);

const Rect PlaceList::kLargestMap{0, 0, kMaxSide, kMaxSide};

PlaceList::PlaceList(std::size_t count) : xs_((count + kBatch - 1) / kBatch * kBatch, -1), ys_(xs_.size(), -1) {}

std::uint64_t PlaceList::sift(std::size_t first, const Rect& region) const {
    const auto isWithin = [](std::int16_t place, int from, int length) {
        return static_cast<unsigned>(static_cast<std::uint16_t>(place - from) < static_cast<std::uint16_t>(length));
    };
    // The compiler makes vector code of this loop.
    std::array<std::uint8_t, kBatch> isInside{};
    for (std::size_t i = 0; i < kBatch; ++i) {
        isInside[i] = static_cast<std::uint8_t>(isWithin(xs_[first + i], region.left, region.width()) &
                                                isWithin(ys_[first + i], region.top, region.height()));
    }
    constexpr std::uint64_t kGatherInTopByte = 0x0102040810204080;
    const auto eights = std::bit_cast<std::array<std::uint64_t, kBatch / 8>>(isInside);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < eights.size(); ++i) bits |= eights[i] * kGatherInTopByte >> 56 << 8 * i;
    return bits;
}

}  // namespace robugs

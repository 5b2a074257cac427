#include "core/rules/map.h"

#include <fmt/format.h>

#include <bit>

#include "core/base/error.h"

namespace robugs {

Map::Map(int width, int height)
    : width_(width), height_(height), rowWords_((static_cast<std::size_t>(width) + 63) / 64) {
    if (width < kMinSide || width > kMaxSide || height < kMinSide || height > kMaxSide)
        throw Error(
            fmt::format("the map is {} by {}; each side must be {} to {} cells", width, height, kMinSide, kMaxSide));
    walls_.resize(rowStart(height));
    food_.resize(rowStart(height));
}

void Map::set(Point p, Cell cell) {
    const std::size_t i = rowStart(p.y) + p.x / 64;
    const std::uint64_t bit = std::uint64_t{1} << p.x % 64;
    walls_[i] = cell == Cell::Wall ? walls_[i] | bit : walls_[i] & ~bit;
    food_[i] = cell == Cell::Food ? food_[i] | bit : food_[i] & ~bit;
}

std::size_t Map::count(Cell cell) const {
    const auto bitsIn = [](const std::vector<std::uint64_t>& words) {
        std::size_t bits = 0;
        for (const std::uint64_t word : words) bits += std::popcount(word);
        return bits;
    };
    if (cell == Cell::Empty) return static_cast<std::size_t>(width_) * height_ - bitsIn(walls_) - bitsIn(food_);
    return bitsIn(cell == Cell::Wall ? walls_ : food_);
}

}  // namespace robugs

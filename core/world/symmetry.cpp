#include "core/world/symmetry.h"

namespace robugs {

Symmetry symmetryOn(Rect map, Symmetry wanted) {
    return wanted == Symmetry::EightFold && map.width() != map.height() ? Symmetry::FourFold : wanted;
}

Rect Reflection::operator()(Rect block) const {
    if (swapsAxes) block = {block.top, block.left, block.bottom, block.right};
    if (flipsAcross) block = {map.right - block.right, block.top, map.right - block.left, block.bottom};
    if (flipsDown) block = {block.left, map.bottom - block.bottom, block.right, map.bottom - block.top};
    return block;
}

Point Reflection::operator()(Point cell) const {
    const Rect image = (*this)(Rect::spanning(cell, cell));
    return {image.left, image.top};
}

Heading Reflection::operator()(Heading heading) const {
    const Point step = (*this)(unitStep(heading)) - (*this)(Point{});
    while (unitStep(heading) != step) heading = turned(heading, 1);
    return heading;
}

std::vector<Reflection> reflectionsOf(Symmetry symmetry, Rect map) {
    symmetry = symmetryOn(map, symmetry);
    const bool mirrorsBothWays = symmetry >= Symmetry::FourFold;
    std::vector<Reflection> all{{map}};
    if (mirrorsBothWays || symmetry == Symmetry::LeftRight) all.push_back({map, true, false});
    if (mirrorsBothWays || symmetry == Symmetry::TopBottom) all.push_back({map, false, true});
    if (mirrorsBothWays || symmetry == Symmetry::HalfTurn) all.push_back({map, true, true});
    if (symmetry == Symmetry::EightFold)
        for (std::size_t i = 0; i < 4; ++i) all.push_back({map, all[i].flipsAcross, all[i].flipsDown, true});
    return all;
}

std::vector<Rect> symmetricBlocks(std::span<const Rect> blocks, Symmetry symmetry, Rect map) {
    std::vector<Rect> images;
    for (const Reflection& reflect : reflectionsOf(symmetry, map))
        for (const Rect block : blocks) images.push_back(reflect(block));
    return images;
}

std::vector<Point> symmetricCells(Point cell, Symmetry symmetry, Rect map) {
    std::vector<Point> images;
    for (const Reflection& reflect : reflectionsOf(symmetry, map))
        if (std::ranges::count(images, reflect(cell)) == 0) images.push_back(reflect(cell));
    return images;
}

}  // namespace robugs

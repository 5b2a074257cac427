#include "core/board/shape.h"

namespace robugs {

PartShape shapeOf(const Part& part) {
    const PartInfo& kind = info(part.kind);
    PartShape shape;
    shape.centre = part.at.value_or(Point{});
    shape.turns = kind.directed ? 0 : static_cast<int>(part.facing);

    const auto place = [&shape](Point offset) {
        for (int turn = 0; turn < shape.turns; ++turn) offset = {-offset.y, offset.x};
        return shape.centre + offset;
    };
    for (int pin = 0; pin < kind.inputs; ++pin)
        shape.inputs.push_back({place({-2, 2 * pin + 1 - kind.inputs}), turned(Heading::West, shape.turns)});
    if (kind.hasOutput()) shape.outputs.push_back({place({2, 0}), turned(Heading::East, shape.turns)});

    shape.body = Rect::spanning(place({-2, -1}), place({2, 1}));
    const bool pinsAboveAndBelow = shape.turns % 2 == 1;
    const Point captionStart = shape.centre + (pinsAboveAndBelow ? Point{2, 0} : Point{-2, 2});
    shape.caption = Rect::spanning(captionStart, captionStart + Point{4, 0});
    return shape;
}

}  // namespace robugs

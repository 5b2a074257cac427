#include "core/board/shape.h"

namespace robugs {

namespace {

constexpr int kChipHalfWidth = 4;

PartShape chipShape(Point centre, const Pinout& pinout) {
    PartShape shape;
    shape.centre = centre;
    shape.isBox = true;
    const int inputs = static_cast<int>(pinout.inputs.size());
    const int outputs = static_cast<int>(pinout.outputs.size());
    for (int pin = 0; pin < inputs; ++pin)
        shape.inputs.push_back({centre + Point{-kChipHalfWidth, 2 * pin + 1 - inputs}, Heading::West});
    for (int pin = 0; pin < outputs; ++pin)
        shape.outputs.push_back({centre + Point{kChipHalfWidth, 2 * pin + 1 - outputs}, Heading::East});
    const int rows = std::max({inputs, outputs, 1});
    // The extra row at the top is for its title.
    shape.body = Rect::spanning(centre + Point{-kChipHalfWidth, -rows - 1}, centre + Point{kChipHalfWidth, rows});
    shape.caption = Rect::spanning(centre + Point{-2, rows + 1}, centre + Point{2, rows + 1});
    return shape;
}

}  // namespace

void addFootprint(std::vector<Point>& centres, const Part& part, const ChipTable& chips) {
    if (part.kind != PartKind::Chip) {
        const Point centre = part.at.value_or(Point{});
        centres.push_back(centre);
        if (const int further = part.width / 2 - 1; further > 0)
            centres.insert(centres.end(), {centre - Point{0, further}, centre + Point{0, further}});
        return;
    }
    constexpr int kReach = kPartPitch / 2;
    const Rect body = shapeOf(part, chips).body;
    const int last = body.bottom - kReach;
    for (int y = body.top + kReach; y < last + kPartPitch; y += kPartPitch)
        for (const int x : {body.left + kReach, body.right - 1 - kReach}) centres.push_back({x, std::min(y, last)});
}

PartShape shapeOf(const Part& part, const ChipTable& chips) {
    if (part.kind == PartKind::Chip) {
        const auto chip = chips.find(part.chip);
        return chipShape(part.at.value_or(Point{}), chip == chips.end() ? Pinout{} : pinoutOf(*chip->second));
    }
    const PartInfo& kind = info(part.kind);
    PartShape shape;
    shape.centre = part.at.value_or(Point{});
    shape.turns = kind.directed || part.width > 3 ? 0 : static_cast<int>(part.facing);

    const auto place = [&shape](Point offset) {
        for (int turn = 0; turn < shape.turns; ++turn) offset = {-offset.y, offset.x};
        return shape.centre + offset;
    };
    const int inputs = part.inputCount();
    const int reach = std::max(inputs / 2, 1);
    for (int pin = 0; pin < inputs; ++pin) {
        const int row = pin - inputs / 2;
        // An even number leaves out the middle row.
        shape.inputs.push_back(
            {place({-2, inputs % 2 == 0 && row >= 0 ? row + 1 : row}), turned(Heading::West, shape.turns)});
    }
    if (kind.hasOutput()) shape.outputs.push_back({place({2, 0}), turned(Heading::East, shape.turns)});

    shape.body = Rect::spanning(place({-2, -reach}), place({2, reach}));
    const bool pinsAboveAndBelow = shape.turns % 2 == 1;
    const Point captionStart = shape.centre + (pinsAboveAndBelow ? Point{2, 0} : Point{-2, reach + 1});
    shape.caption = Rect::spanning(captionStart, captionStart + Point{4, 0});
    return shape;
}

}  // namespace robugs

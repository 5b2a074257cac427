#include "web/engine/board_view.h"

#include <fmt/format.h>

#include "core/analysis/nodes.h"
#include "core/board/automatic_name.h"
#include "core/board/board_signals.h"
#include "core/board/notes.h"
#include "web/engine/markup.h"

namespace robugs::web {
namespace {

constexpr int kGrid = 16;
/// More would take minutes to lay out and draw.
constexpr std::size_t kMostPartsShown = 3000;

Point pixelAt(Point at) {
    return {at.x * kGrid, at.y * kGrid};
}

Point inwardOf(PinPlace pin, int pixels) {
    const Point step = unitStep(pin.outward);
    return pixelAt(pin.at) - Point{step.x * pixels, step.y * pixels};
}

std::string svgText(Point at, std::string_view style, std::string_view text) {
    return fmt::format(R"(<text x="{}" y="{}" class="{}">{}</text>)", at.x, at.y, style, markupText(text));
}

std::string svgBox(Point corner, Point size, std::string_view style) {
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="5" class="{}"/>)", corner.x, corner.y, size.x,
                       size.y, style);
}

std::string svgRing(Point at, std::string_view style) {
    return fmt::format(R"(<circle cx="{}" cy="{}" r="4" class="{}"/>)", at.x, at.y, style);
}

std::string svgLine(const std::vector<Point>& corners) {
    std::string points;
    for (const Point corner : corners) points += fmt::format("{},{} ", corner.x, corner.y);
    return fmt::format(R"(<polyline points="{}"/>)", points);
}

std::string svgSignal(int signal, const std::string& content) {
    return fmt::format(R"(<g data-signal="{}">{}</g>)", signal, content);
}

std::string svgSymbol(std::string_view name, std::string_view style, Point shift = {}, int quarters = 0) {
    return fmt::format(
        R"svg(<use href="#parts-{}" class="{}" x="-32" y="-32" width="64" height="64" transform="translate({} {})rotate({})"/>)svg",
        name, style, shift.x, shift.y, 90 * quarters);
}

std::string noteSvg(const Note& note) {
    const Rect area = noteArea(note);
    const Point corner = pixelAt({area.left, area.top});
    std::string svg = svgBox(corner, pixelAt({area.width() - 1, area.height() - 1}), note.isFrame() ? "frame" : "note");
    if (note.isFrame()) return svg + svgText(corner + Point{12, 25}, "frame start", note.text);
    Point baseline = corner + Point{8, 4};
    for (const std::string& line : noteLines(note.text))
        svg += svgText(baseline = baseline + Point{0, kGrid}, "start", line);
    return svg;
}

std::string wireSvg(const Board& board, const Wire& wire) {
    if (wire.path.empty()) {
        const PinPlace pin = board.end(wire);
        const std::string source = captionOfSource(board.circuit(), board.sourceName(board.output(wire)));
        return svgText(inwardOf(pin, -4) + Point{0, 3}, pin.outward == Heading::East ? "tag start" : "tag end", source);
    }
    std::vector<Point> corners;
    for (const Point corner : wire.path) corners.push_back(pixelAt(corner));
    return svgLine(corners) + (wire.startsAtJunction ? svgRing(corners.front(), "junction") : "");
}

std::string leadsSvg(const Board& board, const BoardPart& part) {
    constexpr int kLead = 19;
    std::string svg;
    for (std::size_t i = 0; const PinPlace pin : part.shape.inputs) {
        const bool endsAtBar = part.part->width > 3 && std::abs(pin.at.y - part.shape.centre.y) > 1;
        svg += svgSignal(board.signalNamed(part.part->input(i++)).value_or(-1),
                         svgLine({pixelAt(pin.at), inwardOf(pin, endsAtBar ? 10 : kLead)}));
    }
    for (int signal = part.signal; const PinPlace pin : part.shape.outputs)
        svg += svgSignal(signal++, svgLine({pixelAt(pin.at), inwardOf(pin, kLead)}));
    return svg;
}

std::string symbolSvg(const BoardPart& placed) {
    const Part& part = *placed.part;
    const PartInfo& kind = info(part.kind);
    const Point centre = pixelAt(placed.shape.centre);
    const Facing facing = part.width > 3 ? Facing::Front : part.facing;
    const bool isDetector = kind.role == PartRole::Detector;
    const bool isOnTile = isDetector || kind.role == PartRole::Effector;
    std::string svg = svgSignal(placed.signal, svgBox(centre - Point{28, 27}, {56, 53}, "glow"));
    if (isOnTile) svg += svgSymbol(isDetector ? "detector_tile" : "effector_tile", "", centre);
    // A small robug, always head up, makes way for the device on one of its sides.
    const Point side = unitStep(pointing(Heading::North, facing));
    if (kind.directed)
        svg += svgSymbol("robug", isDetector ? "detector" : "effector", centre - Point{side.x * 9, side.y * 9});
    const bool turns = kind.directed || kind.role == PartRole::Gate;
    svg += svgSymbol(kind.word, isOnTile ? "device" : "", centre, turns ? static_cast<int>(facing) : 0);
    const std::vector<PinPlace>& inputs = placed.shape.inputs;
    if (part.width > 3)
        svg += svgLine({inwardOf(inputs.front(), 10) - Point{0, 4}, inwardOf(inputs.back(), 10) + Point{0, 4}});
    for (std::size_t pin = 0; pin < inputs.size(); ++pin)
        if (part.isInverted(pin)) svg += svgRing(inwardOf(inputs[pin], 6), "bubble");
    return svg;
}

std::string chipSvg(const BoardPart& part) {
    const Rect body = part.shape.body;
    const Point corner = pixelAt({body.left, body.top}) + Point{12, 2};
    const Point size = pixelAt({body.width() - 1, body.height() - 1}) - Point{24, 5};
    std::string svg =
        svgBox(corner, size, "chip") + svgBox(corner, {size.x, 18}, "header") +
        svgText(corner + Point{size.x / 2, 13}, "header", part.chip->name.empty() ? part.part->chip : part.chip->name);
    for (std::size_t i = 0; const PinPlace pin : part.shape.inputs)
        svg +=
            svgText({corner.x + 5, pin.at.y * kGrid + 3}, "pin start", pinTitle(*part.chip, part.pinout.inputs[i++]));
    for (std::size_t i = 0; const PinPlace pin : part.shape.outputs)
        svg += svgText({corner.x + size.x - 5, pin.at.y * kGrid + 3}, "pin end",
                       pinTitle(*part.chip, part.pinout.outputs[i++]));
    return svg;
}

std::string captionSvg(const Board& board, const BoardPart& part) {
    const PartShape& shape = part.shape;
    const PartRole role = info(part.part->kind).role;
    const bool isAutomatic = hasAutomaticName(part.name, *part.part);
    if (isAutomatic && (role == PartRole::Gate || role == PartRole::Chip)) return {};
    const std::string caption = isAutomatic ? kindTitle(*part.part) : captionOf(board.circuit(), part.name);
    const Point centre = pixelAt(shape.centre);
    if (shape.isBox) return svgText({centre.x, (shape.body.bottom - 1) * kGrid + 10}, "", caption);
    if (part.part->width > 3) return svgText({centre.x, shape.caption.top * kGrid + 2}, "", caption);
    if (shape.turns % 2 == 1) return svgText(centre + Point{28, 3}, "start", caption);
    const bool needsKind = !isAutomatic && (role == PartRole::Detector || role == PartRole::Effector);
    return svgText(centre + Point{0, 35}, "", caption) +
           (needsKind ? svgText(centre + Point{0, 46}, "kind", kindTitle(*part.part)) : "");
}

}  // namespace

BoardView::BoardView(const Design& design) {
    const std::size_t parts = design.circuit().parts.size();
    if (parts == 0 || parts > kMostPartsShown) {
        svg_ = svgText({}, "", parts == 0 ? "It has no parts." : "It has too many parts to draw here.");
        return;
    }
    const Board board(design.circuit());
    nodes_ = nodesOfSignals(board, design.netlist());
    for (const Note& note : board.circuit().notes) svg_ += noteSvg(note);
    for (const Wire& wire : board.wires()) svg_ += svgSignal(board.signalOf(wire), wireSvg(board, wire));
    for (const BoardPart& part : board.parts())
        svg_ +=
            leadsSvg(board, part) + (part.chip != nullptr ? chipSvg(part) : symbolSvg(part)) + captionSvg(board, part);
}

std::string BoardView::levels(const std::vector<bool>& values) const {
    std::string digits;
    if (values.empty()) return digits;
    for (const bool isHigh : valuesOfNodes(nodes_, values)) digits += isHigh ? '1' : '0';
    return digits;
}

}  // namespace robugs::web

#include "circuits/render/board_painter.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <cmath>

#include "circuits/render/board_captions.h"
#include "circuits/render/board_space.h"
#include "circuits/understanding/board_emphasis.h"
#include "core/analysis/nodes.h"
#include "core/board/frames.h"
#include "core/board/notes.h"
#include "core/board/trunk.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr double kLeastScaleForSymbols = 0.14;

QPolygonF polylineOf(const std::vector<Point>& corners) {
    QPolygonF line;
    for (const Point corner : corners) line << toBoard(corner);
    return line;
}

QPointF outwardOf(PinPlace pin, double pixels) {
    return toBoard(pin.at) + toBoard(unitStep(pin.outward)) * (pixels / kGridStep);
}

}  // namespace

QRectF highlightAreaOf(const PartShape& shape) {
    if (shape.isBox) return chipBoxOf(shape).adjusted(-16, -5, 16, 24);
    const double further = std::max(static_cast<int>(shape.inputs.size()) / 2 - 1, 0) * kGridStep;
    return QRectF(-35, -28 - further, 70, 77 + 2 * further).translated(toBoard(shape.centre));
}

BoardPainter::BoardPainter(QPainter& painter, PartArt& art, Medium medium)
    : painter_(painter),
      art_(art),
      colours_(art.colours()),
      medium_(medium),
      scale_(painter.worldTransform().m11()),
      captionFont_(boardFont(11)),
      smallFont_(boardFont(9)) {
    painter_.setRenderHint(QPainter::Antialiasing, scale_ >= kLeastScaleForSymbols);
}

void BoardPainter::paintBoard(const Board& board, const QRectF& visible, const std::vector<bool>& lit) {
    const Point first = nearestGridPoint(visible.topLeft()) - Point{8, 4};
    const Rect near = Rect::spanning(first, nearestGridPoint(visible.bottomRight()) + Point{4, 4});
    const auto isNear = [near](Rect area) {
        return area.right > near.left && area.left < near.right && area.bottom > near.top && area.top < near.bottom;
    };
    const bool showsText = scale_ >= kLeastScaleForText;

    for (const Note& note : board.circuit().notes)
        if (visible.intersects(toBoard(noteArea(note), 0))) paintNote(note);

    std::vector<const BoardPart*> shown;
    for (const BoardPart& part : board.parts())
        if (isNear(part.shape.body)) shown.push_back(&part);
    paintWorths(shown, &BoardPainter::paintWorthTint);
    if (emphasis_ != nullptr && emphasis_->why) paintResponsibleWays(board, lit);
    std::vector<bool> feedsSomething(board.signalCount());
    std::vector<bool> isLinked(board.signalCount());
    for (const Wire& wire : board.wires()) {
        feedsSomething[board.signalOf(wire)] = true;
        isLinked[board.signalOf(wire)] = isLinked[board.signalOf(wire)] || wire.isLink;
        if (wire.path.empty() && !wire.isLink && !showsText) continue;
        if (isNear(board.extent(wire))) paintWire(board, wire, levelOf(board.signalOf(wire), lit));
    }

    if (scale_ < kLeastScaleForSymbols) {
        painter_.setOpacity(1);
        paintSpecks(shown);
        return;
    }
    CaptionPainter captions(painter_, colours_, board, shown, medium_ == Medium::Vectors);
    for (const BoardPart* part : shown) {
        if (emphasis_ != nullptr) painter_.setOpacity(emphasis_->opacityOf(part->name));
        for (std::size_t pin = 0; pin < part->shape.inputs.size(); ++pin) {
            const std::optional<int> source = board.signalNamed(part->part->input(pin));
            const PinPlace place = part->shape.inputs[pin];
            const bool endsAtBar = part->part->width > 3 && std::abs(place.at.y - part->shape.centre.y) > 1;
            paintLead(place, levelOf(source, lit), source.has_value(), endsAtBar ? 10 : 19);
        }
        for (int pin = 0; pin < std::ssize(part->shape.outputs); ++pin) {
            const Level level = levelOf(part->signal + pin, lit);
            paintLead(part->shape.outputs[pin], level, feedsSomething[part->signal + pin]);
            if (isLinked[part->signal + pin]) paintLinkFlag(part->shape.outputs[pin], level);
        }
        if (part->chip != nullptr)
            paintChip(*part);
        else
            paintSymbol(*part->part, part->shape, levelOf(part->signal, lit));
        captions.paint(*part);
    }
    paintWorths(shown, &BoardPainter::paintWorthBadge);
}

void BoardPainter::paintGrid(const QRectF& visible) {
    if (scale_ < 0.7) return;
    const Point first = nearestGridPoint(visible.topLeft());
    const Point last = nearestGridPoint(visible.bottomRight());
    const double side = 1.5 / scale_;
    QList<QRectF> dots;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            dots << QRectF(x * kGridStep - side / 2, y * kGridStep - side / 2, side, side);
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colours_.grid);
    painter_.drawRects(dots);
    painter_.restore();
}

void BoardPainter::paintLoosePart(const Part& part, const ChipTable& chips) {
    const PartShape shape = shapeOf(part, chips);
    for (const PinSide side : {PinSide::Input, PinSide::Output})
        for (const PinPlace pin : shape.pins(side)) paintLead(pin, Level::Unknown, false);
    if (const auto chip = chips.find(part.chip); chip != chips.end())
        paintChip({.part = &part, .shape = shape, .chip = chip->second.get(), .pinout = pinoutOf(*chip->second)});
    else
        paintSymbol(part, shape, Level::Unknown);
}

void BoardPainter::paintPartHighlight(const PartShape& shape) {
    painter_.setPen(QPen(colours_.accent, 0));
    painter_.setBrush(tint(40));
    painter_.drawRoundedRect(highlightAreaOf(shape), 7, 7);
}

void BoardPainter::paintWireHighlight(const Board& board, const Wire& wire) {
    painter_.setPen(highlightPen());
    if (wire.path.empty())
        painter_.drawLine(toBoard(board.start(wire).at), toBoard(board.end(wire).at));
    else
        painter_.drawPolyline(polylineOf(wire.path));
}

void BoardPainter::paintFrame(const Note& frame) {
    constexpr double kTitlePixels = 17;
    constexpr double kTitleOnScreen = 14;
    constexpr double kLeastTitleOnScreen = 9;
    const QRectF area = toBoard(noteArea(frame), 0);
    painter_.setPen(QPen(faded(colours_.chip, 130), std::max(1.5, 1 / scale_)));
    painter_.setBrush(faded(colours_.chip, 14));
    painter_.drawRoundedRect(area, 10, 10);
    painter_.drawLine(area.bottomRight() - QPointF(20, 6), area.bottomRight() - QPointF(6, 20));

    // Zoomed out, the title keeps its size on the screen for as long as it fits.
    QFont font = boardFont(static_cast<int>(kTitlePixels));
    font.setBold(true);
    const QFontMetricsF metrics(font);
    const QString title = captionText(frame.text);
    const double room = area.width() - 24;
    const double wanted = medium_ == Medium::Vectors ? 2 : std::max(1.0, kTitleOnScreen / kTitlePixels / scale_);
    const double least = std::min(wanted, kLeastTitleOnScreen / kTitlePixels / scale_);
    const double growth = std::clamp(room / (metrics.horizontalAdvance(title) + 1), least, wanted);
    const QTransform world = painter_.worldTransform();
    painter_.translate(area.left() + 12, area.top() + std::min(8 + kTitlePixels * growth, kFrameTitleRows * kGridStep));
    painter_.scale(growth, growth);
    painter_.setFont(font);
    painter_.setPen(colours_.chip);
    painter_.drawText(QPointF(), metrics.elidedText(title, Qt::ElideRight, room / growth));
    painter_.setWorldTransform(world);
}

void BoardPainter::paintNote(const Note& note) {
    if (note.isFrame()) {
        paintFrame(note);
        return;
    }
    constexpr double kPadding = kGridStep / 2;
    const QRectF sheet = toBoard(noteArea(note), 0);
    painter_.setPen(QPen(colours_.noteEdge, 1));
    painter_.setBrush(colours_.note);
    painter_.drawRoundedRect(sheet, 4, 4);
    if (scale_ < kLeastScaleForText) return;
    painter_.setFont(captionFont_);
    painter_.setPen(colours_.text);
    const QTransform world = painter_.worldTransform();
    const double room = sheet.width() - 2 * kPadding;
    QPointF baseline = sheet.topLeft() + QPointF(kPadding, kPadding + 12);
    for (const std::string& line : noteLines(note.text)) {
        const QString text = drawableText(toQString(line));
        // The sheet's size knows no font, so a line of wide letters is squeezed into it.
        painter_.translate(baseline);
        painter_.scale(room / std::max(room, QFontMetricsF(captionFont_).horizontalAdvance(text)), 1);
        painter_.drawText(QPointF(), text);
        painter_.setWorldTransform(world);
        baseline.ry() += kGridStep;
    }
}

void BoardPainter::paintNoteHighlight(const Note& note) {
    painter_.setPen(QPen(colours_.accent, 0));
    painter_.setBrush(tint(note.isFrame() ? 24 : 90));
    painter_.drawRoundedRect(toBoard(noteArea(note), 3), 7, 7);
}

void BoardPainter::paintFocusFrame(const QRectF& area) {
    painter_.setPen(QPen(colours_.accent, std::max(2.2, 2 / scale_)));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(area, 7, 7);
}

void BoardPainter::paintPinDot(Point at) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colours_.accent);
    painter_.drawEllipse(toBoard(at), 5.5, 5.5);
}

void BoardPainter::paintPinRing(Point at) {
    painter_.setPen(QPen(colours_.accent, 2));
    painter_.setBrush(tint(60));
    painter_.drawEllipse(toBoard(at), 7, 7);
}

void BoardPainter::paintLooseWire(PinPlace from, QPointF to) {
    const QPointF start = toBoard(from.at);
    const double middle = (start.x() + to.x()) / 2;
    painter_.setPen(QPen(colours_.accent, 2, Qt::DashLine));
    painter_.drawPolyline(QPolygonF({start, {middle, start.y()}, {middle, to.y()}, to}));
}

void BoardPainter::paintSelectionBox(const QRectF& box) {
    painter_.setPen(QPen(colours_.accent, 0, Qt::DashLine));
    painter_.setBrush(tint(25));
    painter_.drawRect(box);
}

BoardPainter::Level BoardPainter::levelOf(std::optional<int> signal, const std::vector<bool>& lit) {
    if (lit.empty()) return Level::Unknown;
    return signal && *signal < std::ssize(lit) && lit[*signal] ? Level::High : Level::Low;
}

QPen BoardPainter::highlightPen() const {
    return {tint(100), 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen BoardPainter::wirePen(Level level) const {
    QColor colour = colours_.wire;
    if (level != Level::Unknown) colour = level == Level::High ? colours_.litWire : colours_.idleWire;
    const double width = level == Level::High ? 4 : 1.8;
    // Qt draws hairlines many times faster than thin wide lines.
    const bool hairline = medium_ == Medium::Screen && width * scale_ < 1;
    return {colour, hairline ? 0 : width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void BoardPainter::paintResponsibleWays(const Board& board, const std::vector<bool>& lit) {
    constexpr int kMostTrunksToTrace = 200;
    int traced = 0;
    std::map<int, QPainterPath> nets;  // by signal, so that a shared trunk is tinted once
    for (const Wire& wire : board.wires()) {
        if (!emphasis_->isResponsible(board.parts()[wire.sink].name, wire.pin)) continue;
        const bool isTraced = wire.startsAtJunction && ++traced <= kMostTrunksToTrace;
        if (wire.path.empty())
            paintWireHighlight(board, wire);
        else
            nets[board.signalOf(wire)].addPolygon(polylineOf(isTraced ? wayFromOutput(board, wire) : wire.path));
    }
    for (const auto& [signal, ways] : nets) {
        painter_.strokePath(ways, highlightPen());
        painter_.strokePath(ways, wirePen(levelOf(signal, lit)));
    }
}

void BoardPainter::paintWorths(std::span<const BoardPart* const> parts,
                               void (BoardPainter::*paint)(const PartShape&, const PartWorth&)) {
    for (const BoardPart* part : parts) {
        const PartWorth* worth = emphasis_ == nullptr ? nullptr : emphasis_->worthOf(part->name);
        if (worth == nullptr) continue;
        painter_.setOpacity(emphasis_->opacityOf(part->name));
        (this->*paint)(part->shape, *worth);
    }
    painter_.setOpacity(1);
}

void BoardPainter::paintWorthTint(const PartShape& shape, const PartWorth& worth) {
    if (worth.verdict != Difference::Verdict::Worse && worth.verdict != Difference::Verdict::Better) return;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(faded(colourOf(worth.verdict, colours_), 24 + static_cast<int>(66 * worth.weight)));
    painter_.drawRoundedRect(highlightAreaOf(shape), 9, 9);
}

void BoardPainter::paintWorthBadge(const PartShape& shape, const PartWorth& worth) {
    constexpr double kLeastBadgeScale = 0.9;
    constexpr double kMostBadgeGrowth = 2.6;
    const double growth = std::max(1.0, kLeastBadgeScale / scale_);
    if (growth > kMostBadgeGrowth) return;
    QFont font = captionFont_;
    font.setBold(true);
    const double width = QFontMetricsF(font).horizontalAdvance(worth.badge) + 8;
    const QRectF badge(-width / 2, -7, width, 14);
    const QRectF area = highlightAreaOf(shape);
    const QTransform world = painter_.worldTransform();
    painter_.translate(area.center().x(), area.top());
    painter_.scale(growth, growth);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colourOf(worth.verdict, colours_));
    painter_.drawRoundedRect(badge, 7, 7);
    painter_.setFont(font);
    painter_.setPen(colours_.board);
    painter_.drawText(badge, Qt::AlignCenter, worth.badge);
    painter_.setWorldTransform(world);
}

void BoardPainter::paintWire(const Board& board, const Wire& wire, Level level) {
    if (const BoardPart& sink = board.parts()[wire.sink]; emphasis_ != nullptr)
        painter_.setOpacity(emphasis_->opacityOf(sourcePart(sink.part->input(wire.pin)), sink.name, wire.pin));
    if (wire.path.empty()) {
        paintTag(board, wire, level);
        return;
    }
    const QPen pen = wirePen(level);
    painter_.setPen(pen);
    painter_.drawPolyline(polylineOf(wire.path));
    if (!wire.startsAtJunction || scale_ < kLeastScaleForSymbols) return;
    const double radius = level == Level::High ? 5 : 3.8;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(pen.color());
    painter_.drawEllipse(toBoard(wire.path.front()), radius, radius);
}

void BoardPainter::paintTag(const Board& board, const Wire& wire, Level level) {
    const PinPlace pin = board.end(wire);
    const QFontMetricsF metrics(smallFont_);
    const QString name =
        metrics.elidedText(captionText(captionOfSource(board.circuit(), board.sourceName(board.output(wire)))),
                           Qt::ElideRight, wire.tagLength() * kGridStep - 10);
    const double width = metrics.horizontalAdvance(name) + 8;
    painter_.save();
    painter_.translate(outwardOf(pin, width / 2));
    if (unitStep(pin.outward).x == 0) painter_.rotate(-90);
    const QRectF tag(-width / 2, -6.5, width, 13);
    painter_.setPen(QPen(wirePen(level).color(), level == Level::High ? 2.5 : 1));
    painter_.setBrush(colours_.board);
    painter_.drawRoundedRect(tag, 6, 6);
    painter_.setFont(smallFont_);
    painter_.setPen(colours_.text);
    if (scale_ >= kLeastScaleForText) painter_.drawText(tag, Qt::AlignCenter, name);
    painter_.restore();
}

void BoardPainter::paintLinkFlag(PinPlace output, Level level) {
    const QPointF across = toBoard(unitStep(turned(output.outward, 1))) * (5.5 / kGridStep);
    painter_.setPen(QPen(wirePen(level).color(), 1.5));
    painter_.setBrush(colours_.board);
    painter_.drawPolygon(
        QPolygonF({outwardOf(output, -1) + across, outwardOf(output, -1) - across, outwardOf(output, 9)}));
}

void BoardPainter::paintInputMarks(const Part& part, const PartShape& shape) {
    painter_.setPen(QPen(colours_.outline, 1.8));
    painter_.setBrush(colours_.board);
    if (part.width > 3) {
        for (const PinPlace end : {shape.inputs.front(), shape.inputs.back()}) {
            const double side = end.at.y < shape.centre.y ? -1 : 1;
            painter_.drawLine(toBoard(shape.centre) + QPointF(-22, 21 * side),
                              outwardOf(end, -10) + QPointF(0, 4 * side));
        }
    }
    for (std::size_t pin = 0; pin < shape.inputs.size(); ++pin)
        if (part.isInverted(pin)) painter_.drawEllipse(outwardOf(shape.inputs[pin], -5.5), 4.2, 4.2);
}

void BoardPainter::paintLead(PinPlace pin, Level level, bool wired, double length) {
    painter_.setPen(wirePen(level));
    painter_.drawLine(toBoard(pin.at), outwardOf(pin, -length));
    if (wired) return;
    painter_.setPen(QPen(painter_.pen().color(), 1.5));
    painter_.setBrush(colours_.board);
    painter_.drawEllipse(toBoard(pin.at), 3, 3);
}

void BoardPainter::paintSymbol(const Part& part, const PartShape& shape, Level level) {
    const QTransform world = painter_.worldTransform();
    painter_.translate(toBoard(shape.centre));
    if (level == Level::High) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(faded(colours_.litWire, 110));
        painter_.drawRoundedRect(QRectF(-28, -27, 56, 53), 11, 11);
    }
    const Facing facing = part.width > 3 ? Facing::Front : part.facing;
    if (medium_ == Medium::Screen)
        art_.stamp(painter_, part.kind, facing);
    else
        art_.paint(painter_, part.kind, facing);
    painter_.setWorldTransform(world);
    if (!part.isPlain()) paintInputMarks(part, shape);
}

void BoardPainter::paintChip(const BoardPart& part) {
    const QRectF box = chipBoxOf(part.shape);
    const QRectF header(box.topLeft(), QSizeF(box.width(), 18));
    painter_.setPen(QPen(colours_.chip, 1.8));
    painter_.setBrush(colours_.board);
    painter_.drawRoundedRect(box, 5, 5);
    painter_.setBrush(colours_.chip);
    painter_.drawRoundedRect(header, 5, 5);
    painter_.fillRect(header.adjusted(0, 9, 0, 1), colours_.chip);
    if (scale_ < kLeastScaleForText) return;

    const auto write = [this](std::string_view text, const QRectF& area, Qt::Alignment side) {
        painter_.drawText(area, static_cast<int>(side | Qt::AlignVCenter),
                          QFontMetricsF(painter_.font()).elidedText(captionText(text), Qt::ElideMiddle, area.width()));
    };
    painter_.setFont(captionFont_);
    painter_.setPen(colours_.board);
    write(part.chip->name.empty() ? part.part->chip : part.chip->name, header.adjusted(3, 0, -3, 0), Qt::AlignHCenter);
    painter_.setFont(boardFont(10));
    painter_.setPen(colours_.text);
    for (const PinSide side : {PinSide::Input, PinSide::Output}) {
        const bool isInput = side == PinSide::Input;
        const std::vector<std::string>& names = isInput ? part.pinout.inputs : part.pinout.outputs;
        const std::vector<PinPlace>& opposite = isInput ? part.shape.outputs : part.shape.inputs;
        for (std::size_t pin = 0; pin < names.size(); ++pin) {
            const int row = part.shape.pins(side)[pin].at.y;
            const bool sharesRow =
                std::ranges::binary_search(opposite, row, {}, [](PinPlace other) { return other.at.y; });
            const double width = sharesRow ? box.width() / 2 - 6 : box.width() - 10;
            write(pinTitle(*part.chip, names[pin]),
                  {isInput ? box.left() + 5 : box.right() - 5 - width, row * kGridStep - 8, width, 16},
                  isInput ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
}

void BoardPainter::paintSpecks(std::span<const BoardPart* const> parts) {
    const double side = std::max(2.5 * kGridStep, 1 / scale_);
    for (const BoardPart* part : parts)
        painter_.fillRect(QRectF(toBoard(part->shape.centre) - QPointF(side, side) / 2, QSizeF(side, side)),
                          colours_.ofRole(info(part->part->kind).role));
}

QColor BoardPainter::tint(int alpha) const {
    return faded(colours_.accent, alpha);
}

}  // namespace robugs

#include "playfields/view/field_cursor.h"

#include <QKeyEvent>
#include <QPainter>
#include <QWidget>

#include "playfields/render/colours.h"
#include "playfields/tools/field_toolbox.h"
#include "playfields/view/field_camera.h"
#include "ui/keys.h"
#include "ui/text.h"

namespace robugs {

FieldCursor::FieldCursor(FieldContext context, FieldCamera& camera, FieldToolbox& tools, QWidget& canvas)
    : context_(context), camera_(camera), tools_(tools), canvas_(canvas) {
    connect(&tools, &FieldToolbox::currentChanged, this, [this] {
        // A drag that has picked a robug up goes on; one whose tool was changed by a key does not.
        if (context_.hand.carried() == nullptr && dragging_ != &tools_.current()) cancelDrag();
    });
}

void FieldCursor::show(Point cell) {
    const Rect world = camera_.viewport().world();
    cell = {std::clamp(cell.x, world.left, world.right - 1), std::clamp(cell.y, world.top, world.bottom - 1)};
    cell_ = cell;
    if (!QRectF(canvas_.rect()).contains(camera_.viewport().pixelsOf(cell).center()))
        camera_.setCentre({cell.x + 0.5, cell.y + 0.5});
    const QString description = tr("Cell %1, %2: %3.").arg(cell.x).arg(cell.y).arg(contents());
    canvas_.setAccessibleDescription(description);
    canvas_.update();
    Q_EMIT moved(description + "  " + tr("Arrows move, Enter clicks, Shift and arrows drag; Escape ends."));
}

void FieldCursor::hide() {
    if (!cell_) return;
    cancelDrag();
    cell_.reset();
    canvas_.update();
}

bool FieldCursor::handleKey(const QKeyEvent& key, Point start) {
    constexpr int kLongStep = 8;
    const bool isActive = cell_ || context_.hand.carried() != nullptr;
    if (const std::optional<Point> way = arrowKeyStep(key.key()); way && isActive) {
        if (!cell_) show(start);
        const int cells = key.modifiers().testFlag(Qt::ControlModifier) ? kLongStep : 1;
        step({way->x * cells, way->y * cells}, key.modifiers().testFlag(Qt::ShiftModifier));
    } else if (isEnterKey(key.key())) {
        if (!cell_) show(start);
        if (isActive) step({}, true);
        finishDrag();
    } else if (key.key() == Qt::Key_Escape && cell_) {
        hide();
    } else {
        return false;
    }
    return true;
}

void FieldCursor::finishDrag() {
    if (FieldTool* tool = std::exchange(dragging_, nullptr)) tool->release(pointer(Qt::LeftButton));
}

void FieldCursor::cancelDrag() {
    if (FieldTool* tool = std::exchange(dragging_, nullptr)) tool->cancel();
}

void FieldCursor::paint(QPainter& painter) const {
    if (!cell_) return;
    const Viewport& viewport = camera_.viewport();
    painter.save();
    tools_.current().paint(painter, viewport, pointer(dragging_ != nullptr ? Qt::LeftButton : Qt::NoButton));
    painter.restore();
    constexpr double kLeastSide = 14;
    const double side = std::max(viewport.zoom() + 4, kLeastSide);
    QRectF frame(0, 0, side, side);
    frame.moveCenter(viewport.pixelsOf(*cell_).center());
    painter.setPen(QPen(QColor(Scenery::themed().selection), 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame, 3, 3);
}

void FieldCursor::step(Point by, bool drags) {
    if (!drags) {
        finishDrag();
    } else if (dragging_ == nullptr) {
        FieldTool& tool = tools_.current();
        tool.press(pointer(Qt::LeftButton));
        dragging_ = &tool;
    }
    if (by != Point{}) show(cell_.value_or(Point{}) + by);
    if (dragging_ != nullptr) dragging_->move(pointer(Qt::LeftButton));
}

FieldPointer FieldCursor::pointer(Qt::MouseButton button) const {
    const Viewport& viewport = camera_.viewport();
    const Point cell = cell_.value_or(Point{});
    const QPointF place(cell.x + 0.5, cell.y + 0.5);
    return {.place = place,
            .cell = cell,
            .onScreen = canvas_.mapToGlobal(viewport.pixelAt(place).toPoint()),
            .zoom = viewport.zoom(),
            .button = button};
}

QString FieldCursor::contents() const {
    const Playfield& playfield = context_.document.playfield();
    const Point cell = cell_.value_or(Point{});
    if (const Robug* robug = context_.document.index().robugAt(cell))
        return tr("robug %1 %2")
            .arg(robug->id)
            .arg(toQString(playfield.designOf(*robug).circuit().name).left(80))
            .simplified();
    const Cell ground = playfield.map.contains(cell) ? playfield.map.at(cell) : Cell::Empty;
    if (std::ranges::count(playfield.arena.locations, cell, &VictoryLocation::at) > 0) return tr("victory location");
    const Plot plot = playfield.arena.ground.at(cell);
    QStringList things;
    if (ground != Cell::Empty) things << (ground == Cell::Wall ? tr("wall") : tr("food"));
    if (ground == Cell::Empty && plot.terrain != Terrain::Open) things << translated(info(plot.terrain).title);
    if (plot.soil != Soil::Plain) things << (plot.soil == Soil::Fertile ? tr("fertile ground") : tr("pasture"));
    if (includes(playfield.marks.at(cell), Mark::A)) things << tr("mark A");
    if (includes(playfield.marks.at(cell), Mark::B)) things << tr("mark B");
    return things.isEmpty() ? tr("empty") : things.join(", ");
}

}  // namespace robugs

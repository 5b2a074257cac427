#include "playfields/tools/robug_select_tool.h"

#include <QApplication>
#include <QPainter>
#include <cmath>
#include <utility>

#include "playfields/render/colours.h"
#include "playfields/transport.h"
#include "ui/painting.h"

namespace robugs {
namespace {

/// How far from its middle a click still finds a robug, in cells. A running one is drawn between two cells.
constexpr double kReachWhilePaused = 0.71;
constexpr double kReachWhileRunning = 1.4;
constexpr double kReachInPixels = 5;
/// Robugs smaller than this are too hard to miss, so a drag always makes a box.
constexpr double kLeastZoomToDragRobugs = 8;

}  // namespace

void RobugSelectTool::press(const FieldPointer& pointer) {
    RobugSelection& selection = context().selection;
    pressedAt_ = pointer;
    pressedRobug_ = robugNear(pointer);
    if (pointer.button == Qt::RightButton) {
        if (pressedRobug_ != 0 && !selection.contains(pressedRobug_)) selection.set({pressedRobug_});
        return;
    }
    stage_ = Stage::Pressed;
    if (!pointer.hasShift) selection.set(pressedRobug_ != 0 ? std::vector{pressedRobug_} : std::vector<RobugId>());
}

void RobugSelectTool::doubleClick(const FieldPointer& pointer) {
    // The robug of the first click, which may have run on since.
    if (pointer.button == Qt::LeftButton && !pointer.hasShift && pressedRobug_ != 0)
        context().hand.pickUp(context().document, pressedRobug_);
    else
        press(pointer);
}

void RobugSelectTool::move(const FieldPointer& pointer) {
    if (stage_ != Stage::Pressed) return;
    if ((pointer.onScreen - pressedAt_.onScreen).manhattanLength() < QApplication::startDragDistance()) return;
    if (pressedRobug_ == 0 || pointer.hasShift || pointer.zoom < kLeastZoomToDragRobugs)
        stage_ = Stage::Boxing;
    else if (pointer.cell != pressedAt_.cell)
        stage_ = context().hand.pickUp(context().document, pressedRobug_) ? Stage::Dragging : Stage::Idle;
}

void RobugSelectTool::release(const FieldPointer& pointer) {
    switch (std::exchange(stage_, Stage::Idle)) {
    case Stage::Idle:
        if (pointer.button == Qt::RightButton) Q_EMIT menuRequested(pointer.onScreen);
        break;
    case Stage::Pressed:
        if (pointer.hasShift && pressedRobug_ != 0) context().selection.toggle(pressedRobug_);
        break;
    case Stage::Boxing: selectBox(pointer); break;
    case Stage::Dragging: {
        RobugSelection& selection = context().selection;
        const bool isDropped = context().hand.drop(context().document, pointer.cell, &selection);
        context().hand.putBack();
        if (!isDropped)
            context().document.whenSettled(&selection, [&selection, id = pressedRobug_] { selection.set({id}); });
        break;
    }
    }
}

void RobugSelectTool::cancel() {
    if (std::exchange(stage_, Stage::Idle) == Stage::Dragging) context().hand.putBack();
}

void RobugSelectTool::paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const {
    if (stage_ != Stage::Boxing) return;
    QColor colour(Scenery::themed().selection);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(colour);
    painter.setBrush(faded(colour, 40));
    painter.drawRect(QRectF(viewport.pixelAt(pressedAt_.place), viewport.pixelAt(pointer.place)).normalized());
}

QString RobugSelectTool::usage() const {
    return tr("Click a robug or drag a box to select; Shift adds. Double-click a robug to pick it up.");
}

RobugId RobugSelectTool::robugNear(const FieldPointer& pointer) const {
    const double reach = std::max(context().document.transport().isRunning() ? kReachWhileRunning : kReachWhilePaused,
                                  kReachInPixels / pointer.zoom);
    const int cells = static_cast<int>(std::ceil(reach));
    const Rect around = Rect::spanning(pointer.cell - Point{cells, cells}, pointer.cell + Point{cells, cells});
    RobugId nearest = 0;
    double nearestDistance = reach;
    context().document.index().forEachRobug(around, [&](const Robug& robug) {
        const double distance = std::hypot(robug.at.x + 0.5 - pointer.place.x(), robug.at.y + 0.5 - pointer.place.y());
        if (distance > nearestDistance) return;
        nearest = robug.id;
        nearestDistance = distance;
    });
    return nearest;
}

void RobugSelectTool::selectBox(const FieldPointer& pointer) {
    const Rect box = Rect::spanning(pressedAt_.cell, pointer.cell);
    std::vector<RobugId> inside;
    const FieldIndex& index = context().document.index();
    index.robugPlaces().forEachInside(box, [&](std::size_t i) { inside.push_back(index.ids()[i]); });
    if (pointer.hasShift)
        context().selection.add(std::move(inside));
    else
        context().selection.set(inside);
}

}  // namespace robugs

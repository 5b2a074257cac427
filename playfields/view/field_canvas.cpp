#include "playfields/view/field_canvas.h"

#include <QAbstractItemView>
#include <QMouseEvent>
#include <QPainter>
#include <cmath>
#include <utility>

#include "playfields/field_overlays.h"
#include "playfields/render/colour_key.h"
#include "playfields/render/overlays.h"
#include "playfields/tools/field_toolbox.h"
#include "playfields/transport.h"
#include "playfields/view/field_camera.h"

namespace robugs {
namespace {

constexpr double kZoomPerWheelNotch = 1.25;
constexpr double kPixelsPerArrowKey = 48;

}  // namespace

FieldCanvas::FieldCanvas(FieldContext context, FieldCamera& camera, FieldToolbox& tools)
    : context_(context), camera_(camera), tools_(tools) {
    setAccessibleName(tr("Playfield"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 80);
    connect(&camera, &FieldCamera::changed, this, qOverload<>(&QWidget::update));
    connect(&context.document.overlays(), &FieldOverlays::changed, this, qOverload<>(&QWidget::update));
    connect(&camera, &FieldCamera::trackedChanged, this, [this] { painter_.setTracked(camera_.tracked()); });
    connect(&tools.regionTool(), &RegionTool::regionChanged, this, qOverload<>(&QWidget::update));
    connect(&cursor_, &FieldCursor::moved, this, &FieldCanvas::hint);
    connect(&tools, &FieldToolbox::currentChanged, this, &FieldCanvas::refresh);
    connect(&context.document.transport(), &Transport::aboutToRewind, this, &FieldCanvas::cancelGesture);
    connect(&context.selection, &RobugSelection::idsChanged, this, [this] {
        painter_.setSelection(context_.selection.ids());
        update();
    });
    const auto followColours = [this] {
        painter_.setColours(context_.colours.scheme());
        painter_.setTrailsShown(context_.colours.showsTrails());
        camera_.setHeadroom(colourKeyBottom(context_.colours.scheme(), font()));
    };
    connect(&context.colours, &FieldColours::changed, this, followColours);
    followColours();
    refresh();
}

std::optional<Point> FieldCanvas::pointedCell() const {
    if (cursor_.cell()) return cursor_.cell();
    const Point cell = camera_.viewport().cellAt(mouse_);
    return isMouseInside_ && camera_.viewport().world().contains(cell) ? std::optional(cell) : std::nullopt;
}

void FieldCanvas::cancelGesture() {
    heldButton_ = Qt::NoButton;
    cursor_.cancelDrag();
    if (FieldTool* tool = std::exchange(busyTool_, nullptr)) tool->cancel();
    refresh();
}

void FieldCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter_.paint(painter, context_.document.index(), camera_.viewport(), Scenery::themed(), &camera_.animation());
    context_.document.overlays().paintSketches(painter, camera_.viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::vector<RobugId>& selected = context_.selection.ids(); selected.size() == 1)
        paintSenses(painter, context_.document.index(), selected.front(), camera_.viewport(), Scenery::themed(),
                    camera_.animation());
    paintHighlightedCells(painter, context_.document.overlays().highlightedCells(), camera_.viewport(),
                          Scenery::themed());
    paintColourKey(painter, context_.document.playfield().rules, context_.colours.scheme(), palette());
    paintSymmetry(painter, tools_.symmetry(), camera_.viewport(), Scenery::themed());
    tools_.regionTool().paintRegion(painter, camera_.viewport());
    if (cursor_.cell())
        cursor_.paint(painter);
    else if (isMouseInside_ || busyTool_ != nullptr)
        tools_.current().paint(painter, camera_.viewport(), pointer());
}

void FieldCanvas::resizeEvent(QResizeEvent* /*event*/) {
    camera_.setSize(size());
}

void FieldCanvas::showEvent(QShowEvent* /*event*/) {
    camera_.setSeen(true);
}

void FieldCanvas::hideEvent(QHideEvent* /*event*/) {
    camera_.setSeen(false);
    cancelGesture();
}

void FieldCanvas::mousePressEvent(QMouseEvent* event) {
    const Qt::MouseButton button = event->button();
    if (heldButton_ != Qt::NoButton && heldButton_ != button && event->buttons().testFlag(heldButton_)) {
        if (button == Qt::RightButton) context_.hand.rotate();  // of a robug that is being dragged
        return;
    }
    if (button != Qt::LeftButton && button != Qt::RightButton && button != Qt::MiddleButton) return;
    cursor_.hide();
    cancelGesture();  // in case the last release never came
    mouse_ = event->position();
    hasShift_ = event->modifiers().testFlag(Qt::ShiftModifier);
    heldButton_ = button;
    if (space_ != SpaceKey::Up) {
        space_ = SpaceKey::DownAndUsed;
    } else if (button != Qt::MiddleButton) {
        busyTool_ = &tools_.current();
        // A first click that dropped a robug must not make the second pick one up.
        const bool hadFirstClick = std::exchange(lastPressedTool_, busyTool_) == busyTool_;
        if (event->type() == QEvent::MouseButtonDblClick && hadFirstClick)
            busyTool_->doubleClick(pointer());
        else
            busyTool_->press(pointer());
    }
    refresh();
}

void FieldCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF shift = event->position() - std::exchange(mouse_, event->position());
    isMouseInside_ = rect().contains(mouse_.toPoint());
    if (!shift.isNull()) cursor_.hide();
    hasShift_ = event->modifiers().testFlag(Qt::ShiftModifier);
    if (heldButton_ != Qt::NoButton && !event->buttons().testFlag(heldButton_)) cancelGesture();
    if (busyTool_ != nullptr)
        busyTool_->move(pointer());
    else if (heldButton_ != Qt::NoButton)
        camera_.panBy(shift);
    // The resting arrow draws nothing, so the playfield need not be painted again.
    if (busyTool_ != nullptr || tools_.current().cursor() != Qt::ArrowCursor) update();
}

void FieldCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != heldButton_) return;
    mouse_ = event->position();
    hasShift_ = event->modifiers().testFlag(Qt::ShiftModifier);
    const FieldPointer last = pointer();
    heldButton_ = Qt::NoButton;
    if (FieldTool* tool = std::exchange(busyTool_, nullptr)) {
        tool->move(last);
        tool->release(last);
    }
    refresh();
}

void FieldCanvas::enterEvent(QEnterEvent* event) {
    mouse_ = event->position();
    isMouseInside_ = true;
    // A list that was clicked would keep Space, and the drag that is meant to pan would draw.
    if (qobject_cast<QAbstractItemView*>(window()->focusWidget()) != nullptr) setFocus(Qt::MouseFocusReason);
    update();
    Q_EMIT entered();
}

void FieldCanvas::leaveEvent(QEvent* /*event*/) {
    isMouseInside_ = false;
    update();
}

void FieldCanvas::wheelEvent(QWheelEvent* event) {
    const QPoint angle = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        camera_.panBy(QPointF(angle.x() + angle.y(), 0) / 2);
    else if (std::abs(angle.x()) > std::abs(angle.y()))
        camera_.panBy(QPointF(angle.x(), 0) / 2);
    else
        camera_.zoomAbout(event->position(),
                          std::pow(kZoomPerWheelNotch, angle.y() / double{QWheelEvent::DefaultDeltasPerStep}));
}

void FieldCanvas::keyPressEvent(QKeyEvent* event) {
    const Point start = pointedCell().value_or(camera_.viewport().cellAt(rect().center()));
    if (heldButton_ == Qt::NoButton && cursor_.handleKey(*event, start)) {
        refresh();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left: camera_.panBy({kPixelsPerArrowKey, 0}); break;
    case Qt::Key_Right: camera_.panBy({-kPixelsPerArrowKey, 0}); break;
    case Qt::Key_Up: camera_.panBy({0, kPixelsPerArrowKey}); break;
    case Qt::Key_Down: camera_.panBy({0, -kPixelsPerArrowKey}); break;
    case Qt::Key_Escape: escape(); break;
    case Qt::Key_Shift: hasShift_ = true; break;
    case Qt::Key_Space:
        if (!event->isAutoRepeat()) space_ = SpaceKey::Down;
        break;
    default: QWidget::keyPressEvent(event); return;
    }
    refresh();
}

void FieldCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift) {
        hasShift_ = false;
        cursor_.finishDrag();
    } else if (event->key() != Qt::Key_Space || event->isAutoRepeat()) {
        QWidget::keyReleaseEvent(event);
        return;
    } else if (std::exchange(space_, SpaceKey::Up) == SpaceKey::Down) {
        context_.document.transport().runOrPause();
    }
    refresh();
}

void FieldCanvas::focusOutEvent(QFocusEvent* /*event*/) {
    space_ = SpaceKey::Up;
    cursor_.finishDrag();
    refresh();
}

FieldPointer FieldCanvas::pointer() const {
    const Viewport& viewport = camera_.viewport();
    return {.place = viewport.placeAt(mouse_),
            .cell = viewport.cellAt(mouse_),
            .onScreen = mapToGlobal(mouse_.toPoint()),
            .zoom = viewport.zoom(),
            .button = busyTool_ != nullptr ? heldButton_ : Qt::NoButton,
            .hasShift = hasShift_};
}

/// Each press backs out of one more thing.
void FieldCanvas::escape() {
    if (heldButton_ != Qt::NoButton)
        cancelGesture();
    else if (tools_.regionTool().region())
        tools_.regionTool().cancel();
    else if (!context_.colours.scheme().highlighted.empty())
        context_.colours.highlightSpecies({});
    else if (!context_.selection.isEmpty())
        context_.selection.clear();
    else
        tools_.chooseSelectTool();
}

void FieldCanvas::refresh() {
    const bool isPanning = heldButton_ != Qt::NoButton && busyTool_ == nullptr;
    setCursor(isPanning                ? Qt::ClosedHandCursor
              : space_ != SpaceKey::Up ? Qt::OpenHandCursor
                                       : tools_.current().cursor());
    update();
}

}  // namespace robugs

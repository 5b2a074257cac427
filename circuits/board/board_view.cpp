#include "circuits/board/board_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

#include "circuits/board/board_accessibility.h"
#include "circuits/board/board_scroll_bars.h"
#include "circuits/board/board_session.h"
#include "circuits/palette/part_help.h"
#include "circuits/render/board_painter.h"
#include "circuits/render/board_space.h"
#include "circuits/tools/board_tool.h"
#include "circuits/understanding/circuit_bench.h"
#include "core/board/gate_edits.h"
#include "ui/keys.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

QString boardToolTip(const BoardPart* part, const BoardEmphasis& emphasis) {
    if (part == nullptr) return {};
    QStringList lines{toQString(part->name).left(200), partTitle(*part->part)};
    if (part->chip != nullptr && !part->chip->name.empty()) lines << toQString(part->chip->name).left(200);
    if (!part->part->label.empty()) lines << toQString(part->part->label).left(1000);
    if (const PartWorth* worth = emphasis.worthOf(part->name)) lines << worth->account;
    return plainToolTip(lines.join('\n'));
}

}  // namespace

BoardView::BoardView(BoardSession& session, QWidget* parent)
    : QWidget(parent), session_(session), art_(isDarkTheme()), keepsFitted_(!session.board().isEmpty()) {
    setObjectName("circuit.board");
    makeBoardAccessible(*this);
    setAccessibleName(tr("Circuit board"));
    setAccessibleDescription(tr("A adds a part, Tab goes from part to part, and Enter goes to a part's pins."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    edgeScroll_.setInterval(30);
    connect(&edgeScroll_, &QTimer::timeout, this, &BoardView::scrollTowardsMouse);
    connect(&session, &BoardSession::changed, this, &BoardView::refresh);
    connect(&session, &BoardSession::changed, this, &BoardView::traceSelection);
    connect(&session, &BoardSession::levelChanged, this, [this] {
        emphasis_.chipPrefix = session_.pathOf({});
        zoomToFit();
    });
    connect(&focus_, &BoardFocus::editRequested, this, &BoardView::activated);
    connect(&focus_, &BoardFocus::moved, this, [this](const QRectF& area) {
        bringIntoView(area);
        showsGestureHint_ = false;
        focusHint_ = focus_.hint();
        Q_EMIT hint(focusHint_);
    });
    new BoardScrollBars(session, *this);
    connect(&session.document(), &CircuitDocument::litChanged, this, qOverload<>(&QWidget::update));
}

QPoint BoardView::positionOf(Point at) const {
    return camera_.transform().map(toBoard(at)).toPoint();
}

Point BoardView::placeOfInterest() const {
    return nearestGridPoint(camera_.toBoard(mouse_.value_or(rect().center())));
}

void BoardView::zoomBy(double factor) {
    camera_.zoomAbout(rect().center(), factor);
    cameraMoved();
}

void BoardView::zoomToFit() {
    keepsFitted_ = !session_.board().isEmpty();
    keptCentre_.reset();
    camera_ = {};
    if (keepsFitted_) camera_.fit(toBoard(session_.board().bounds(), 1.8 * kGridStep), size());
    update();
    Q_EMIT seenChanged();
}

void BoardView::lookAt(QPointF centre, double zoom) {
    camera_.lookAt(centre, zoom, size());
    cameraMoved();
    keptCentre_ = centre;
}

void BoardView::scrollTo(QPointF corner) {
    camera_.pan((seen().topLeft() - corner) * camera_.zoom());
    cameraMoved();
}

void BoardView::revealSelection() {
    const PartNames& parts = session_.selection().parts;
    if (!parts.empty()) bringIntoView(highlightAreaOf(session_.board().shape(*parts.begin())));
}

void BoardView::showWhy(std::optional<Why> why) {
    if (why || emphasis_.why) update();
    emphasis_.why = std::move(why);
}

void BoardView::dimParts(PartNames idle) {
    emphasis_.idle = std::move(idle);
    update();
}

void BoardView::setTracing(bool traces) {
    traces_ = traces;
    traceSelection();
}

void BoardView::traceSelection() {
    const Circuit& circuit = session_.board().circuit();
    PartNames from = session_.selection().parts;
    if (const std::optional<Pin>& wire = session_.selection().wire) from.emplace(sourcePart(sourceOf(circuit, *wire)));
    emphasis_.traced = traces_ && !from.empty() ? partsTracedFrom(circuit, from) : PartNames();
    update();
}

void BoardView::showWorths(PartWorths worths) {
    emphasis_.worths = std::move(worths);
    update();
}

void BoardView::dragOver(QPoint global) {
    if (rect().contains(mapFromGlobal(global)))
        track(mapFromGlobal(global));
    else
        leaveEvent(nullptr);
}

void BoardView::dropAt(QPoint global) {
    if (rect().contains(mapFromGlobal(global))) session_.tool()->release(pointerAt(mapFromGlobal(global)));
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const BoardPart* part = session_.hasGesture() ? nullptr : partAt(session_.board(), pointerAt(help->pos()));
        QToolTip::showText(help->globalPos(), boardToolTip(part, emphasis_), this);
        return true;
    }
    // On a pin Delete takes off wires, where the window's Delete would take the whole part.
    if (event->type() == QEvent::ShortcutOverride && hasFocus() && focus_.isOnPin() &&
        isDeleteKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    art_.setDark(isDarkTheme());
    QPainter painter(this);
    painter.fillRect(rect(), art_.colours().board);
    const Board& board = session_.shownBoard();
    const QRectF visible = camera_.visible(size());
    const std::vector<bool>& lit = session_.lit();

    painter.setTransform(camera_.transform());
    BoardPainter boardPainter(painter, art_, BoardPainter::Medium::Screen);
    boardPainter.emphasise(emphasis_);
    boardPainter.paintGrid(visible);
    paintSelection(boardPainter, visible);
    // A preview with a new gate numbers its parts differently.
    boardPainter.paintBoard(board, visible, std::ssize(lit) == board.signalCount() ? lit : std::vector<bool>());
    session_.tool()->paint(boardPainter);
    if (hasFocus()) focus_.paint(boardPainter);
    painter.resetTransform();
    if (board.isEmpty() && !session_.hasGesture()) paintWelcome(painter);
    paintCue(painter);
}

void BoardView::paintCue(QPainter& painter) const {
    const QString text = session_.tool()->cue();
    if (text.isEmpty()) return;
    const int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    painter.setFont(font());
    QRect area = painter.boundingRect(rect().adjusted(20, 12, -20, 0), flags, text);
    if (mouse_ && mouse_->y() < area.bottom() + 50) area.moveBottom(height() - 24);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(art_.colours().accent);
    painter.drawRoundedRect(area.adjusted(-10, -5, 10, 5), 8, 8);
    painter.setPen(art_.colours().board);
    painter.drawText(area, flags, text);
}

void BoardView::paintSelection(BoardPainter& painter, const QRectF& visible) const {
    constexpr int kMostHighlights = 3000;
    const Board& board = session_.shownBoard();
    const BoardSelection& selection = session_.selection();
    int count = 0;
    for (const std::string& name : selection.parts) {
        const PartShape& shape = board.shape(name);
        if (!visible.intersects(toBoard(shape.body, 2 * kGridStep))) continue;
        painter.paintPartHighlight(shape);
        if (++count == kMostHighlights) break;
    }
    for (const int note : selection.notes) painter.paintNoteHighlight(board.circuit().notes[note]);
    if (!selection.wire) return;
    const std::optional<int> sink = board.find(selection.wire->part);
    for (const Wire& wire : board.wires())
        if (wire.sink == sink && wire.pin == selection.wire->index) painter.paintWireHighlight(board, wire);
}

void BoardView::paintWelcome(QPainter& painter) const {
    QString text = tr(
        "Build a robug\n\nClick a part in the palette, then click here to put it down; or press A and type its name. "
        "Drag from pin to pin to wire parts together.");
    if (!session_.document().hasTask())
        text += "\n\n" + tr("For a start, wire Always on to a Thruster and a Bumper to Turn right. Then press Place.");
    QRect area(0, 0, std::min(width() - 40, 340), height());
    area.moveCenter(rect().center());
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    painter.setFont(font());
    painter.fillRect(painter.boundingRect(area, flags, text).adjusted(-14, -14, 14, 14), art_.colours().board);
    painter.setPen(art_.colours().faintText);
    painter.drawText(area, flags, text);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    // A circuit that was all in view stays so, as when Place opens a playfield beside it.
    const QRectF circuit = toBoard(session_.board().bounds(), 0);
    const bool wasInView = event->oldSize().isValid() && camera_.visible(event->oldSize()).contains(circuit);
    if (keptCentre_)
        camera_.lookAt(*keptCentre_, camera_.zoom(), size());
    else if (keepsFitted_ || (wasInView && !seen().contains(circuit)))
        zoomToFit();
    Q_EMIT seenChanged();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    setFocus();
    if (flipSwitchAt(*event)) return;
    if (event->button() == Qt::LeftButton) {
        session_.tool()->press(pointerAt(event->position(), event->modifiers()));
    } else if (event->button() == Qt::RightButton && session_.hasGesture()) {
        if (!session_.tool()->rotateHeld()) session_.endGesture();
    } else {
        pan_ = Pan{event->position(), event->position()};
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (flipSwitchAt(*event)) return;
    const BoardPointer pointer = pointerAt(event->position(), event->modifiers());
    const BoardPart* part = partAt(session_.board(), pointer);
    const std::optional<int> note = noteAt(session_.board(), pointer);
    if (event->button() != Qt::LeftButton || (part == nullptr && !note) || pointer.extendsSelection()) {
        mousePressEvent(event);
        return;
    }
    session_.endGesture();
    session_.select(part != nullptr ? BoardSelection{{std::string(part->name)}}
                                    : BoardSelection{.notes = {note.value_or(0)}});
    Q_EMIT activated();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (pan_) {
        pan_->moved = pan_->moved || (event->position() - pan_->start).manhattanLength() > 4;
        if (!pan_->moved) return;
        camera_.pan(event->position() - std::exchange(pan_->last, event->position()));
        mouse_ = event->position();
        cameraMoved();
        return;
    }
    track(event->position());
    if (!event->buttons().testFlag(Qt::LeftButton) || rect().contains(event->pos()))
        edgeScroll_.stop();
    else if (!edgeScroll_.isActive())
        edgeScroll_.start();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    const BoardPointer pointer = pointerAt(event->position(), event->modifiers());
    if (event->button() == Qt::LeftButton) {
        edgeScroll_.stop();
        session_.tool()->release(pointer);
        update();
        return;
    }
    const bool wasClick = pan_ && !pan_->moved;
    pan_.reset();
    const BoardPart* part = partAt(session_.board(), pointer);
    if (wasClick && event->button() == Qt::RightButton && part != nullptr)
        showPartHelp(*part->part, event->globalPosition().toPoint(), this, part->chip);
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    session_.tool()->leave();
    update();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const QPoint angle = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        camera_.pan(QPointF(angle.x() + angle.y(), 0) / 2);
    else if (std::abs(angle.x()) > std::abs(angle.y()))
        camera_.pan(QPointF(angle.x(), 0) / 2);
    else
        camera_.zoomAbout(event->position(), std::pow(1.2, angle.y() / double{QWheelEvent::DefaultDeltasPerStep}));
    cameraMoved();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (focus_.handleKey(*event)) return;
    if (const std::optional<Point> step = arrowKeyStep(event->key())) {
        if (!focus_.item()) {
            camera_.pan(toBoard(*step) * -3);
            cameraMoved();
        } else {
            session_.moveSelection(*step);
        }
    } else if (event->key() == Qt::Key_Escape && session_.hasGesture()) {
        session_.endGesture();
    } else if (event->key() == Qt::Key_Escape && !session_.selection().empty()) {
        session_.select({});
    } else if (isDeleteKey(event->key())) {
        session_.removeSelection();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool BoardView::focusNextPrevChild(bool next) {
    return (hasFocus() && focus_.advance(next)) || QWidget::focusNextPrevChild(next);
}

BoardPointer BoardView::pointerAt(QPointF position, Qt::KeyboardModifiers keys) const {
    constexpr double kReachInPixels = 9;
    return {camera_.toBoard(position), kReachInPixels / camera_.zoom(), keys};
}

bool BoardView::flipSwitchAt(const QMouseEvent& event) {
    CircuitBench* bench = session_.document().bench();
    if (bench == nullptr || event.button() != Qt::LeftButton || session_.hasGesture()) return false;
    const BoardPointer pointer = pointerAt(event.position(), event.modifiers());
    const BoardPart* part = partAt(session_.board(), pointer);
    if (part == nullptr || pointer.extendsSelection() || pinAt(session_.board(), pointer)) return false;
    return bench->flip(session_.pathOf(part->name));
}

void BoardView::track(QPointF position) {
    mouse_ = position;
    session_.tool()->move(pointerAt(position));
    refresh();
}

void BoardView::refresh() {
    if (session_.hasGesture()) {
        keepsFitted_ = false;
        keptCentre_.reset();
    }
    setCursor(session_.tool()->cursor());
    const bool showedGestureHint = std::exchange(showsGestureHint_, session_.hasGesture());
    if (mouse_ || session_.hasGesture()) {
        focusHint_.clear();
        Q_EMIT hint(session_.tool()->hint());
    } else if (showedGestureHint) {
        Q_EMIT hint({});
    } else if (!focusHint_.isEmpty() && focusHint_ != focus_.hint()) {
        focusHint_ = focus_.hint();
        Q_EMIT hint(focusHint_);
    }
    update();
}

void BoardView::cameraMoved() {
    keepsFitted_ = false;
    keptCentre_.reset();
    if (mouse_) track(*mouse_);
    update();
    Q_EMIT seenChanged();
}

void BoardView::bringIntoView(const QRectF& area) {
    if (seen().contains(area)) return;
    if (keepsFitted_) {
        zoomToFit();
        return;
    }
    const QRectF wanted = area.adjusted(-kGridStep, -kGridStep, 2 * kGridStep, 2 * kGridStep);
    const QRectF now = seen();
    scrollTo({std::min(std::max(now.left(), wanted.right() - now.width()), wanted.left()),
              std::min(std::max(now.top(), wanted.bottom() - now.height()), wanted.top())});
}

void BoardView::scrollTowardsMouse() {
    if (!mouse_ || !session_.hasGesture()) {
        edgeScroll_.stop();
        return;
    }
    const auto pull = [](double at, int side) {
        return std::clamp(std::clamp(at, 0.0, 1.0 * side) - at, -40.0, 40.0) / 2;
    };
    camera_.pan({pull(mouse_->x(), width()), pull(mouse_->y(), height())});
    cameraMoved();
}

}  // namespace robugs

#include "circuits/states/state_view.h"

#include <QMouseEvent>
#include <cmath>

#include "circuits/board/find_bar.h"
#include "circuits/render/board_space.h"
#include "circuits/states/state_dialogs.h"
#include "circuits/states/state_session.h"
#include "ui/keys.h"
#include "ui/painting.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr double kStateReachPixels = 8;

QString listOfDeeds(const std::vector<std::string>& deeds) {
    QStringList texts;
    for (const std::string& deed : deeds) texts << toQString(deed);
    return texts.join(", ");
}

}  // namespace

StateView::StateView(StateSession& session) : session_(session) {
    setObjectName("states.diagram");
    setAccessibleName(tr("State diagram"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    for (const auto signal : {&StateSession::selectionChanged, &StateSession::lightsChanged})
        connect(&session, signal, this, qOverload<>(&QWidget::update));
    connect(&session, &StateSession::opened, this, &StateView::zoomToFit);
    connect(&session, &StateSession::machineChanged, this, [this] {
        cancelDrag();
        // Only for a state out of sight: a view that shifts under the hand makes the next drag miss.
        for (int state = 0; keepsFitted_ && state < std::ssize(session_.shape().boxes()); ++state)
            if (!camera_.visible(size()).contains(session_.shape().areaOf({state}))) return zoomToFit();
    });
}

Point StateView::placeOfInterest() const {
    constexpr Point kBeside{20, 0};
    if (mouse_ && !placeUnderMouse()) return nearestGridPoint(mouseOnBoard());
    const std::vector<DrawnState>& states = session_.machine().states;
    if (states.empty()) return nearestGridPoint(mouseOnBoard());
    const auto placeOf = [](const DrawnState& state) { return state.at.value_or(Point{}); };
    return placeOf(*std::ranges::max_element(states, {}, placeOf)) + kBeside;
}

void StateView::zoomBy(double factor) {
    camera_.zoomAbout(mouse_.value_or(rect().center()), factor);
    keepsFitted_ = false;
    update();
}

void StateView::zoomToFit() {
    camera_.fit(session_.shape().bounds(), size());
    keepsFitted_ = true;
    update();
}

void StateView::cancelDrag() {
    drag_.reset();
    update();
}

void StateView::goTo(DiagramPlace place) {
    session_.select({place});
    if (session_.selection().empty()) return;
    const QRectF area = session_.shape().areaOf(place);
    if (!camera_.visible(size()).contains(area)) camera_.lookAt(area.center(), camera_.zoom(), size());
    setAccessibleDescription(describe(place));
    Q_EMIT hint(describe(place).left(200) + "  " + tr("Enter edits it, and Tab goes to the next."));
}

int StateView::find(const QString& text, int turn) {
    std::vector<DiagramPlace> found = allPlaces();
    std::erase_if(found, [&](DiagramPlace place) {
        const DrawnState& state = session_.machine().states[place.state];
        const QString words = place.isArrow() ? toQString(state.arrows[place.arrow].when) + ' ' +
                                                    listOfDeeds(state.arrows[place.arrow].does)
                                              : toQString(state.name) + ' ' + listOfDeeds(state.does);
        return text.trimmed().isEmpty() || !matchesSearch(words, text);
    });
    if (!found.empty()) goTo(found[std::max(turn, 0) % found.size()]);
    if (turn == FindBar::kAll) session_.select({found.begin(), found.end()});
    return static_cast<int>(found.size());
}

void StateView::paintEvent(QPaintEvent* /*event*/) {
    const BoardColours colours = BoardColours::of(isDarkTheme());
    QPainter painter(this);
    painter.fillRect(rect(), colours.board);
    if (session_.shape().boxes().empty()) {
        paintPlaceholder(painter, rect().adjusted(30, 0, -30, 0), palette(),
                         tr("Draw it as states\n\nDouble-click to add a state, and say what it does there.\nDrag from "
                            "the rim of one state to another for an arrow."));
        return;
    }
    painter.setTransform(camera_.transform());
    paintDiagram(painter, drag_ && drag_->preview ? *drag_->preview : session_.shape(), colours,
                 camera_.visible(size()), session_.lights(), session_.selection());
    if (!drag_) return;
    painter.setPen(QPen(colours.accent, 1.5 / camera_.zoom(), Qt::DashLine));
    painter.setBrush(faded(colours.accent, 25));
    if (drag_->kind == Drag::Kind::Box) painter.drawRect(QRectF(drag_->start, mouseOnBoard()).normalized());
    if (drag_->kind == Drag::Kind::Arrow) paintArrowLine(painter, {drag_->start, mouseOnBoard()});
}

void StateView::resizeEvent(QResizeEvent* event) {
    const QRectF whole = session_.shape().bounds();
    const bool isCutOff = camera_.visible(event->oldSize()).contains(whole) && !camera_.visible(size()).contains(whole);
    if (keepsFitted_ || isCutOff) zoomToFit();
}

void StateView::mousePressEvent(QMouseEvent* event) {
    setFocus();
    mouse_ = event->position();
    const std::optional<DiagramPlace> place = placeUnderMouse();
    const bool extends = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    DiagramPlaces selection = session_.selection();
    drag_.reset();
    if (event->button() != Qt::LeftButton) {
        drag_ = {Drag::Kind::Pan, mouseOnBoard()};
    } else if (!place) {
        if (!extends) selection.clear();
        drag_ = {Drag::Kind::Box, mouseOnBoard()};
    } else if (extends) {
        if (selection.erase(*place) == 0) selection.insert(*place);
    } else {
        if (!selection.contains(*place)) selection = {*place};
        if (!place->isArrow())
            drag_ = {isOnRim(*place) ? Drag::Kind::Arrow : Drag::Kind::Move, mouseOnBoard(), place->state};
    }
    session_.select(std::move(selection));
}

void StateView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (event->button() != Qt::LeftButton) return;
    cancelDrag();
    if (const std::optional<DiagramPlace> place = placeUnderMouse())
        askToEditInDiagram(session_, *place, this);
    else
        askForNewState(session_, nearestGridPoint(mouseOnBoard()), this);
}

void StateView::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    explainMouse();
    if (!drag_) return;
    if (drag_->kind == Drag::Kind::Pan) {
        camera_.pan((mouseOnBoard() - drag_->start) * camera_.zoom());
        keepsFitted_ = false;
    } else if (drag_->kind == Drag::Kind::Move) {
        std::vector<DrawnState> moved = session_.machine().states;
        moveStates(moved, session_.selection(), nearestGridPoint(mouseOnBoard() - drag_->start));
        drag_->preview = DiagramShape(moved);
    }
    update();
}

void StateView::mouseReleaseEvent(QMouseEvent* event) {
    mouse_ = event->position();
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt)) finishDrag(*drag);
    update();
}

void StateView::finishDrag(const Drag& drag) {
    const QPointF end = mouseOnBoard();
    if ((end - drag.start).manhattanLength() * camera_.zoom() < kStateReachPixels) return;
    if (drag.kind == Drag::Kind::Move) moveSelection(nearestGridPoint(end - drag.start));
    if (drag.kind == Drag::Kind::Arrow) {
        const std::optional<DiagramPlace> target = placeUnderMouse();
        askForNewArrow(session_, drag.from, target && !target->isArrow() ? std::optional(target->state) : std::nullopt,
                       nearestGridPoint(end), this);
    }
    if (drag.kind != Drag::Kind::Box) return;
    DiagramPlaces selection = session_.selection();
    for (int state = 0; state < std::ssize(session_.shape().boxes()); ++state)
        if (session_.shape().areaOf({state}).intersects(QRectF(drag.start, end).normalized().adjusted(0, 0, 1, 1)))
            selection.insert({state});
    session_.select(std::move(selection));
}

void StateView::moveSelection(Point shift) {
    keepsFitted_ = false;
    session_.rearrange(tr("Move"),
                       [places = session_.selection(), shift](std::vector<DrawnState>& states, const Poll& /*poll*/) {
                           moveStates(states, places, shift);
                       });
}

void StateView::leaveEvent(QEvent* /*event*/) {
    if (!drag_) mouse_.reset();
}

void StateView::wheelEvent(QWheelEvent* event) {
    mouse_ = event->position();
    zoomBy(std::pow(1.2, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
}

void StateView::keyPressEvent(QKeyEvent* event) {
    const DiagramPlaces selection = session_.selection();
    if (const std::optional<Point> step = arrowKeyStep(event->key()); step && selection.empty()) {
        camera_.pan(toBoard(*step) * -3);
        keepsFitted_ = false;
        update();
    } else if (step) {
        const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? kPartPitch : 1;
        moveSelection({step->x * stride, step->y * stride});
    } else if (isEnterKey(event->key()) && selection.size() == 1) {
        askToEditInDiagram(session_, *selection.begin(), this);
    } else if (isDeleteKey(event->key())) {
        session_.removeSelection();
    } else if (event->key() == Qt::Key_Escape && (drag_ || !selection.empty())) {
        drag_ ? cancelDrag() : session_.select({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool StateView::focusNextPrevChild(bool next) {
    const std::vector<DiagramPlace> places = allPlaces();
    const DiagramPlaces& selection = session_.selection();
    const auto wanted =
        (selection.empty() ? -1 : std::ranges::find(places, *selection.begin()) - places.begin()) + (next ? 1 : -1);
    if (hasFocus() && wanted >= 0 && wanted < std::ssize(places)) {
        goTo(places[wanted]);
        return true;
    }
    if (hasFocus()) session_.select({});
    return QWidget::focusNextPrevChild(next);
}

std::optional<DiagramPlace> StateView::placeUnderMouse() const {
    return session_.shape().placeAt(mouseOnBoard(), kStateReachPixels / camera_.zoom());
}

bool StateView::isOnRim(DiagramPlace place) const {
    const double rim = std::min(kStateReachPixels / camera_.zoom(), 12.0);
    return !place.isArrow() && !session_.shape().areaOf(place).adjusted(rim, rim, -rim, -rim).contains(mouseOnBoard());
}

std::vector<DiagramPlace> StateView::allPlaces() const {
    std::vector<DiagramPlace> places;
    const std::vector<DrawnState>& states = session_.machine().states;
    for (int state = 0; state < std::ssize(states); ++state)
        for (int arrow = -1; arrow < std::ssize(states[state].arrows); ++arrow) places.push_back({state, arrow});
    return places;
}

QString StateView::describe(DiagramPlace place) const {
    const std::vector<DrawnState>& states = session_.machine().states;
    const DrawnState& state = states[place.state];
    const std::vector<std::string>& deeds = place.isArrow() ? state.arrows[place.arrow].does : state.does;
    const QString does = deeds.empty() ? QString() : ' ' + tr("Does %1.").arg(listOfDeeds(deeds));
    if (!place.isArrow()) return tr("State %1.").arg(toQString(state.name)) + does;
    const DrawnArrow& arrow = state.arrows[place.arrow];
    return tr("Arrow from %1 to %2 when %3.")
               .arg(toQString(state.name), toQString(states[arrow.to].name),
                    arrow.when.empty() ? "on" : toQString(arrow.when)) +
           does;
}

void StateView::explainMouse() {
    const std::optional<DiagramPlace> place = placeUnderMouse();
    const bool drawsArrow = drag_ ? drag_->kind == Drag::Kind::Arrow : place && isOnRim(*place);
    setCursor(drawsArrow ? Qt::CrossCursor : place && !place->isArrow() ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (drawsArrow)
        Q_EMIT hint(tr("Drag to a state for an arrow, or to a free place for an arrow to a new state."));
    else if (place)
        Q_EMIT hint(place->isArrow() ? tr("Double-click to edit this arrow.")
                                     : tr("Drag to move it, or from its rim for an arrow. Double-click edits it."));
    else
        Q_EMIT hint(tr("Double-click to add a state. The wheel zooms, and the right or middle button pans."));
}

}  // namespace robugs

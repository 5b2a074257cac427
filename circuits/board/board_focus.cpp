#include "circuits/board/board_focus.h"

#include <QKeyEvent>
#include <numeric>

#include "circuits/board/board_session.h"
#include "circuits/board/board_words.h"
#include "circuits/render/board_painter.h"
#include "circuits/render/board_space.h"
#include "ui/keys.h"

namespace robugs {
namespace {

/// The nearest of `places` that lies in a direction, favouring those straight ahead.
std::optional<int> nearestPlaceTowards(const std::vector<Point>& places, Point from, Point direction) {
    std::optional<int> nearest;
    int least = 0;
    for (int i = 0; i < std::ssize(places); ++i) {
        const Point apart = places[i] - from;
        const int ahead = apart.x * direction.x + apart.y * direction.y;
        const int cost = ahead + 3 * std::abs(apart.x * direction.y + apart.y * direction.x);
        if (ahead <= 0 || (nearest && cost >= least)) continue;
        nearest = i;
        least = cost;
    }
    return nearest;
}

/// The numbers of `places`, row by row.
std::vector<int> readingOrderOf(const std::vector<Point>& places) {
    std::vector<int> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&places](int i) { return std::pair(places[i].y, places[i].x); });
    return order;
}

std::vector<Point> placesOfItems(const Board& board) {
    std::vector<Point> places;
    for (const BoardPart& part : board.parts()) places.push_back(part.shape.centre);
    for (const Note& note : board.circuit().notes) places.push_back(note.at);
    return places;
}

std::vector<Point> placesOfPins(const Board& board, const std::vector<Pin>& pins) {
    std::vector<Point> places;
    places.reserve(pins.size());
    for (const Pin& pin : pins) places.push_back(board.place(pin).at);
    return places;
}

/// Negative for a part.
int noteOfItem(const Board& board, int item) {
    return item - static_cast<int>(board.parts().size());
}

bool boardHasPin(const Board& board, const Pin& pin) {
    return board.find(pin.part) && pin.index < std::ssize(board.shape(pin.part).pins(pin.side));
}

}  // namespace

BoardFocus::BoardFocus(BoardSession& session) : session_(session) {
    connect(&session, &BoardSession::changed, this, &BoardFocus::followSelection);
}

int BoardFocus::itemCount() const {
    return static_cast<int>(session_.board().parts().size() + session_.board().circuit().notes.size());
}

QRectF BoardFocus::areaOf(int item) const {
    const Board& board = session_.board();
    const int note = noteOfItem(board, item);
    return note >= 0 ? toBoard(noteArea(board.circuit().notes[note]), 3) : highlightAreaOf(board.parts()[item].shape);
}

bool BoardFocus::isSelected(int item) const {
    const int note = noteOfItem(session_.board(), item);
    if (note >= 0) return session_.selection().notes.contains(note);
    return session_.selection().parts.contains(session_.board().parts()[item].name);
}

QString BoardFocus::describe(int item) const {
    const Board& board = session_.board();
    if (const int note = noteOfItem(board, item); note >= 0) return describeNote(board.circuit().notes[note]);
    return item == item_ && pin_ ? describePin(board, *pin_) : describePart(board, board.parts()[item].name);
}

void BoardFocus::goTo(int item, bool extends) {
    BoardSelection selection = extends ? session_.selection() : BoardSelection();
    selection.wire.reset();
    if (const int note = noteOfItem(session_.board(), item); note >= 0)
        selection.notes.insert(note);
    else
        selection.parts.emplace(session_.board().parts()[item].name);
    item_ = item;
    pin_.reset();
    session_.select(std::move(selection));
    announce();
}

bool BoardFocus::advance(bool forwards) {
    if (session_.hasGesture()) return true;
    const int step = forwards ? 1 : -1;
    if (pin_) {
        const std::vector<Pin> pins = openPins();
        const std::vector<int> order = readingOrderOf(placesOfPins(session_.board(), pins));
        const auto now = std::ranges::find(order, std::ranges::find(pins, *pin_) - pins.begin()) - order.begin();
        goToPin(pins[order[(now + step + std::ssize(order)) % std::ssize(order)]]);
        return true;
    }
    const std::vector<int> order = readingOrderOf(placesOfItems(session_.board()));
    const auto next = (item_ ? std::ranges::find(order, *item_) - order.begin() : -1) + step;
    const bool isOnBoard = next >= 0 && next < std::ssize(order);
    if (isOnBoard)
        goTo(order[next]);
    else
        session_.select({});
    return isOnBoard;
}

bool BoardFocus::handleKey(const QKeyEvent& key) {
    if (session_.hasGesture()) return false;
    if (const std::optional<Point> step = arrowKeyStep(key.key())) {
        const bool hasShift = key.modifiers().testFlag(Qt::ShiftModifier);
        if (!pin_ && !key.modifiers().testFlag(Qt::ControlModifier))
            return moveSelection(hasShift ? Point{step->x * kPartPitch, step->y * kPartPitch} : *step);
        moveTowards(*step, hasShift);
        return true;
    }
    if (isEnterKey(key.key())) return enter();
    if (key.key() == Qt::Key_Escape) return backOut();
    if (!isDeleteKey(key.key()) || !pin_) return false;
    unwire();
    return true;
}

void BoardFocus::paint(BoardPainter& painter) const {
    if (!item_ || session_.hasGesture()) return;
    const Board& board = session_.board();
    if (!pin_) {
        painter.paintFocusFrame(areaOf(*item_));
        return;
    }
    const Point at = board.place(*pin_).at;
    if (wireStart_) {
        painter.paintLooseWire(board.place(*wireStart_), toBoard(at));
        painter.paintPinDot(board.place(*wireStart_).at);
    }
    painter.paintPinRing(at);
    painter.paintFocusFrame(toBoard(Rect::spanning(at, at), 10));
}

void BoardFocus::followSelection() {
    const Board& board = session_.board();
    const BoardSelection& selection = session_.selection();
    if (!item_ || *item_ >= itemCount() || !isSelected(*item_)) {
        item_.reset();
        if (!selection.notes.empty()) item_ = static_cast<int>(board.parts().size()) + *selection.notes.begin();
        if (!selection.parts.empty()) item_ = board.find(*selection.parts.begin());
    }
    if (pin_ && (session_.hasGesture() || !boardHasPin(board, *pin_) || board.find(pin_->part) != item_)) pin_.reset();
    if (wireStart_ && (!pin_ || !boardHasPin(board, *wireStart_))) wireStart_.reset();
}

QString BoardFocus::hint() const {
    if (!item_) return {};
    QString keys = tr("Enter goes to its pins, Tab to the next; arrows move it.");
    if (noteOfItem(session_.board(), *item_) >= 0) keys = tr("Enter edits it; arrows move it.");
    if (pin_) keys = tr("Enter starts a wire, Delete unwires; arrows go to other pins, Escape back to the part.");
    if (wireStart_) keys = tr("Enter ends the wire here; arrows or Tab choose another pin, Escape cancels.");
    return describe(*item_).left(200) + "  " + keys;
}

void BoardFocus::announce() {
    if (item_) Q_EMIT moved(areaOf(*item_));
}

bool BoardFocus::moveSelection(Point step) {
    if (!item_) return false;
    session_.moveSelection(step);
    announce();
    return true;
}

void BoardFocus::moveTowards(Point direction, bool extends) {
    const Board& board = session_.board();
    if (pin_) {
        const std::vector<Pin> pins = openPins();
        if (const auto next = nearestPlaceTowards(placesOfPins(board, pins), board.place(*pin_).at, direction))
            goToPin(pins[*next]);
    } else if (item_) {
        const std::vector<Point> places = placesOfItems(board);
        if (const auto next = nearestPlaceTowards(places, places[*item_], direction)) goTo(*next, extends);
    } else {
        advance(true);
    }
}

std::vector<Pin> BoardFocus::openPins() const {
    std::vector<Pin> pins;
    for (const BoardPart& part : session_.board().parts()) {
        for (const PinSide side : {PinSide::Input, PinSide::Output}) {
            if (wireStart_ && wireStart_->side == side) continue;
            for (int index = 0; index < std::ssize(part.shape.pins(side)); ++index)
                pins.push_back({std::string(part.name), side, index});
        }
    }
    return pins;
}

void BoardFocus::goToPin(Pin pin) {
    PartNames owner{pin.part};
    pin_ = std::move(pin);
    session_.select({std::move(owner), {}});
    announce();
}

bool BoardFocus::enter() {
    const Board& board = session_.board();
    if (!item_) return advance(true);
    if (wireStart_) {
        finishWire();
    } else if (pin_) {
        beginWire();
    } else if (noteOfItem(board, *item_) >= 0) {
        goTo(*item_);
        Q_EMIT editRequested();
    } else {
        const BoardPart& part = board.parts()[*item_];
        const Pin first{std::string(part.name), part.shape.outputs.empty() ? PinSide::Input : PinSide::Output, 0};
        if (boardHasPin(board, first)) goToPin(first);
    }
    return true;
}

void BoardFocus::beginWire() {
    const Board& board = session_.board();
    const Pin start = pin_.value_or(Pin{});
    wireStart_ = start;
    const std::vector<Pin> pins = openPins();
    if (pins.empty()) {
        wireStart_.reset();
        Q_EMIT session_.refused(tr("a wire joins an output to an input, and the board has no pin for its other end"));
        return;
    }
    // The likeliest other end: on another part, still without a wire, and near.
    std::vector<bool> feeds(board.signalCount());
    for (const Wire& wire : board.wires()) feeds[board.signalOf(wire)] = true;
    const Point from = board.place(start).at;
    goToPin(std::ranges::min(pins, {}, [&](const Pin& pin) {
        const bool isWired = pin.side == PinSide::Input ? !sourceOf(board.circuit(), pin).empty()
                                                        : feeds[board.signalNamed(board.sourceName(pin)).value_or(0)];
        return std::tuple(pin.part == start.part, isWired, gridDistance(from, board.place(pin).at));
    }));
}

void BoardFocus::finishWire() {
    Pin output = std::exchange(wireStart_, std::nullopt).value_or(Pin{});
    Pin input = std::exchange(pin_, std::nullopt).value_or(Pin{});
    if (output.side == PinSide::Input) std::swap(output, input);
    if (session_.apply(tr("Add Wire"),
                       [&](Circuit& circuit) { session_.plug(circuit, session_.board().sourceName(output), input); }))
        announce();
}

void BoardFocus::unwire() {
    wireStart_.reset();
    const Board& board = session_.board();
    session_.apply(tr("Delete Wire"), [&](Circuit& circuit) {
        for (const Wire& wire : board.wires())
            if (board.input(wire) == pin_ || board.output(wire) == pin_) disconnectWire(circuit, board.input(wire));
    });
    announce();
}

bool BoardFocus::backOut() {
    if (const std::optional<Pin> start = std::exchange(wireStart_, std::nullopt))
        goToPin(*start);
    else if (pin_ && item_)
        goTo(*item_);
    else
        return false;
    return true;
}

}  // namespace robugs

#pragma once

#include <QObject>
#include <QRectF>
#include <optional>
#include <vector>

#include "core/board/board.h"

class QKeyEvent;

namespace robugs {

class BoardPainter;
class BoardSession;

/// Where the keyboard is on a board: on a selected part or note, or on a pin, from which it may be drawing a wire.
/// An *item* is a number that counts the board's parts and then its notes.
class BoardFocus : public QObject {
    Q_OBJECT

public:
    explicit BoardFocus(BoardSession& session);

    int itemCount() const;
    QRectF areaOf(int item) const;
    bool isSelected(int item) const;
    /// What it is and what it is wired to; for the item in focus, also the pin.
    QString describe(int item) const;

    /// What is in focus, and what the keys do there. Empty if nothing is.
    QString hint() const;

    std::optional<int> item() const { return item_; }
    bool isOnPin() const { return pin_.has_value(); }
    /// Selects an item, alone or with those that are selected already.
    void goTo(int item, bool extends = false);
    /// To the next or previous pin, or else item. False past the last item, when the focus should leave the board.
    bool advance(bool forwards);
    /// False if the key means nothing here.
    bool handleKey(const QKeyEvent& key);
    void paint(BoardPainter& painter) const;

Q_SIGNALS:
    /// By a key. `area` should be in view.
    void moved(const QRectF& area);
    /// Enter was pressed on a note.
    void editRequested();

private:
    void followSelection();
    void announce();
    bool moveSelection(Point step);
    void moveTowards(Point direction, bool extends);
    /// Those that the focus may visit: while a wire is being drawn, only the ones that could end it.
    std::vector<Pin> openPins() const;
    void goToPin(Pin pin);
    bool enter();
    void beginWire();
    void finishWire();
    void unwire();
    bool backOut();

    BoardSession& session_;
    std::optional<int> item_;
    std::optional<Pin> pin_;  // of that item
    std::optional<Pin> wireStart_;
};

}  // namespace robugs

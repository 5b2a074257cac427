#pragma once

#include <QPoint>
#include <functional>

class QWidget;

// Where a drag that was made by mouse tracking is. Wayland tells no program where its windows are: global positions
// mean something only within one window, and until the button is let go all events go to the window that was pressed.

namespace robugs {

struct DropPlace {
    QWidget* window = nullptr;  ///< null outside the program's windows
    QPoint at;                  ///< global, as that window reckons it

    /// Null if there is none.
    QWidget* widget() const;
};

/// While the button that was pressed in `source` is held. Under Wayland no other window can be found yet.
DropPlace placeOfDrag(const QWidget& source, QPoint at);

/// Once it is let go. Under Wayland a drop outside the source's window is in the window that the pointer enters next,
/// so `drop` may be called a moment later; but not if `source` has gone by then.
void findPlaceOfDrop(QWidget& source, QPoint at, const std::function<void(const DropPlace&)>& drop);

/// Has any platform behave like Wayland, for tests.
void setWindowPlacesHidden(bool areHidden);

}  // namespace robugs

#pragma once

#include <QObject>
#include <QPointer>
#include <QRect>

#include "app/desktop/panes/drop_place.h"
#include "app/desktop/panes/pane_area.h"

class QRubberBand;

namespace robugs {

/// Where a dragged tab would land.
struct TabDrop {
    PaneArea* area = nullptr;  ///< null outside every area
    Spot spot;
    QRect room;  ///< what it would take up, in the area's coordinates
};

/// Over a row of tabs it joins them, near the edge of a pane it splits the pane, and elsewhere in one it is the last
/// tab.
TabDrop tabDropAt(const DropPlace& place);

/// Shades the room that a dragged tab would take.
class DropMarker : public QObject {
public:
    using QObject::QObject;

    void mark(const TabDrop& drop);
    void clear();

private:
    QPointer<QRubberBand> band_;
};

}  // namespace robugs

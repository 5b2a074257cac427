#include "app/desktop/panes/tab_drop.h"

#include <QRubberBand>
#include <algorithm>
#include <array>

#include "app/desktop/panes/pane.h"
#include "app/desktop/panes/pane_tabs.h"

namespace robugs {
namespace {

/// The part of a pane, from each edge, in which a drop splits it.
constexpr double kSplittingMargin = 0.25;

TabDrop dropAmongTabs(Pane* pane, QPoint at) {
    const PaneTabs* tabs = pane->tabs();
    int index = 0;
    while (index < tabs->count() && tabs->tabRect(index).center().x() < at.x()) ++index;
    const int x = index == 0 ? 0 : tabs->tabRect(index - 1).right() - 2;
    return {.spot = {pane, Side::Within, index}, .room = {x, 0, 5, tabs->height()}};
}

TabDrop dropOnPane(Pane* pane, QPoint at) {
    if (at.y() < pane->tabs()->height()) return dropAmongTabs(pane, at);
    struct Zone {
        double distance;
        Side side;
        QRect room;
    };
    const int width = pane->width();
    const int height = pane->height();
    const double x = static_cast<double>(at.x()) / width;
    const double y = static_cast<double>(at.y()) / height;
    const std::array<Zone, 5> zones{{{kSplittingMargin, Side::Within, pane->rect()},
                                     {x, Side::Left, {0, 0, width / 2, height}},
                                     {1 - x, Side::Right, {width / 2, 0, width / 2, height}},
                                     {y, Side::Above, {0, 0, width, height / 2}},
                                     {1 - y, Side::Below, {0, height / 2, width, height / 2}}}};
    const Zone& nearest = *std::ranges::min_element(zones, {}, &Zone::distance);
    return {.spot = {pane, nearest.side}, .room = nearest.room};
}

}  // namespace

TabDrop tabDropAt(const DropPlace& place) {
    const auto [window, at] = place;
    auto* area = window != nullptr ? window->findChild<PaneArea*>() : nullptr;
    if (area == nullptr || !area->rect().contains(area->mapFromGlobal(at))) return {};
    for (Pane* pane : area->panes()) {
        const QPoint local = pane->mapFromGlobal(at);
        if (!pane->rect().adjusted(0, 0, 1, 1).contains(local)) continue;  // with the line that follows it
        TabDrop drop = dropOnPane(pane, local);
        drop.area = area;
        drop.room.translate(pane->mapTo(area, QPoint()));
        return drop;
    }
    return {area, {}, area->rect()};
}

void DropMarker::mark(const TabDrop& drop) {
    if (band_ != nullptr && band_->parentWidget() != drop.area) clear();
    if (drop.area == nullptr) return;
    if (band_ == nullptr) band_ = new QRubberBand(QRubberBand::Rectangle, drop.area);
    band_->setGeometry(drop.room);
    band_->show();
}

void DropMarker::clear() {
    delete band_;
}

}  // namespace robugs

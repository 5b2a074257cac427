#include "app/desktop/panes/pane_area.h"

#include <QApplication>
#include <QScrollArea>
#include <algorithm>
#include <utility>

#include "app/desktop/panes/pane.h"
#include "app/desktop/panes/pane_tabs.h"
#include "app/desktop/panes/tab_drop.h"
#include "ui/controls.h"
#include "ui/editor.h"
#include "ui/hairline_splitter.h"

namespace robugs {
namespace {

QSplitter* splitterOf(const QWidget* part) {
    return qobject_cast<QSplitter*>(part->parentWidget());
}

void shareEqually(QSplitter* splitter) {
    splitter->setSizes(QList<int>(splitter->count(), 10'000));  // only the ratios count
}

void collectPanes(QWidget* part, QList<Pane*>& panes) {
    if (auto* pane = qobject_cast<Pane*>(part)) panes.append(pane);
    if (const auto* splitter = qobject_cast<QSplitter*>(part))
        for (int i = 0; i < splitter->count(); ++i) collectPanes(splitter->widget(i), panes);
}

Arrangement arrangementOf(const QWidget* part) {
    if (const auto* pane = qobject_cast<const Pane*>(part)) return {pane->editors(), pane->current()};
    const auto* splitter = qobject_cast<const QSplitter*>(part);
    if (splitter->count() == 1) return arrangementOf(splitter->widget(0));
    Arrangement node{.orientation = splitter->orientation(), .sizes = splitter->sizes()};
    for (int i = 0; i < splitter->count(); ++i) node.parts.push_back(arrangementOf(splitter->widget(i)));
    return node;
}

void copySizes(QWidget* part, const Arrangement& model) {
    auto* splitter = qobject_cast<QSplitter*>(part);
    if (splitter == nullptr) return;
    if (splitter->count() == 1) {
        copySizes(splitter->widget(0), model);
    } else if (splitter->count() == std::ssize(model.parts)) {
        splitter->setSizes(model.sizes);
        for (int i = 0; i < splitter->count(); ++i) copySizes(splitter->widget(i), model.parts[i]);
    }
}

}  // namespace

PaneArea::PaneArea(QWidget* emptyPage, QWidget* parent)
    : QStackedWidget(parent), root_(new HairlineSplitter(Qt::Horizontal)) {
    addWidget(emptyPage);
    addWidget(makeScrollArea(root_));
    qApp->installEventFilter(this);
}

PaneArea::~PaneArea() {
    qApp->removeEventFilter(this);  // the focus moves about while the editors are destroyed
}

void PaneArea::add(std::unique_ptr<Editor> editor, Spot spot) {
    Pane* pane = spot.pane != nullptr ? spot.pane : paneOf(front_);
    if (pane == nullptr) {
        pane = makePane();
        root_->addWidget(pane);
        setCurrentIndex(1);
    } else if (spot.side != Side::Within) {
        pane = split(pane, spot.side);
    }
    Editor* added = editor.get();
    pane->insert(std::move(editor), spot.tab);
    pane->show();  // at once, or it could not take the focus
    bringToFront(added);
    Q_EMIT changed();
}

std::unique_ptr<Editor> PaneArea::take(Editor* editor) {
    Pane* pane = paneOf(editor);
    Editor* next = front_ != editor ? front_.get() : nullptr;
    const qsizetype place = panes().indexOf(pane);
    auto taken = pane->take(editor);
    if (next == nullptr) next = pane->current();
    if (pane->editors().isEmpty()) removePane(pane);

    const QList<Pane*> left = panes();
    if (left.isEmpty()) {
        setCurrentIndex(0);
        setFront(nullptr);
    } else {
        bringToFront(next != nullptr ? next : left[std::max<qsizetype>(place - 1, 0)]->current());
    }
    Q_EMIT changed();
    return taken;
}

void PaneArea::moveEditor(Editor* editor, Spot spot) {
    const Pane* from = paneOf(editor);
    if (spot.pane == nullptr) spot.pane = paneOf(front_);
    if (spot.pane == from) {
        if (from->editors().size() == 1) return;
        if (spot.tab > from->editors().indexOf(editor)) --spot.tab;
    }
    add(take(editor), spot);
}

void PaneArea::bringToFront(Editor* editor) {
    paneOf(editor)->setCurrent(editor);
    setFront(editor);
    if (!editor->isAncestorOf(window()->focusWidget())) editor->setFocus();
}

QList<Pane*> PaneArea::panes() const {
    QList<Pane*> found;
    collectPanes(root_, found);
    return found;
}

QList<Editor*> PaneArea::editors() const {
    QList<Editor*> found;
    for (const Pane* pane : panes()) found += pane->editors();
    return found;
}

Pane* PaneArea::paneOf(const Editor* editor) const {
    for (Pane* pane : panes())
        if (pane->editors().contains(editor)) return pane;
    return nullptr;
}

Spot PaneArea::spotBeside(const Editor* editor, Side side) const {
    const QList<Pane*> all = panes();
    Pane* own = paneOf(editor);
    if (all.size() < 2) return {own, side};
    const qsizetype place = all.indexOf(own);
    return {all[place + 1 < all.size() ? place + 1 : place - 1]};
}

Arrangement PaneArea::arrangement() const {
    return arrangementOf(root_);
}

void PaneArea::resizeLike(const Arrangement& model) {
    copySizes(root_, model);
}

QSize PaneArea::neededSize() const {
    return root_->minimumSizeHint();
}

bool PaneArea::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && watched == root_->parent()) {
        const QSize before = std::exchange(lastNeeded_, neededSize());
        if (before.expandedTo(lastNeeded_) != before) Q_EMIT neededSizeGrew();
    }
    // Tool buttons take no focus, so a press counts as well.
    const bool pressed = event->type() == QEvent::MouseButtonPress;
    if ((!pressed && event->type() != QEvent::FocusIn) || !watched->isWidgetType()) return false;
    const Pane* pane = paneHolding(qobject_cast<QWidget*>(watched));
    if (pane == nullptr || pane->current() == nullptr) return false;
    if (pressed)
        bringToFront(pane->current());
    else
        setFront(pane->current());
    return false;
}

Pane* PaneArea::makePane() {
    auto* pane = new Pane;
    PaneTabs* tabs = pane->tabs();
    auto* marker = new DropMarker(pane);
    connect(pane, &Pane::currentChanged, this, [this, pane] {
        if (pane->current() != nullptr) bringToFront(pane->current());
    });
    connect(tabs, &QTabBar::tabCloseRequested, this,
            [this, pane](int index) { Q_EMIT closeRequested(pane->editors().at(index)); });
    connect(tabs, &QWidget::customContextMenuRequested, this, [this, tabs](QPoint at) {
        if (tabs->tabAt(at) >= 0) tabs->setCurrentIndex(tabs->tabAt(at));
        Q_EMIT tabMenuRequested(tabs->mapToGlobal(at));
    });
    connect(tabs, &PaneTabs::dragMoved, marker,
            [this, marker](QPoint at) { marker->mark(tabDropAt(placeOfDrag(*this, at))); });
    connect(tabs, &PaneTabs::dragCancelled, marker, &DropMarker::clear);
    connect(tabs, &PaneTabs::dragDropped, this, [this, pane, marker](QPoint at) {
        marker->clear();
        findPlaceOfDrop(*this, at, [this, editor = QPointer(pane->current())](const DropPlace& place) {
            if (paneOf(editor) != nullptr) dropTab(editor, place);
        });
    });
    return pane;
}

Pane* PaneArea::split(Pane* pane, Side side) {
    const auto direction = side == Side::Left || side == Side::Right ? Qt::Horizontal : Qt::Vertical;
    QSplitter* splitter = splitterOf(pane);
    if (splitter->count() == 1) {
        splitter->setOrientation(direction);
    } else if (splitter->orientation() != direction) {
        auto* inner = new HairlineSplitter(direction);
        splitter->replaceWidget(splitter->indexOf(pane), inner);
        inner->addWidget(pane);
        pane->show();
        splitter = inner;
    }
    Pane* added = makePane();
    splitter->insertWidget(splitter->indexOf(pane) + (side == Side::Right || side == Side::Below ? 1 : 0), added);
    added->show();
    shareEqually(splitter);
    return added;
}

void PaneArea::removePane(Pane* pane) {
    // Later, because one of its tabs may be in the middle of the mouse event that led here.
    const auto discard = [this](QWidget* part) {
        part->setParent(this);
        part->hide();
        part->deleteLater();
    };
    QSplitter* splitter = splitterOf(pane);
    discard(pane);
    if (splitter == root_ || splitter->count() > 1) return;
    QSplitter* outer = splitterOf(splitter);
    outer->replaceWidget(outer->indexOf(splitter), splitter->widget(0));
    discard(splitter);
}

void PaneArea::dropTab(Editor* editor, const DropPlace& place) {
    const TabDrop drop = tabDropAt(place);
    if (drop.area == this)
        moveEditor(editor, drop.spot);
    else if (place.window != window())
        Q_EMIT tabDroppedOutside(editor, drop.area, drop.spot, place.at);
}

Pane* PaneArea::paneHolding(const QWidget* widget) const {
    for (Pane* pane : panes())
        if (pane->isAncestorOf(widget)) return pane;
    return nullptr;
}

void PaneArea::setFront(Editor* editor) {
    for (const Pane* pane : panes()) pane->tabs()->setInFront(pane->current() == editor);
    if (editor == front_) return;
    front_ = editor;
    Q_EMIT changed();
}

}  // namespace robugs

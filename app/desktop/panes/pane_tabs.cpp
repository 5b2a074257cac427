#include "app/desktop/panes/pane_tabs.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QStyleOptionTab>
#include <QToolButton>
#include <algorithm>
#include <utility>

#include "ui/theme.h"

namespace robugs {
namespace {

constexpr int kTabIconSide = 16;
constexpr int kTabPadding = 10;
constexpr int kTabTextLeft = kTabPadding + kTabIconSide + 6;
constexpr int kTabTextRight = 32;
constexpr int kNarrowestTab = 110;
constexpr int kWidestTab = 260;
constexpr int kLeastTabLetters = 13;  ///< below which the row scrolls

}  // namespace

PaneTabs::PaneTabs(QWidget* parent) : QTabBar(parent) {
    setDrawBase(false);
    setExpanding(false);
    setElideMode(Qt::ElideRight);
    setUsesScrollButtons(true);
    setFocusPolicy(Qt::NoFocus);
    setSelectionBehaviorOnRemove(SelectPreviousTab);
    setContextMenuPolicy(Qt::CustomContextMenu);
}

void PaneTabs::setInFront(bool inFront) {
    inFront_ = inFront;
    update();
}

QSize PaneTabs::tabSizeHint(int index) const {
    int& text = textWidths_[tabText(index)];
    if (text == 0) text = fontMetrics().size(Qt::TextShowMnemonic, tabText(index)).width() + 2;
    return {std::clamp(kTabTextLeft + text + kTabTextRight, kNarrowestTab, kWidestTab), fontMetrics().height() + 15};
}

QSize PaneTabs::minimumTabSizeHint(int index) const {
    const int legible = kTabTextLeft + kLeastTabLetters * fontMetrics().averageCharWidth() + kTabTextRight;
    return tabSizeHint(index).boundedTo({legible, QWIDGETSIZE_MAX});
}

/// Only what places the buttons. QTabBar's own would also shorten the text, of every tab whenever one changes.
void PaneTabs::initStyleOption(QStyleOptionTab* option, int index) const {
    option->initFrom(this);
    option->rect = tabRect(index);
    option->shape = shape();
    option->state.setFlag(QStyle::State_Selected, index == currentIndex());
    if (const QWidget* close = tabButton(index, RightSide)) option->rightButtonSize = close->size();
}

void PaneTabs::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) textWidths_.clear();
    QTabBar::changeEvent(event);
}

QString PaneTabs::shownText(int index) const {
    const QString text = tabText(index);
    const QString mark = text.endsWith(kModifiedMark) ? QString(kModifiedMark) : QString();
    const int room = tabRect(index).width() - kTabTextLeft - kTabTextRight - fontMetrics().horizontalAdvance(mark);
    return fontMetrics().elidedText(text.chopped(mark.size()), Qt::ElideRight, room, Qt::TextShowMnemonic) + mark;
}

void PaneTabs::tabInserted(int index) {
    auto* close = new QToolButton(this);
    close->setIcon(themedIcon("view-close"));
    close->setIconSize({14, 14});
    close->setFixedSize(18, 18);
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::NoFocus);
    close->setToolTip(tr("Close this tab"));
    setTabButton(index, RightSide, close);
    connect(close, &QToolButton::clicked, this,
            [this, close] { Q_EMIT tabCloseRequested(tabAt(close->geometry().center())); });
}

void PaneTabs::tabRemoved(int /*index*/) {
    cancelDrag();
}

void PaneTabs::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (int index = 0; index < count(); ++index)
        if (tabRect(index).intersects(event->rect())) paintTab(painter, index);
}

void PaneTabs::paintTab(QPainter& painter, int index) const {
    const QRect tab = tabRect(index);
    const bool current = index == currentIndex();
    if (current) {
        painter.fillRect(tab, palette().window());
        painter.fillRect(tab.left(), tab.top(), tab.width(), 2, inFront_ ? palette().highlight() : palette().mid());
    }
    painter.fillRect(tab.right(), tab.top(), 1, tab.height(), palette().mid());
    painter.setOpacity(current ? 1.0 : 0.65);
    tabIcon(index).paint(&painter, tab.left() + kTabPadding, tab.center().y() - kTabIconSide / 2 + 1, kTabIconSide,
                         kTabIconSide);
    const QRect text = tab.adjusted(kTabTextLeft, 1, -kTabTextRight, 0);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(text, Qt::AlignVCenter | Qt::TextShowMnemonic, shownText(index));
    painter.setOpacity(1.0);
}

void PaneTabs::mousePressEvent(QMouseEvent* event) {
    cancelDrag();
    QTabBar::mousePressEvent(event);
    if (tabAt(event->pos()) < 0) return;
    if (event->button() == Qt::LeftButton) pressedAt_ = event->pos();
    event->accept();
}

void PaneTabs::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_) return;
    if (!dragging_) {
        if ((event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance()) return;
        dragging_ = true;
        setCursor(Qt::ClosedHandCursor);
        grabKeyboard();  // for Escape
    }
    Q_EMIT dragMoved(event->globalPosition().toPoint());
}

void PaneTabs::mouseReleaseEvent(QMouseEvent* event) {
    QTabBar::mouseReleaseEvent(event);
    const int index = tabAt(event->pos());
    if (endDrag())
        Q_EMIT dragDropped(event->globalPosition().toPoint());
    else if (event->button() == Qt::MiddleButton && index >= 0)
        Q_EMIT tabCloseRequested(index);
}

void PaneTabs::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) cancelDrag();
}

void PaneTabs::cancelDrag() {
    if (endDrag()) Q_EMIT dragCancelled();
}

bool PaneTabs::endDrag() {
    pressedAt_.reset();
    if (dragging_) {
        unsetCursor();
        releaseKeyboard();
    }
    return std::exchange(dragging_, false);
}

}  // namespace robugs

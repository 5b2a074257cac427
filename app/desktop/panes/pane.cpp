#include "app/desktop/panes/pane.h"

#include <QBoxLayout>
#include <QDir>
#include <QPainter>
#include <QSignalBlocker>
#include <QStackedWidget>
#include <utility>

#include "app/desktop/panes/pane_tabs.h"
#include "ui/controls.h"
#include "ui/editor.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

QString tabCaptionOf(const Document& document) {
    return plainCaption(document.title()) + (document.isModified() ? PaneTabs::kModifiedMark : "");
}

}  // namespace

Pane::Pane() : tabs_(new PaneTabs(this)), pages_(new QStackedWidget(this)) {
    QBoxLayout* column = makeColumn(this);
    column->addWidget(tabs_);
    column->addWidget(pages_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, &Pane::showCurrent);
}

Pane::~Pane() {
    // Not left to QWidget: as a playfield goes, its live circuits signal, and must find a whole pane.
    qDeleteAll(std::exchange(editors_, {}));
}

void Pane::insert(std::unique_ptr<Editor> editor, int index) {
    Editor* added = editor.release();
    const Document* document = added->document().get();
    pages_->addWidget(added);
    {
        const QSignalBlocker untilTabsAndEditorsAgree(tabs_);
        const QIcon icon = themedIcon(document->isRobug() ? "document-robug" : "document-playfield");
        index = tabs_->insertTab(index, icon, tabCaptionOf(*document));
        editors_.insert(index, added);
        tabs_->setCurrentIndex(index);
    }
    labelTab(added);
    labelling_[added] = connect(document, &Document::statusChanged, this, [this, added] { labelTab(added); });
    showCurrent();
}

std::unique_ptr<Editor> Pane::take(Editor* editor) {
    const auto index = static_cast<int>(editors_.indexOf(editor));
    editor->cancelGesture();
    disconnect(labelling_.take(editor));
    editors_.removeAt(index);
    tabs_->removeTab(index);
    pages_->removeWidget(editor);
    editor->setParent(nullptr);
    editor->setUpdatesEnabled(true);
    showCurrent();
    return std::unique_ptr<Editor>(editor);
}

Editor* Pane::current() const {
    return editors_.value(tabs_->currentIndex());
}

void Pane::setCurrent(Editor* editor) {
    tabs_->setCurrentIndex(static_cast<int>(editors_.indexOf(editor)));
}

void Pane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(0, 0, width(), tabs_->height(),
                     palette().color(QPalette::Window).darker(isDarkTheme() ? 135 : 107));
}

void Pane::showCurrent() {
    if (Editor* editor = current()) {
        // Changing the page visits every widget of every page, but for pages whose updates are off.
        QWidget* before = pages_->currentWidget();
        editor->setUpdatesEnabled(true);
        pages_->setCurrentWidget(editor);
        if (before != nullptr && before != editor) before->setUpdatesEnabled(false);
    }
    Q_EMIT currentChanged();
}

void Pane::labelTab(const Editor* editor) {
    const auto index = static_cast<int>(editors_.indexOf(editor));
    if (index < 0) return;
    const auto document = editor->document();
    if (const QString caption = tabCaptionOf(*document); caption != tabs_->tabText(index))
        tabs_->setTabText(index, caption);
    const QString& path = document->path();
    tabs_->setTabToolTip(index, plainToolTip(path.isEmpty() ? document->title() : QDir::toNativeSeparators(path)));
}

}  // namespace robugs

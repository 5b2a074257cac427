#include "playfields/insight/insight_drawer.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>

#include "ui/actions.h"
#include "ui/controls.h"

namespace robugs {
namespace {

constexpr int kLeastWidthForDrawerBeside = 800;

}  // namespace

InsightDrawer::InsightDrawer(QWidget* owner)
    : HairlineSplitter(Qt::Vertical),
      drawer_(new QWidget),
      tabBar_(new QTabBar),
      pageActions_(new QToolBar),
      pages_(new QStackedWidget),
      toggle_(makeToggle(owner, {"playfield.insight", tr("C&harts"),
                                 tr("Shows how the population and its species change, and how the teams stand."),
                                 "insight-charts", Qt::Key_G})) {
    tabBar_->setObjectName("insightTabs");
    tabBar_->setAccessibleName(tr("Charts"));
    tabBar_->setDocumentMode(true);
    tabBar_->setDrawBase(false);
    tabBar_->setExpanding(false);
    setUpToolBar(*pageActions_, tr("Chart tools"));
    pageActions_->setIconSize({18, 18});
    QAction* close =
        makeAction(drawer_, {"playfield.closeInsight", tr("Close"), tr("Puts the charts away."), "view-close"},
                   [this] { setOpen(false); });

    auto* header = new QHBoxLayout;
    header->addWidget(tabBar_, 1, Qt::AlignBottom);
    header->addWidget(pageActions_);
    header->addWidget(makePanelButton(close));
    QBoxLayout* column = makeColumn(drawer_);
    column->addLayout(header);
    column->addWidget(makePanelRule());
    column->addWidget(pages_, 1);

    addWidget(drawer_);
    drawer_->hide();

    connect(tabBar_, &QTabBar::currentChanged, this, &InsightDrawer::showCurrentPage);
    connect(toggle_, &QAction::toggled, this, [this](bool open) {
        if (!open && drawer_->isAncestorOf(window()->focusWidget())) widget(0)->setFocus();
        showCurrentPage();
        drawer_->setVisible(open);
        shareRoom();
    });
    connect(this, &QSplitter::splitterMoved, this,
            [this] { share_ = sizes()[1] / static_cast<double>(sizes()[0] + sizes()[1]); });
}

void InsightDrawer::setCanvas(QWidget* canvas) {
    insertWidget(0, canvas);
    handle(1)->setToolTip(tr("Drag to give the charts more or less room."));
}

void InsightDrawer::addTab(Tab tab) {
    tabs_.push_back(std::move(tab));
    tabBar_->setTabToolTip(tabBar_->addTab(tabs_.back().title), tabs_.back().tip);
    tabBar_->updateGeometry();  // a hidden one would not
}

void InsightDrawer::showTab(const QString& id) {
    tabBar_->setCurrentIndex(static_cast<int>(std::ranges::find(tabs_, id, &Tab::id) - tabs_.begin()));
    setOpen(true);
}

QString InsightDrawer::shownTab() const {
    return isOpen() ? tabs_[tabBar_->currentIndex()].id : QString();
}

bool InsightDrawer::isOpen() const {
    return toggle_->isChecked();
}

void InsightDrawer::setOpen(bool open) {
    toggle_->setChecked(open);
}

void InsightDrawer::setShare(double share) {
    share_ = share;
    shareRoom();
}

void InsightDrawer::resizeEvent(QResizeEvent* event) {
    setOrientation(width() >= kLeastWidthForDrawerBeside && width() > height() ? Qt::Horizontal : Qt::Vertical);
    QSplitter::resizeEvent(event);
    shareRoom();
}

void InsightDrawer::showCurrentPage() {
    if (!isOpen() || tabs_.empty()) return;
    const Tab& tab = tabs_[tabBar_->currentIndex()];
    auto* page = pages_->findChild<QWidget*>(tab.id, Qt::FindDirectChildrenOnly);
    if (page == nullptr) {
        page = tab.makePage();
        page->setObjectName(tab.id);
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page);
    pageActions_->clear();
    for (QAction* action : page->actions()) {
        pageActions_->addAction(action);
        if (auto* button = qobject_cast<QToolButton*>(pageActions_->widgetForAction(action)))
            button->setPopupMode(QToolButton::InstantPopup);
    }
}

void InsightDrawer::shareRoom() {
    if (!isOpen()) return;
    const int room = orientation() == Qt::Horizontal ? width() : height();
    const int taken = qRound(room * share_);
    setSizes({room - taken, taken});
}

}  // namespace robugs

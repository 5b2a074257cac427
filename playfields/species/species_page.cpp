#include "playfields/species/species_page.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include "playfields/descent/descent_view.h"
#include "playfields/insight/insight_drawer.h"
#include "playfields/species/muller_plot.h"
#include "playfields/species/species_card.h"
#include "playfields/species/species_list.h"
#include "playfields/species/species_watch.h"
#include "ui/controls.h"

namespace robugs {
namespace {

constexpr int kLeastHeightForCardBelow = 230;

template <class View>
QWidget* makeSpeciesPage(SpeciesWatch& watch) {
    auto* view = new View(watch);
    auto* page = new SpeciesPage(watch, view);
    QObject::connect(view, &View::circuitWanted, page, &SpeciesPage::openCircuit);
    return page;
}

}  // namespace

void addSpeciesTabs(InsightDrawer& drawer, FieldContext context) {
    auto* watch = new SpeciesWatch(context);
    watch->setParent(&drawer);
    QObject::connect(&context.colours, &FieldColours::chosen, watch, [&drawer, watch](ColourBy by) {
        if (by != ColourBy::Kin && watch->isLookedAt()) drawer.setOpen(false);
    });
    drawer.addTab({"familyTree", SpeciesPage::tr("Family Tree"),
                   SpeciesPage::tr("Which species came from which, and how they fared."),
                   [watch] { return makeSpeciesPage<MullerPlot>(*watch); }});
    drawer.addTab({"species", SpeciesPage::tr("Species"), SpeciesPage::tr("Every species, with its numbers."),
                   [watch] { return makeSpeciesPage<SpeciesList>(*watch); }});
    drawer.addTab({"descent", SpeciesPage::tr("Descent"),
                   SpeciesPage::tr("Every mutation that led to a species, and what it was worth."),
                   [watch] { return makeSpeciesPage<DescentView>(*watch); }});
}

void showDescent(InsightDrawer& drawer) {
    drawer.showTab("descent");
    drawer.findChild<DescentView*>()->tracePicked();
}

void showDescentOfSelection(InsightDrawer& drawer) {
    drawer.findChild<SpeciesWatch*>()->pickSelected();
    showDescent(drawer);
}

SpeciesPage::SpeciesPage(SpeciesWatch& watch, QWidget* view)
    : watch_(&watch), card_(new SpeciesCard(watch)), box_(makeColumn(this)) {
    box_->addWidget(view, 1);
    box_->addWidget(card_);
    addActions(view->actions());
    setFocusProxy(view);
}

void SpeciesPage::openCircuit() {
    card_->openCircuit();
}

void SpeciesPage::showEvent(QShowEvent* /*event*/) {
    watch_->setLooking(this, true);
}

void SpeciesPage::hideEvent(QHideEvent* /*event*/) {
    if (watch_) watch_->setLooking(this, false);
}

void SpeciesPage::resizeEvent(QResizeEvent* /*event*/) {
    const bool isFlat = height() < kLeastHeightForCardBelow || width() > 3 * height();
    box_->setDirection(isFlat ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    box_->setStretch(0, 5);
    box_->setStretch(1, isFlat ? 4 : 0);
}

void SpeciesPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && watch_->picked()) {
        watch_->pick(nullptr);
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace robugs

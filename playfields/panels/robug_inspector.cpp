#include "playfields/panels/robug_inspector.h"

#include <QBoxLayout>
#include <QToolButton>
#include <utility>

#include "core/rules/energy.h"
#include "playfields/render/art.h"
#include "playfields/robugs/robug_actions.h"
#include "ui/controls.h"
#include "ui/elided_text.h"
#include "ui/examples.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kInspectedRobugSide = 32;

QString nameOfInspectedDesign(const Design& design, const std::string& key) {
    const std::string& name = design.circuit().name.empty() ? key : design.circuit().name;
    return name.empty() ? RobugInspector::tr("Unnamed robug") : toQString(name);
}

QStringList describeCondition(const Condition& condition, const Chassis* chassis) {
    QStringList details;
    if (chassis != nullptr) {
        details << toQString(chassis->key)
                << RobugInspector::tr("hit points %1/%2")
                       .arg(std::max(1, chassis->hitPoints - condition.damage))
                       .arg(chassis->hitPoints);
        if (chassis->ammunition > 0)
            details << RobugInspector::tr("ammunition %1/%2")
                           .arg(std::max(0, chassis->ammunition - condition.spent))
                           .arg(chassis->ammunition);
    }
    if (condition.reload > 0) details << RobugInspector::tr("reloads in %1").arg(int{condition.reload});
    return details;
}

}  // namespace

RobugInspector::RobugInspector(FieldContext context, const RobugActions& actions)
    : context_(context),
      about_(new ElidedText(2)),
      picture_(new QLabel),
      title_(new ElidedText(1)),
      details_(new ElidedText(1)),
      robugPage_(new QWidget) {
    about_->setObjectName("about");
    title_->setObjectName("robugTitle");
    details_->setObjectName("robugDetails");
    QFont strong = title_->font();
    strong.setWeight(QFont::DemiBold);
    title_->setFont(strong);
    details_->setForegroundRole(QPalette::PlaceholderText);
    picture_->setFixedSize(kInspectedRobugSide, kInspectedRobugSide);

    auto* aboutPage = new QWidget;
    makeRow(aboutPage, 0, {10, 4, 10, 4})->addWidget(about_);
    addWidget(aboutPage);

    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->addWidget(title_);
    texts->addWidget(details_);
    QBoxLayout* row = makeRow(robugPage_, 2, {10, 4, 6, 4});
    row->addWidget(picture_);
    row->addSpacing(6);
    row->addLayout(texts, 1);
    for (QAction* action : actions.chiefActions()) {
        QToolButton* button = makePanelButton(action);
        button->setPopupMode(QToolButton::InstantPopup);
        if (action == actions.chiefActions().front()) button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
        const auto followAction = [button, action] { button->setVisible(action->isVisible()); };
        connect(action, &QAction::visibleChanged, button, followAction);
        if (!action->isVisible()) button->hide();
    }
    addWidget(robugPage_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&context.hand, &RobugHand::changed, this, &RobugInspector::refresh);
    connect(&context.selection, &RobugSelection::summaryChanged, this, &RobugInspector::refresh);
    connect(&context.document, &PlayfieldDocument::frameChanged, this, &RobugInspector::refresh);
    refresh();
}

void RobugInspector::refresh() {
    if (const CarriedRobug* carried = context_.hand.carried()) {
        QStringList details{RobugActions::nameOf(carried->robug.type)};
        if (carried->robug.isProtected) details << tr("protected");
        if (carried->chassis) details << toQString(carried->chassis->key);
        details << (context_.hand.replicates() ? tr("each click drops a clone") : tr("click to drop it"));
        showRobug(carried->robug, *carried->design, carried->chassisOrNull(),
                  tr("In hand: %1").arg(nameOfInspectedDesign(*carried->design, carried->designKey)), details);
        return;
    }
    const RobugSelection::Summary& summary = context_.selection.summary();
    if (summary.count == 0) {
        showAbout();
        return;
    }
    const Design& design = *summary.eldestDesign.design;
    const Chassis* chassis = context_.document.playfield().arena.findChassis(summary.eldestDesign.chassis);
    const QString name = nameOfInspectedDesign(design, summary.eldestDesign.key);
    QStringList details{summary.isOneType ? RobugActions::nameOf(summary.eldest.type) : tr("Several types")};
    if (summary.areAllProtected) details << tr("protected");
    if (summary.count > 1) {
        details << (summary.isOneSpecies ? name : tr("several species"));
        showRobug(summary.eldest, design, chassis, tr("%1 robugs").arg(groupedNumber(summary.count)), details);
        return;
    }
    details << describeCondition(summary.eldest.condition, chassis);
    const Rules& rules = context_.document.playfield().rules;
    if (hasEnergy(rules))
        details << tr("energy %1/%2")
                       .arg(groupedNumber(energyOf(rules, summary.eldest.energy)), groupedNumber(rules.childEnergy));
    if (rules.starveAfter > 0) {
        const auto felt = feltHunger(rules, summary.eldest.hunger, design.netlist().nodes.size()) / 1000;
        details << tr("hunger %1/%2").arg(felt).arg(rules.starveAfter);
    }
    if (rules.killsPerChild > 0 && !hasEnergy(rules) &&
        std::ranges::count(design.netlist().nodes, PartKind::Gun, &Netlist::Node::kind) > 0)
        details << tr("kills %1/%2").arg(summary.eldest.kills).arg(rules.killsPerChild);
    showRobug(summary.eldest, design, chassis, tr("%1 no. %2").arg(name, QString::number(summary.eldest.id)), details);
}

void RobugInspector::showAbout() {
    const Playfield& playfield = context_.document.playfield();
    about_->setForegroundRole(playfield.about.empty() ? QPalette::PlaceholderText : QPalette::WindowText);
    if (!playfield.about.empty())
        about_->setFullText(exampleText(toQString(playfield.about)));
    else if (playfield.robugs.empty())
        about_->setFullText(
            tr("No robugs here. Open one, choose Place and click a cell. The pencil draws walls and food."));
    else
        about_->setFullText(tr("Click a robug to inspect it. Double-click to pick it up."));
    setCurrentIndex(0);
}

void RobugInspector::showRobug(const Robug& robug, const Design& design, const Chassis* chassis, const QString& title,
                               const QStringList& details) {
    RobugLook look = lookOf(robug.type, design, robug.isProtected, chassis);
    look.girth = girthOf(context_.document.playfield().rules, robug, design.partCount());
    if (const Pictured pictured{look, robug.heading, devicePixelRatioF()};
        std::exchange(pictured_, pictured) != pictured)
        picture_->setPixmap(robugPixmap(look, robug.heading, kInspectedRobugSide, devicePixelRatioF()));
    title_->setFullText(title);
    details_->setFullText(details.join(QStringLiteral(" · ")));
    setCurrentWidget(robugPage_);
}

}  // namespace robugs

#include "playfields/dialogs/run_to_dialog.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include "playfields/playfield_document.h"
#include "playfields/transport.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr std::uint64_t kRoundTicks = 1000;
/// A double holds every whole number up to here.
constexpr double kFurthestGoal = 999'999'999'999'999;

}  // namespace

RunToDialog::RunToDialog(PlayfieldDocument& document, QWidget* parent)
    : QDialog(parent), document_(document), goal_(new QDoubleSpinBox), outlook_(makeFaintLabel({})) {
    setWindowTitle(tr("Run to Tick"));
    setMinimumWidth(360);
    const std::uint64_t nextRound = (document.playfield().tick / kRoundTicks + 1) * kRoundTicks;
    goal_->setObjectName("goal");
    goal_->setToolTip(tr("The tick at which the world will pause."));
    goal_->setDecimals(0);
    goal_->setRange(0, kFurthestGoal);
    goal_->setSingleStep(kRoundTicks);
    goal_->setValue(static_cast<double>(nextRound));
    goal_->selectAll();
    outlook_->setObjectName("outlook");
    QDialogButtonBox* buttons = makeVerbAndCancel(this, tr("Go"));
    go_ = buttons->button(QDialogButtonBox::Ok);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Tick:"), goal_);
    form->addRow(outlook_);
    form->addRow(buttons);
    connect(goal_, &QDoubleSpinBox::valueChanged, this, &RunToDialog::explain);
    connect(&document, &PlayfieldDocument::frameChanged, this, &RunToDialog::explain);
    explain();
}

void RunToDialog::accept() {
    document_.transport().runTo(static_cast<std::uint64_t>(goal_->value()));
    QDialog::accept();
}

void RunToDialog::explain() {
    const auto goal = static_cast<std::uint64_t>(goal_->value());
    const std::uint64_t now = document_.playfield().tick;
    const std::uint64_t oldest = document_.frame().timeline.oldestTick;
    go_->setEnabled(goal >= oldest);
    if (goal < oldest)
        outlook_->setText(tr("The timeline goes back only to tick %1.").arg(groupedNumber(oldest)));
    else if (goal < now)
        outlook_->setText(tr("Goes back from tick %1.").arg(groupedNumber(now)));
    else if (goal == now)
        outlook_->setText(tr("The world is at this tick now."));
    else
        outlook_->setText(tr("Runs flat out from tick %1, and pauses there.").arg(groupedNumber(now)));
}

}  // namespace robugs

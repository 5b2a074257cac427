#include "app/desktop/live/live_banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

#include "app/desktop/live/banner_ground.h"
#include "app/desktop/live/live_circuit.h"
#include "ui/controls.h"

namespace robugs {

LiveBanner::LiveBanner(LiveCircuit& circuit)
    : circuit_(circuit),
      status_(new QLabel),
      choices_(new QWidget),
      one_(new QRadioButton(tr("This robug"))),
      species_(new QRadioButton),
      follow_(new QPushButton(tr("Follow Another"))) {
    status_->setObjectName("live.status");
    status_->setTextFormat(Qt::PlainText);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    one_->setObjectName("live.one");
    one_->setToolTip(tr("Edits change this robug alone, and the children that it has from now on."));
    species_->setObjectName("live.species");
    species_->setToolTip(
        tr("Edits change every robug of its species, starting with those that you have already made."));
    follow_->setObjectName("live.follow");
    follow_->setToolTip(tr("Show a living robug of the same species. It is given your edits if no robug has them."));
    // The board must not shift under the pointer when the robug dies.
    QSizePolicy keepRoom = follow_->sizePolicy();
    keepRoom.setRetainSizeWhenHidden(true);
    follow_->setSizePolicy(keepRoom);

    auto* row = new QHBoxLayout(choices_);
    row->setContentsMargins({});
    row->addWidget(new QLabel(tr("Edit:")));
    row->addWidget(one_);
    row->addWidget(species_, 1);
    row->addWidget(follow_);
    QBoxLayout* column = makeColumn(this, 2, {14, 6, 8, 4});
    column->addWidget(status_);
    column->addWidget(choices_);

    connect(one_, &QRadioButton::clicked, this, [this] { circuit_.setScope(LiveCircuit::Scope::OneRobug); });
    connect(species_, &QRadioButton::clicked, this, [this] { circuit_.setScope(LiveCircuit::Scope::WholeSpecies); });
    connect(follow_, &QPushButton::clicked, &circuit, &LiveCircuit::followAnother);
    connect(&circuit, &LiveCircuit::liveStatusChanged, this, &LiveBanner::refresh);
    refresh();
}

void LiveBanner::paintEvent(QPaintEvent* /*event*/) {
    paintBanner(*this, circuit_.fate() == LiveCircuit::Fate::Alive);
}

void LiveBanner::refresh() {
    status_->setText(statusText());
    choices_->setHidden(circuit_.fate() == LiveCircuit::Fate::WorldClosed);
    species_->setText(tr("Whole species (%L1)").arg(circuit_.kinCount()));
    (circuit_.scope() == LiveCircuit::Scope::OneRobug ? one_ : species_)->setChecked(true);
    follow_->setHidden(circuit_.fate() != LiveCircuit::Fate::Dead || circuit_.kinCount() == 0);
    update();
}

QString LiveBanner::statusText() const {
    const QString id = QString::number(circuit_.robug());
    switch (circuit_.fate()) {
    case LiveCircuit::Fate::Alive:
        return tr("Live: robug no. %1 in “%2”. Edits take effect at once.").arg(id, circuit_.world()->title());
    case LiveCircuit::Fate::Carried: return tr("Robug no. %1 has been picked up.").arg(id);
    case LiveCircuit::Fate::Dead:
        return circuit_.kinCount() > 0 ? tr("Robug no. %1 has died or left. Its species lives on.").arg(id)
                                       : tr("Robug no. %1 has died or left, the last of its species.").arg(id);
    case LiveCircuit::Fate::WorldClosed: break;
    }
    return tr("Its playfield is closed. You can still edit, place and save this robug.");
}

}  // namespace robugs

#include "playfields/dialogs/resize_dialog.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QRadioButton>
#include <QSpinBox>

#include "core/world/regions.h"
#include "playfields/dialogs/map_side_box.h"
#include "playfields/playfield_document.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/text.h"

namespace robugs {

ResizeDialog::ResizeDialog(PlayfieldDocument& document, QWidget* parent)
    : QDialog(parent),
      document_(document),
      width_(makeMapSideBox("width", tr("From west to east: %1 to %2 cells."), document.playfield().map.width())),
      height_(makeMapSideBox("height", tr("From north to south: %1 to %2 cells."), document.playfield().map.height())),
      anchors_(new QButtonGroup(this)),
      loss_(makeFaintLabel({})) {
    setWindowTitle(tr("Resize Playfield"));
    setMinimumWidth(320);
    loss_->setObjectName("loss");
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Width:"), width_);
    form->addRow(tr("&Height:"), height_);
    form->addRow(tr("Keep in place:"), makeAnchorGrid());
    form->addRow(loss_);
    form->addRow(makeVerbAndCancel(this, tr("Resize")));
    connect(width_, &QSpinBox::valueChanged, this, &ResizeDialog::showLoss);
    connect(height_, &QSpinBox::valueChanged, this, &ResizeDialog::showLoss);
    connect(anchors_, &QButtonGroup::idClicked, this, &ResizeDialog::showLoss);
    showLoss();
}

void ResizeDialog::accept() {
    document_.apply(tr("Resize"), [width = width_->value(), height = height_->value(),
                                   anchor = static_cast<Anchor>(anchors_->checkedId())](World& world) {
        world = World(resized(world.snapshot(), width, height, anchor));
    });
    QDialog::accept();
}

QLayout* ResizeDialog::makeAnchorGrid() {
    const QStringList names{tr("Top left"), tr("Top"),         tr("Top right"), tr("Left"),        tr("Centre"),
                            tr("Right"),    tr("Bottom left"), tr("Bottom"),    tr("Bottom right")};
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int i = 0; i < names.size(); ++i) {
        auto* button = new QRadioButton;
        button->setToolTip(names[i]);
        button->setAccessibleName(names[i]);
        button->setChecked(static_cast<Anchor>(i) == Anchor::TopLeft);
        anchors_->addButton(button, i);
        grid->addWidget(button, i / 3, i % 3);
    }
    return grid;
}

void ResizeDialog::showLoss() {
    const std::size_t lost = robugsLostByResize(document_.playfield(), width_->value(), height_->value(),
                                                static_cast<Anchor>(anchors_->checkedId()));
    loss_->setText(lost == 0 ? tr("No robug falls outside.")
                             : tr("Robugs that fall outside and are lost: %1").arg(groupedNumber(lost)));
}

}  // namespace robugs

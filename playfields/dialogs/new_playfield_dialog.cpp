#include "playfields/dialogs/new_playfield_dialog.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>
#include <QStyle>

#include "core/host/turns.h"
#include "core/world/landscapes.h"
#include "core/world/presets.h"
#include "playfields/dialogs/map_side_box.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/text.h"

namespace robugs {

NewPlayfieldDialog::NewPlayfieldDialog(QWidget* parent)
    : QDialog(parent),
      name_(new QLineEdit),
      width_(makeMapSideBox("width", tr("From west to east: %1 to %2 cells."), 48)),
      height_(makeMapSideBox("height", tr("From north to south: %1 to %2 cells."), 32)),
      walls_(new QComboBox),
      seed_(freshSeed()),
      presets_(new QButtonGroup(this)) {
    setWindowTitle(tr("New Playfield"));
    name_->setObjectName("name");
    name_->setPlaceholderText(tr("New playfield"));
    name_->setToolTip(tr("What the playfield is called. You can change it later, under Options."));
    name_->setMinimumWidth(340);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name:"), name_);
    form->addRow(tr("&Width:"), width_);
    form->addRow(tr("&Height:"), height_);
    walls_->setObjectName("walls");
    walls_->setToolTip(tr("A maze or a cave is another each time, and all of it can be reached."));
    walls_->addItems({tr("None"), tr("A maze"), tr("A cave")});
    form->addRow(tr("Wa&lls:"), walls_);
    connect(walls_, &QComboBox::currentIndexChanged, this, [this](int walls) {
        for (QSpinBox* side : {width_, height_})
            side->setRange(walls == 0 ? kMinSide : kMinLandscapeSide, walls == 0 ? kMaxSide : kMaxLandscapeSide);
    });
    for (int i = 0; const Preset& preset : allPresets()) {
        auto* choice = new QRadioButton(plainCaption(translated(preset.title)));
        choice->setObjectName(QString("preset%1").arg(i));
        choice->setToolTip(tr("Starts with these rules. You can change them later, under Options."));
        choice->setAccessibleDescription(translated(preset.help));
        choice->setChecked(i == 0);
        QLabel* note = makeFaintLabel(translated(preset.help));
        note->setWordWrap(true);
        note->setIndent(style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                        style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing));
        auto* both = new QVBoxLayout;
        both->setSpacing(0);
        both->addWidget(choice);
        both->addWidget(note);
        form->addRow(i == 0 ? tr("Rules:") : QString(), both);
        presets_->addButton(choice, i++);
    }
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(makeVerbAndCancel(this, tr("Create")));
}

Playfield NewPlayfieldDialog::playfield() const {
    Playfield playfield;
    playfield.name = name_->text().trimmed().toStdString();
    const int walls = walls_->currentIndex();
    playfield.map = walls == 0 ? Map(width_->value(), height_->value())
                               : (walls == 1 ? mazeMap : caveMap)(width_->value(), height_->value(), seed_);
    playfield.rules = allPresets()[presets_->checkedId()].rulesFor(std::int64_t{width_->value()} * height_->value());
    return playfield;
}

}  // namespace robugs

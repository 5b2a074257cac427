#include "playfields/dialogs/new_playfield_dialog.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>
#include <QStyle>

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
    playfield.map = Map(width_->value(), height_->value());
    playfield.rules = allPresets()[presets_->checkedId()].rulesFor(std::int64_t{width_->value()} * height_->value());
    return playfield;
}

}  // namespace robugs

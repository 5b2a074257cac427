#include "playfields/new_playfield_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "playfields/dialogs/field_dialog_parts.h"

namespace robugs {

NewPlayfieldDialog::NewPlayfieldDialog(QWidget* parent)
    : QDialog(parent),
      name_(new QLineEdit),
      width_(makeMapSideBox("width", tr("From west to east: %1 to %2 cells."), 48)),
      height_(makeMapSideBox("height", tr("From north to south: %1 to %2 cells."), 32)) {
    setWindowTitle(tr("New Playfield"));
    name_->setObjectName("name");
    name_->setPlaceholderText(tr("Untitled"));
    name_->setToolTip(tr("What the playfield is called. You can change it later, under Options."));
    name_->setMinimumWidth(220);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name:"), name_);
    form->addRow(tr("&Width:"), width_);
    form->addRow(tr("&Height:"), height_);
    form->addRow(makeVerbAndCancel(this, tr("Create")));
}

Playfield NewPlayfieldDialog::playfield() const {
    Playfield playfield;
    playfield.name = name_->text().trimmed().toStdString();
    playfield.map = Map(width_->value(), height_->value());
    return playfield;
}

}  // namespace robugs

#include "playfields/dialogs/field_dialog_parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>

#include "core/world/map.h"

namespace robugs {

QSpinBox* makeMapSideBox(const QString& name, const QString& tip, int cells) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(kMinSide, kMaxSide);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    box->setValue(cells);
    box->setSuffix(QDialog::tr(" cells"));
    box->setToolTip(tip.arg(kMinSide).arg(kMaxSide));
    return box;
}

QDialogButtonBox* makeVerbAndCancel(QDialog* dialog, const QString& verb) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

}  // namespace robugs

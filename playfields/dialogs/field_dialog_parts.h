#pragma once

#include <QString>

class QDialog;
class QDialogButtonBox;
class QSpinBox;

namespace robugs {

/// For the width or height of a playfield.
QSpinBox* makeMapSideBox(const QString& name, const QString& tip, int cells);

/// Cancel, and a button with a verb that accepts the dialog.
QDialogButtonBox* makeVerbAndCancel(QDialog* dialog, const QString& verb);

}  // namespace robugs

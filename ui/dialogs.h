#pragma once

#include <QDialogButtonBox>

class QDialog;

namespace robugs {

/// Gives a tooltip to each standard button within `owner` that has none.
void explainStandardButtons(const QWidget& owner);

/// Standard buttons with tooltips, which accept or reject `dialog`.
QDialogButtonBox* makeDialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons);
/// Cancel, and a button with a verb that accepts the dialog.
QDialogButtonBox* makeVerbAndCancel(QDialog* dialog, const QString& verb);

/// Shows a window in front of the others, even if it was minimised.
void presentWindow(QWidget& window);

}  // namespace robugs

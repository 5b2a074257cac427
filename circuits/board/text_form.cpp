#include "circuits/board/text_form.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

#include "ui/dialogs.h"
#include "ui/text.h"

namespace robugs {

QDialog* openTextDialog(QWidget* parent, const QString& id, const QString& title, TextFields fields) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(id);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(380);
    auto* form = new QFormLayout(dialog);
    for (const auto& [caption, field] : fields) form->addRow(caption, field);
    form->addRow(makeDialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    dialog->open();
    return dialog;
}

QLineEdit* selectedLine(std::string_view text, const QString& tip) {
    auto* line = new QLineEdit(toQString(text));
    line->setToolTip(tip);
    line->selectAll();
    return line;
}

}  // namespace robugs

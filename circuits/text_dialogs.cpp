#include "circuits/text_dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "circuits/board_session.h"
#include "ui/text.h"

namespace robugs {
namespace {

using TextFields = std::initializer_list<std::pair<QString, QWidget*>>;

QDialog* openTextDialog(QWidget* parent, const QString& id, const QString& title, TextFields fields) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(id);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(380);
    auto* form = new QFormLayout(dialog);
    for (const auto& [caption, field] : fields) form->addRow(caption, field);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->open();
    return dialog;
}

QLineEdit* selectedLine(std::string_view text, const QString& tip) {
    auto* line = new QLineEdit(toQString(text));
    line->setToolTip(tip);
    line->selectAll();
    return line;
}

}  // namespace

void askForLabel(BoardSession& session, QWidget* parent) {
    session.endGesture();
    if (session.selection().parts.empty()) return;
    const std::string name = *session.selection().parts.begin();
    QLineEdit* label = selectedLine(session.board().circuit().parts.at(name).label,
                                    BoardSession::tr("Shown under the part in place of its name."));
    label->setPlaceholderText(toQString(name));
    const QDialog* dialog = openTextDialog(parent, "circuit.label.dialog", BoardSession::tr("Label"),
                                           {{BoardSession::tr("&Label:"), label}});
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, name, label] {
        session.apply(BoardSession::tr("Label"), [&](Circuit& circuit) {
            // Another window may have deleted the part meanwhile.
            const auto part = circuit.parts.find(name);
            if (part != circuit.parts.end() && label->isModified()) part->second.label = label->text().toStdString();
        });
    });
}

void askForNameAndAbout(BoardSession& session, QWidget* parent) {
    session.endGesture();
    const Circuit& before = session.board().circuit();
    QLineEdit* name = selectedLine(before.name, BoardSession::tr("What this robug is called."));
    auto* about = new QPlainTextEdit(toQString(before.about));
    about->setToolTip(BoardSession::tr("What this robug does, for whoever opens it."));
    about->setTabChangesFocus(true);
    const QDialog* dialog = openTextDialog(parent, "circuit.about.dialog", BoardSession::tr("Name and About"),
                                           {{BoardSession::tr("&Name:"), name}, {BoardSession::tr("&About:"), about}});
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, name, about] {
        session.apply(BoardSession::tr("Name and About"), [&](Circuit& circuit) {
            if (name->isModified()) circuit.name = name->text().toStdString();
            if (about->document()->isModified()) circuit.about = about->toPlainText().toStdString();
        });
    });
}

}  // namespace robugs

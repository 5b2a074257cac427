#include "ui/dialogs.h"

#include <QCoreApplication>
#include <QDialog>
#include <QPushButton>

namespace robugs {

namespace {

class StandardButtonTips {
    Q_DECLARE_TR_FUNCTIONS(StandardButtonTips)

public:
    static void giveTo(const QDialogButtonBox& box) {
        for (QAbstractButton* button : box.buttons())
            if (button->toolTip().isEmpty()) button->setToolTip(tipFor(box.standardButton(button)));
    }

private:
    static QString tipFor(QDialogButtonBox::StandardButton button) {
        switch (button) {
        case QDialogButtonBox::Ok: return tr("Accept this, and go on.");
        case QDialogButtonBox::Cancel: return tr("Stop, and leave everything as it was.");
        case QDialogButtonBox::Close: return tr("Close this window.");
        case QDialogButtonBox::Save: return tr("Save the work, and go on.");
        case QDialogButtonBox::Discard: return tr("Give up the work for good, and go on.");
        default: return {};
        }
    }
};

}  // namespace

void explainStandardButtons(const QWidget& owner) {
    for (const auto* box : owner.findChildren<QDialogButtonBox*>()) StandardButtonTips::giveTo(*box);
}

QDialogButtonBox* makeDialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    StandardButtonTips::giveTo(*box);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

QDialogButtonBox* makeVerbAndCancel(QDialog* dialog, const QString& verb) {
    QDialogButtonBox* box = makeDialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    box->button(QDialogButtonBox::Ok)->setText(verb);
    return box;
}

void presentWindow(QWidget& window) {
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

}  // namespace robugs

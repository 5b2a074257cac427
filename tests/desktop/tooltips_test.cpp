#include <QDialog>
#include <QMenu>
#include <QTabBar>
#include <QTimer>

#include "app/desktop/dialog_prompts.h"
#include "app/desktop/files/documents.h"
#include "app/desktop/files/picture_import.h"
#include "app/desktop/opening.h"
#include "tests/desktop/desk.h"
#include "ui/examples.h"

namespace robugs::test {
namespace {

bool needsToolTip(const QWidget& widget) {
    const QWidget* owner = widget.parentWidget();
    const bool isQtsOwn = widget.objectName().startsWith("qt_") || widget.objectName().startsWith("Scroll") ||
                          widget.inherits("QTableCornerButton") || owner->inherits("QLineEdit") ||
                          owner->objectName().endsWith("container");
    return !isQtsOwn && std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractSpinBox",
                                                       "QAbstractSlider", "QLineEdit", "QPlainTextEdit"},
                                            [&widget](const char* kind) { return widget.inherits(kind); });
}

void checkToolTips(const QWidget& root) {
    INFO(root.windowTitle().toStdString());
    for (const QAction* each : root.findChildren<QAction*>()) {
        if (each->isSeparator() || each->menu() != nullptr || each->objectName().isEmpty()) continue;
        if (each->objectName().startsWith("_q_")) continue;
        INFO(each->objectName().toStdString());
        CHECK_FALSE(each->statusTip().isEmpty());
    }
    int controls = 0;
    for (const QWidget* widget : root.findChildren<QWidget*>()) {
        if (!needsToolTip(*widget)) continue;
        INFO(widget->metaObject()->className()
             << ' ' << widget->objectName().toStdString() << ' ' << widget->property("text").toString().toStdString()
             << " in " << widget->parentWidget()->metaObject()->className());
        CHECK_FALSE(widget->toolTip().isEmpty());
        ++controls;
    }
    CHECK(controls > 0);
}

/// Each action must open one dialog.
void checkToolTipsOfDialogs(QWidget& owner, std::initializer_list<const char*> ids) {
    for (const char* id : ids) {
        INFO(id);
        useAction(&owner, id);
        QList<QDialog*> shown = owner.findChildren<QDialog*>();
        shown.removeIf([](const QDialog* dialog) { return !dialog->isVisible(); });
        REQUIRE(shown.size() == 1);
        checkToolTips(*shown.front());
        shown.front()->reject();
        letEventsPass();
    }
}

}  // namespace

TEST_CASE_METHOD(Desk, "Every action and control of the main window has a tooltip") {
    use("matches.challenges");
    use("help.welcome");
    use("welcome.takeApart");
    REQUIRE(eventually([&] { return panes().editors().size() == 3; }));
    use("playfield.insight");
    auto* tabs = window->findChild<QTabBar*>("insightTabs");
    for (int tab = 0; tab < tabs->count(); ++tab) click(tabs, tabs->tabRect(tab).center());
    checkToolTips(*window);
}

TEST_CASE_METHOD(Desk, "Every control of the dialogs and other windows has a tooltip") {
    open("mite.rb", "robug = 1\n[parts]\nmotor = {kind = 'thruster'}\n");
    use("edit.selectAll");
    checkToolTipsOfDialogs(*window,
                           {"circuit.label", "circuit.expression", "circuit.note", "circuit.about", "circuit.table",
                            "matches.ladder", "matches.tournament", "help.manual", "help.shortcuts", "help.about"});
    Editor& meadow = openEditor(*window, makeDocument(loadExample("playfields/meadow.pf")));
    checkToolTipsOfDialogs(meadow, {"playfield.scatter", "playfield.resize", "playfield.options", "playfield.chassis",
                                    "playfield.breed", "playfield.experiment", "playfield.record", "playfield.memory"});
}

TEST_CASE_METHOD(Desk, "Every control of the program's questions has a tooltip") {
    int asked = 0;
    QTimer reader;
    QObject::connect(&reader, &QTimer::timeout, [&asked] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) return;
        checkToolTips(*dialog);
        ++asked;
        dialog->reject();
    });
    reader.start(0);
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::white);
    DialogPrompts real;
    real.askForNewPlayfield(window);
    real.askForMapSize(window, {picture, picture});
    real.askRobugOrChip(window, "a.blif", {});
    real.askAboutUnsaved(window, "a.rb");
    real.askAboutChangedFile(window, "a.rb");
    real.askAboutFailedSave(window, "Not saved.", "The disk is full.");
    real.askAboutDamage(window, "a.pf", {"a robug"});
    real.askAboutLeftovers(window, {"a.rb"});
    real.showError(window, "Not opened.", "It is gone.");
    CHECK(asked == 9);
}

}  // namespace robugs::test

#include <QComboBox>
#include <QDialog>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>

#include "app/desktop/files/documents.h"
#include "app/desktop/opening.h"
#include "core/files/disk.h"
#include "tests/desktop/desk.h"
#include "tests/desktop/own_process.h"
#include "ui/examples.h"

namespace robugs::test {
namespace {

void checkFitsScreen(const QWidget& window) {
    constexpr int kTitleBar = 30;
    for (int i = 0; i < 3; ++i) letEventsPass();
    const QRect screen = window.screen()->availableGeometry();
    INFO(window.windowTitle().toStdString() << " at " << window.x() << ", " << window.y());
    CHECK(window.width() <= screen.width());
    CHECK(window.height() + kTitleBar <= screen.height());
    CHECK(screen.contains(window.geometry()));
}

void checkDialogsFitScreen(QWidget& owner, std::initializer_list<const char*> ids) {
    for (const char* id : ids) {
        INFO(id);
        useAction(&owner, id);
        QList<QDialog*> shown = owner.findChildren<QDialog*>();
        shown.removeIf([](const QDialog* dialog) { return !dialog->isVisible(); });
        REQUIRE(shown.size() == 1);
        checkFitsScreen(*shown.front());
        if (auto* goal = shown.front()->findChild<QComboBox*>("goal")) {
            for (const Qt::Key key : {Qt::Key_Home, Qt::Key_End}) {
                QTest::keyClick(goal, key);
                checkFitsScreen(*shown.front());
            }
        }
        shown.front()->reject();
        letEventsPass();
    }
}

}  // namespace

TEST_CASE("Windows on this screen", "[.]") {
    ScriptedPrompts prompts;
    Workbench workbench(prompts);
    MainWindow& window = workbench.newWindow();
    window.move(0, 0);
    openEditor(window, makeDocument(parseContent("robug = 1\n[parts]\nmotor = {kind = 'thruster'}\n", "mite")));
    useAction(&window, "edit.selectAll");
    checkDialogsFitScreen(window,
                          {"circuit.label", "circuit.expression", "circuit.note", "circuit.about", "circuit.table",
                           "matches.ladder", "matches.tournament", "help.manual", "help.shortcuts", "help.about"});
    PlayfieldEditor& field = openPlayfield(window, loadExamplePlayfield("playfields/conquest.pf"));
    checkDialogsFitScreen(field, {"playfield.scatter", "playfield.resize", "playfield.options", "playfield.chassis",
                                  "playfield.breed", "playfield.record", "playfield.memory"});

    click(field.canvas(), field.cellPosition(field.playfieldDocument()->playfield().robugs.front().at));
    useAction(&field, "playfield.circuitry");
    checkFitsScreen(window);
    REQUIRE(window.panes().panes().size() == 2);
    CHECK(window.panes().neededSize().width() <= window.panes().width());
    openDuplicate(field);
    for (const char* id : {"window.splitRight", "matches.challenges"}) {
        useAction(&window, id);
        checkFitsScreen(window);
    }
}

TEST_CASE("Every window fits a small screen") {
    const QTemporaryDir folder;  // Qt takes only an ASCII path here
    const QString file = folder.filePath("screens.json");
    for (const QSize size : {QSize(960, 540), QSize(1024, 600)}) {
        const QString screens = R"({"screens": [{"name": "small", "width": %1, "height": %2}]})";
        saveFile(file.toStdString(), screens.arg(size.width()).arg(size.height()).toStdString());
        runInOwnProcess("Windows on this screen", {{"ROBUGS_TEST_PLATFORM", "offscreen:configfile=" + file}});
    }
}

}  // namespace robugs::test

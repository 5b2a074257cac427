#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QTest>
#include <QToolButton>

#include "tests/desktop/desk.h"

namespace robugs::test {
namespace {

constexpr const char* kYardText = R"(playfield = 1
name = "Yard"
map = '''
#*......
#.......
........
........
'''
robugs = '''
1 1 east stone social
'''
[designs.stone.parts]
gun = { kind = "gun" }
)";

void addByName(const Desk& desk, const QString& name) {
    desk.type(Qt::Key_A);
    QTest::keyClicks(QApplication::focusWidget(), name);
    desk.type(Qt::Key_Return);
}

void typeKeys(const Desk& desk, std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) {
    for (const Qt::Key key : keys) desk.type(key, modifiers);
}

const Playfield& settledField(const Desk& desk) {
    desk.field().playfieldDocument()->settle();
    letEventsPass();
    return desk.field().playfieldDocument()->playfield();
}

/// Such as a list's scroll bars or a spin box's line, which a screen reader takes with their owner.
bool isPieceOfControl(const QWidget& widget) {
    for (const QWidget* owner = widget.parentWidget(); owner != nullptr; owner = owner->parentWidget())
        if (owner->inherits("QComboBox") || owner->inherits("QAbstractSpinBox") || owner->inherits("QMenu") ||
            owner->objectName().endsWith("container"))
            return true;
    return qobject_cast<const QHeaderView*>(&widget) != nullptr || widget.inherits("QTableCornerButton") ||
           widget.objectName() == "qt_scrollarea_viewport";
}

/// Returns how many controls there are.
int checkAccessibleNames(QWidget& root) {
    int count = 0;
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 ||
                               qobject_cast<QAbstractButton*>(widget) != nullptr ||
                               qobject_cast<QAbstractSlider*>(widget) != nullptr;
        if (!isControl || isPieceOfControl(*widget)) continue;
        INFO(widget->metaObject()->className()
             << " \"" << widget->objectName().toStdString() << "\" in "
             << widget->parentWidget()->metaObject()->className() << ": " << widget->toolTip().toStdString());
        CHECK_FALSE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty());
        ++count;
    }
    return count;
}

}  // namespace

TEST_CASE_METHOD(Desk, "A wall dodger is built, placed and run with the keyboard alone") {
    type(Qt::Key_N, Qt::ControlModifier);
    for (const char* name : {"bumper", "turn right", "always", "thruster front"}) addByName(*this, name);
    // From the thruster's input, and then from the bumper's output: Enter takes the likeliest pin each time.
    typeKeys(*this, {Qt::Key_Return, Qt::Key_Return, Qt::Key_Return});
    typeKeys(*this, {Qt::Key_Up, Qt::Key_Left}, Qt::ControlModifier);
    typeKeys(*this, {Qt::Key_Return, Qt::Key_Return, Qt::Key_Return});
    // Delete on a pin takes the wire and spares the part.
    typeKeys(*this, {Qt::Key_Return, Qt::Key_Delete});
    CHECK(board().circuitDocument()->circuit().parts.at("rotate_right").inputs.empty());
    type(Qt::Key_Z, Qt::ControlModifier);
    const Circuit dodger = board().circuitDocument()->circuit();
    REQUIRE(dodger.parts.at("rotate_right").input(0) == "bumper");
    REQUIRE(dodger.parts.at("thruster").input(0) == "on");

    const CircuitEditor& workshop = board();
    type(Qt::Key_P);
    CHECK(workshop.boardWidget()->rect().contains(workshop.partPosition("thruster")));
    type(Qt::Key_E);
    for (int i = 0; i < 20; ++i) type(Qt::Key_Right, Qt::ControlModifier);
    typeKeys(*this, {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return});
    REQUIRE(settledField(*this).robugs.size() == 1);
    const Robug dropped = settledField(*this).robugs[0];
    CHECK(dropped.at.x == settledField(*this).map.width() - 3);
    CHECK(dropped.heading == Heading::East);
    for (int tick = 0; tick < 5; ++tick) type(Qt::Key_F6);
    CHECK(settledField(*this).robugs[0].heading == Heading::South);
    CHECK(settledField(*this).robugs[0].at.y > dropped.at.y);
}

TEST_CASE_METHOD(Desk, "A region goes into a quoted message and back, walls, food and all") {
    open("yard.pf", kYardText);
    type(Qt::Key_M);
    drag(field().canvas(), field().cellPosition({0, 0}), field().cellPosition({1, 1}));
    type(Qt::Key_X, Qt::ControlModifier);
    CHECK(settledField(*this).robugs.empty());
    CHECK(settledField(*this).map.count(Cell::Wall) == 0);

    QApplication::clipboard()->setText("> " + QApplication::clipboard()->text().replace("\n", "\r\n> "));
    hover(field().canvas(), field().cellPosition({5, 2}));
    type(Qt::Key_V, Qt::ControlModifier);
    const Playfield& pasted = settledField(*this);
    CHECK(pasted.map.at({5, 3}) == Cell::Wall);
    CHECK(pasted.map.at({6, 2}) == Cell::Food);
    REQUIRE(pasted.robugs.size() == 1);
    CHECK(pasted.robugs[0].at == Point{6, 3});
}

TEST_CASE_METHOD(Desk, "The keyboard draws a wall and marks a region") {
    open("yard.pf", kYardText);
    typeKeys(*this, {Qt::Key_L, Qt::Key_Return});
    typeKeys(*this, {Qt::Key_Right, Qt::Key_Down}, Qt::ControlModifier);
    typeKeys(*this, {Qt::Key_Left, Qt::Key_Left}, Qt::ShiftModifier);
    CHECK(settledField(*this).map.at({5, 3}) == Cell::Wall);
    CHECK(field().canvas()->accessibleDescription().startsWith("Cell 5, 3"));
    type(Qt::Key_M);
    type(Qt::Key_A, Qt::ControlModifier);
    type(Qt::Key_Delete);
    CHECK(settledField(*this).map.count(Cell::Wall) == 0);
}

TEST_CASE_METHOD(Desk, "Pasted text that no editor in front can hold opens as a new document") {
    QApplication::clipboard()->setText("robug = 1\n[parts]\nx = { kind = \"gnu\" }");
    type(Qt::Key_V, Qt::ControlModifier);
    CHECK(panes().editors().isEmpty());
    REQUIRE(prompts.errors.size() == 1);
    CHECK_THAT(prompts.errors[0], containing("clipboard:3"));

    QApplication::clipboard()->setText("```\nrobug = 1\nname = \"Gift\"\n```");
    type(Qt::Key_V, Qt::ControlModifier);
    QApplication::clipboard()->setText(kYardText);
    type(Qt::Key_V, Qt::ControlModifier);
    CHECK(sketch(*window) == "Gift,Yard");
    type(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK(panes().editors().size() == 3);
}

TEST_CASE_METHOD(Desk, "A shortcut does not end the bench from under its own menu") {
    use("file.newRobug");
    type(Qt::Key_B, Qt::ControlModifier);
    QMenu* switches = board().findChild<QToolButton*>("bench.switches")->menu();
    switches->popup({});
    QTest::keyClick(switches, Qt::Key_B, Qt::ControlModifier);
    CHECK(board().circuitDocument()->bench() != nullptr);
    switches->close();
}

TEST_CASE_METHOD(Desk, "Every control of both editors and of their dialogs has an accessible name") {
    const auto checkEditor = [](Editor& editor, std::initializer_list<const char*> dialogActions) {
        CHECK(checkAccessibleNames(editor) > 10);
        for (const char* id : dialogActions) {
            INFO(id);
            action(&editor, id)->trigger();
            for (QDialog* dialog : editor.findChildren<QDialog*>()) {
                CHECK(checkAccessibleNames(*dialog) > 0);
                dialog->reject();
            }
        }
    };
    use("file.newRobug");
    checkEditor(board(), {"circuit.about", "circuit.note"});
    open("yard.pf", kYardText);
    checkEditor(field(), {"playfield.scatter", "playfield.resize", "playfield.options"});
}

}  // namespace robugs::test

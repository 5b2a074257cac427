#include "tests/playfields/field_bench.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>

#include "core/files/files.h"

namespace robugs::test {

Playfield smallPen() {
    return parsePlayfield(R"(playfield = 1
about = "A <b>pen</b>."
map = '''
............
............
............
............
............
............
......#.....
............
'''
robugs = '''
2 2 east walker social id=1
4 2 east walker social id=2
9 5 north stone red id=3
'''
[designs.walker]
name = "Walker"
[designs.walker.parts]
go = { kind = "on" }
motor = { kind = "thruster", in = ["go"] }
[designs.stone.parts]
nose = { kind = "bumper" }
)",
                          "pen.pf");
}

FieldBench::FieldBench(Playfield playfield, std::shared_ptr<RobugHand> sharedHand)
    : hand(std::move(sharedHand)),
      document(std::make_shared<PlayfieldDocument>(std::move(playfield))),
      editor(document, hand) {
    editor.resize(480, 440);
    editor.show();
    editor.activateWindow();
    editor.setFocus();
    REQUIRE(QTest::qWaitForWindowActive(&editor));
}

const Playfield& FieldBench::now() const {
    document->settle();
    return document->playfield();
}

Robug FieldBench::robug(RobugId id) const {
    const Robug* found = now().findRobug(id);
    REQUIRE(found != nullptr);
    return *found;
}

std::string FieldBench::savedText() const {
    return document->capture().fileText({});
}

QString FieldBench::label(const QString& name) const {
    document->settle();
    const auto* found = editor.findChild<QLabel*>(name);
    REQUIRE(found != nullptr);
    return found->isVisible() ? found->text() : QString();
}

void FieldBench::use(const QString& actionName) {
    document->settle();
    useAction(&editor, "playfield." + actionName);
}

void FieldBench::click(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers keys) const {
    test::click(editor.canvas(), editor.cellPosition(cell), button, keys);
}

void FieldBench::doubleClick(Point cell) const {
    test::doubleClick(editor.canvas(), editor.cellPosition(cell));
}

void FieldBench::drag(Point from, Point to, Qt::MouseButton button, Qt::KeyboardModifiers keys) const {
    test::drag(editor.canvas(), editor.cellPosition(from), editor.cellPosition(to), button, keys);
}

void FieldBench::key(Qt::Key key) const {
    QTest::keyClick(editor.canvas(), key);
}

QDialog* FieldBench::dialog() const {
    for (QDialog* candidate : editor.findChildren<QDialog*>())
        if (candidate->isVisible()) return candidate;
    FAIL("no dialog is open");
    return nullptr;
}

void FieldBench::type(const QString& name, const QString& text) const {
    auto* field = control<QWidget>(name);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void FieldBench::acceptDialog() const {
    QPushButton* button = dialog()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    test::click(button, button->rect().center());
}

}  // namespace robugs::test

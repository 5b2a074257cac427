#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSvgRenderer>
#include <QTest>

#include "circuits/states/state_session.h"
#include "circuits/states/state_view.h"
#include "circuits/understanding/circuit_bench.h"
#include "tests/circuits/bench.h"
#include "tests/support/folders.h"
#include "ui/timing_diagram.h"

namespace robugs::test {
namespace {

Circuit exampleRobug(const char* file) {
    return loadCircuit(sourcePath("examples/robugs") / file);
}

struct StateBench : Bench {
    explicit StateBench(Circuit circuit) : Bench(std::move(circuit)) {
        editor.activateWindow();
        REQUIRE(QTest::qWaitForWindowActive(&editor));
        editor.setFocus();
    }

    const std::vector<DrawnState>& states() const { return document->circuit().states; }
    const DiagramLights& lights() const { return view->session().lights(); }
    QPoint middleOf(DiagramPlace place) const {
        return view->positionOf(view->session().shape().areaOf(place).center());
    }
    QPoint rimOf(int state) const {
        const QRectF box = view->session().shape().areaOf({state});
        return view->positionOf({box.center().x(), box.bottom() - 1});
    }
    template <class Field>
    Field* field(const char* name) const {
        return editor.findChildren<QDialog*>("states.dialog").back()->findChild<Field*>(name);
    }
    void typeDeeds(const QString& text) const { QTest::keyClicks(field<QPlainTextEdit>("states.does"), text); }
    void enter(const char* name, const QString& text) {
        QTest::keyClicks(field<QLineEdit>(name), text + '\r');
        editor.activateWindow();
        REQUIRE(QTest::qWaitForWindowActive(&editor));
    }
    static void key(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }

    StateView* view = editor.findChild<StateView*>();
};

}  // namespace

TEST_CASE("A robug is drawn as states with the mouse, and each step can be undone") {
    StateBench bench({});
    StateBench::key(Qt::Key_S);
    REQUIRE(bench.view->isVisible());
    doubleClick(bench.view, {200, 200});
    bench.typeDeeds("thruster.front");
    bench.enter("states.name", "walk");
    REQUIRE(bench.states().size() == 1);

    drag(bench.view, bench.rimOf(0), {700, 400});
    QTest::keyClicks(bench.field<QLineEdit>("states.when"), "bumper.frnt\r");
    CHECK_THAT(bench.field<QLabel>("states.verdict")->text().toStdString(), containing("bumper.front"));
    CHECK(bench.states().size() == 1);
    bench.field<QLineEdit>("states.when")->clear();
    bench.enter("states.when", "bumper.front");
    doubleClick(bench.view, bench.middleOf({1}));
    bench.typeDeeds("rotate_left");
    bench.enter("states.name", "turn");
    drag(bench.view, bench.rimOf(1), bench.middleOf({0}));
    bench.enter("states.when", "");
    const Point before = bench.states().at(1).at.value();
    drag(bench.view, bench.middleOf({1}), bench.middleOf({1}) - QPoint(0, 100));
    CHECK(bench.states()[1].at.value().y < before.y);
    CHECK_THAT(bench.savedText(),
               containing(R"({ when = "bumper.front", to = "turn" })") && containing(R"({ to = "walk" })"));
    CHECK(bench.part("rotate_left").input(0) == "in_turn");

    for (int steps = 0; steps < 5; ++steps) bench.document->undo();
    CHECK(bench.document->circuit() == Circuit());
    CHECK(bench.view->isVisible());
}

TEST_CASE("States are copied, pasted, wired and deleted with the keyboard, and warnings follow") {
    StateBench bench(exampleRobug("scout.rb"));
    const auto* warnings = bench.editor.findChild<QListWidget*>("states.warnings");
    CHECK_FALSE(warnings->isVisible());
    StateBench::key(Qt::Key_Tab);
    bench.editor.perform(Editor::Command::Copy);
    bench.editor.perform(Editor::Command::Paste);
    REQUIRE(bench.states().size() == 4);
    CHECK(bench.states()[3].name == "wander 2");
    CHECK(warnings->item(0)->text() == R"("wander 2" cannot be reached from the start.)");

    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Tab, Qt::Key_W}) StateBench::key(key);
    QTest::keyClick(bench.field<QComboBox>("states.target"), Qt::Key_Up);
    bench.enter("states.when", "hurt");
    CHECK(bench.states()[0].arrows.at(2) == DrawnArrow{3, "hurt"});
    CHECK(warnings->item(0)->text().startsWith("Arrows 1 and 3"));
    QApplication::processEvents();
    click(bench.view, bench.middleOf({3}));
    StateBench::key(Qt::Key_Delete);
    CHECK(bench.savedText() == fileText(exampleRobug("scout.rb")));
}

TEST_CASE("On the bench the state and its arrows are lit, and the timing diagram and Why name it") {
    StateBench bench(exampleRobug("scout.rb"));
    useAction(&bench.editor, "circuit.bench");
    CHECK(bench.lights() == DiagramLights{.state = 0});
    bench.document->bench()->flip("enemy_radar");
    CHECK(bench.lights() == DiagramLights{.state = 0, .next = DiagramPlace{0, 0}});
    useAction(&bench.editor, "bench.step");
    CHECK(bench.lights() == DiagramLights{.state = 2, .justTaken = DiagramPlace{0, 0}});
    const TimingRow& row = bench.editor.findChild<TimingDiagram*>()->rows().at(0);
    CHECK(row.states == std::vector{0, 2});
    CHECK(row.stateNames.at(2) == "retreat");
    CHECK_THAT(bench.editor.findChild<QLabel*>("circuit.why")->text().toStdString(),
               containing(R"(in the state "retreat")"));
}

TEST_CASE("Gates are shown as lit states without a change, and can then be edited as those") {
    StateBench bench(exampleRobug("counter.rb"));
    const Circuit gates = bench.document->circuit();
    useAction(&bench.editor, "states.show");
    CHECK(bench.view->session().shape().boxes().size() == 8);
    useAction(&bench.editor, "circuit.bench");
    for (int tick = 0; tick < 3; ++tick) useAction(&bench.editor, "bench.step");
    CHECK(bench.lights() == DiagramLights{3, DiagramPlace{2, 0}, DiagramPlace{3, 0}});
    click(bench.view, bench.middleOf({1}));
    QTest::keyClick(bench.view, Qt::Key_Delete);
    CHECK_FALSE(bench.document->isModified());

    std::string svg;
    QObject::connect(&bench.editor, &Editor::exportRequested,
                     [&svg](const Export& offer) { svg = offer.formats.back().bytes(); });
    useAction(&bench.editor, "states.export");
    CHECK(QSvgRenderer(QByteArray::fromStdString(svg)).isValid());
    CHECK_THAT(svg, containing(">start<"));

    useAction(&bench.editor, "states.keep");
    CHECK(bench.states().size() == 8);
    bench.document->undo();
    CHECK(bench.document->circuit() == gates);
    CHECK(bench.board->isVisible());
}

TEST_CASE("The gates of a diagram can be opened, but not changed until the diagram is dropped") {
    StateBench bench(exampleRobug("scout.rb"));
    StateBench::key(Qt::Key_S);
    REQUIRE(bench.board->isVisible());
    QString said;
    QObject::connect(&bench.editor, &Editor::hint, [&said](const QString& text) { said = text; });
    bench.editor.selectParts({"gun"});
    useAction(&bench.editor, "circuit.delete");
    CHECK_THAT(said.toStdString(), containing("Edit as Gates"));
    CHECK_FALSE(bench.document->isModified());
    useAction(&bench.editor, "states.dissolve");
    useAction(&bench.editor, "circuit.delete");
    CHECK(bench.savedText().starts_with("robug = 1"));
    CHECK_FALSE(bench.document->circuit().parts.contains("gun"));
}

TEST_CASE("A chip is drawn as states, and keeps its wires when it gains a pin") {
    StateBench bench(wallDodger());
    useAction(&bench.editor, "chip.machine");
    click(bench.board, bench.at(6, 4));
    REQUIRE(bench.part("turn").input(0) == "states.out");
    useAction(&bench.editor, "chip.open");
    REQUIRE(bench.view->isVisible());
    useAction(&bench.editor, "states.pins");
    bench.enter("states.inputs", "reset flip");
    CHECK(bench.part("states").inputs == std::vector<std::string>{"", "nose"});
    CHECK(parseCircuit(bench.savedText(), "saved").chips.at("states")->states.size() == 2);
    useAction(&bench.editor, "chip.leave");
    CHECK(bench.board->isVisible());
}

}  // namespace robugs::test

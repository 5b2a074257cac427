#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

#include "tests/desktop/desk.h"

namespace robugs::test {
namespace {

constexpr const char* kJunkyParts = R"(
go = { kind = "on" }
eye = { kind = "food_radar", facing = "right" }
nand = { kind = "nand", in = ["go", "eye"] }
xor = { kind = "xor", in = ["nand"] }
motor = { kind = "thruster", in = ["xor"] }
)";

/// A robug that eats two crumbs, and then stops beside a third, short of the last two.
struct JunkDesk : Desk {
    void openLane() {
        open("lane.pf", std::string(R"(playfield = 1
map = '''
.**.**
...*..
'''
robugs = '''
0 0 east junky social id=1
'''
[rules]
births = false
[designs.junky.parts])") + kJunkyParts +
                            R"(voice = { kind = "call_a", in = ["go"] })");
        lane = &field();
    }
    void openLive() {
        openLane();
        click(lane->canvas(), lane->cellPosition({0, 0}));
        useAction(lane, "playfield.circuitry");
        letEventsPass();
    }
    void openFile() { open("junky.rb", std::string("robug = 1\n[parts]") + kJunkyParts); }

    QListWidget* sentences() const { return board().findChild<QListWidget*>("circuit.sentences"); }
    std::string text(const QString& name) const { return board().findChild<QLabel*>(name)->text().toStdString(); }
    std::string accountOf(const char* part) const {
        click(board().boardWidget(), {3, 3});
        board().selectParts({part});
        return text("knockouts.part");
    }
    /// Of the board just above a part's symbol.
    QColor tintOf(const char* part) const {
        const QPoint centre = board().partPosition(part);
        const int step = board().placePosition({0, 8}).y() - board().placePosition({0, 0}).y();
        return board().boardWidget()->grab().toImage().pixelColor(centre + QPoint(-30, -20) * step / 128);
    }
    void run() const { click(board().findChild<QPushButton*>("knockouts.run"), {5, 5}); }

    PlayfieldEditor* lane = nullptr;
};

}  // namespace

TEST_CASE_METHOD(JunkDesk, "Simplify is one step, and its sentences follow edits and select parts", "[reading]") {
    openFile();
    const Circuit original = board().circuitDocument()->circuit();
    useAction(&board(), "circuit.simplify");
    letEventsPass();
    CHECK(board().circuitDocument()->circuit().parts.size() == 3);
    CHECK(board().document()->isModified());
    CHECK_THAT(text("circuit.account"), containing("from 5 parts to 3"));
    REQUIRE(sentences()->isVisible());
    CHECK(sentences()->item(0)->text() == "Pushes forward unless it sees food on the right.");
    click(sentences()->viewport(), {40, 8});
    CHECK(board().selectedPart() == "motor");

    use("edit.undo");
    CHECK(board().circuitDocument()->circuit() == original);
    CHECK(text("circuit.account").empty());
    board().selectParts({"eye"});
    useAction(&board(), "circuit.delete");
    CHECK(sentences()->item(0)->text() == "Pushes forward all the time.");
    useAction(&board(), "circuit.words");
    CHECK_FALSE(sentences()->isVisible());
}

TEST_CASE_METHOD(JunkDesk, "A live robug is simplified in a copy, and its world is left alone", "[reading]") {
    openLive();
    const CircuitEditor& live = board();
    useAction(&board(), "circuit.simplify");
    lane->playfieldDocument()->settle();
    REQUIRE(&board() != &live);
    CHECK(board().circuitDocument()->circuit().parts.size() == 5);
    CHECK(sentences()->item(0)->text() == "Pushes forward unless it sees food on the right.");
    CHECK_FALSE(board().document()->isModified());
    CHECK_FALSE(lane->document()->isModified());
    use("edit.undo");
    CHECK(board().circuitDocument()->circuit() == live.circuitDocument()->circuit());
}

TEST_CASE_METHOD(JunkDesk, "Knockouts tint the board for as long as its wiring stays", "[reading]") {
    openLive();
    const QColor plain = tintOf("motor");
    useAction(&board(), "circuit.knockouts");
    letEventsPass();
    CHECK_THAT(text("knockouts.summary"), containing("Food eaten, with all its parts: 2,"));
    const QColor needed = tintOf("motor");
    CHECK(needed.red() > needed.green() + 30);
    const QColor harmful = tintOf("eye");
    CHECK(harmful.green() > harmful.red() + 30);
    CHECK_THAT(accountOf("motor"), containing("0 instead of 2"));
    CHECK_THAT(accountOf("eye"), containing("4 instead of 2"));
    CHECK_THAT(accountOf("voice"), containing("every run scores the same"));
    CHECK_FALSE(lane->document()->isModified());

    useAction(&board(), "circuit.delete");
    CHECK_THAT(text("knockouts.summary"), containing("has changed"));
    CHECK(tintOf("motor") != needed);
    use("edit.undo");
    letEventsPass();
    CHECK(tintOf("motor") == needed);
    useAction(&board(), "circuit.knockouts");
    letEventsPass();
    CHECK(tintOf("motor") == plain);
}

TEST_CASE_METHOD(JunkDesk, "Knockouts wait for a playfield, explain a refusal, and can be cancelled", "[reading]") {
    openFile();
    CircuitEditor& editor = board();
    useAction(&editor, "circuit.knockouts");
    CHECK_THAT(text("knockouts.summary"), containing("Open a playfield"));
    openLane();
    panes().bringToFront(&editor);
    letEventsPass();
    run();
    CHECK_THAT(text("knockouts.summary"), containing("1 stand in"));

    auto* goal = editor.findChild<QComboBox*>("knockouts.goal");
    goal->setCurrentText("Games won");
    run();
    CHECK_THAT(text("knockouts.summary"), containing("cannot be tried"));

    goal->setCurrentText("Ticks survived");
    for (QSpinBox* box : editor.findChildren<QSpinBox*>()) box->setValue(box->maximum());
    QTimer user;
    QObject::connect(&user, &QTimer::timeout, [this] {
        if (const auto* job = window->findChild<QDialog*>("job")) click(job->findChild<QPushButton*>(), {5, 5});
    });
    user.start(20);
    run();
    CHECK_THAT(text("knockouts.summary"), containing("Cancelled"));
}

}  // namespace robugs::test

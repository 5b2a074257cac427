#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>

#include "app/desktop/challenges/levels.h"
#include "app/desktop/opening.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/challenge.h"
#include "playfields/render/playfield_picture.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"
#include "ui/examples.h"
#include "ui/line_chart.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

constexpr auto kLaneText = R"(playfield = 1
name = "Lane"
map = '''
#######
#..*.*#
#######
'''
robugs = '''
1 1 east mine green
'''
[rules]
births = false
[designs.mine.parts]
go = { kind = "on" }
motor = { kind = "thruster", in = ["go"] }
)";

struct ChallengeDesk : Desk {
    void press(const QString& name) const {
        letEventsPass();
        auto* button = window->findChild<QAbstractButton*>(name);
        REQUIRE(button != nullptr);
        click(button, {8, 8});
        letEventsPass();
    }
    QString label(const char* name) const { return window->findChild<QLabel*>(name)->text(); }
    QString caption(const char* name) const { return window->findChild<QPushButton*>(name)->text(); }
    QString verdict() const {
        REQUIRE(eventually([&] { return window->findChild<QLabel*>("challenge.verdict")->isVisible(); }));
        return label("challenge.verdict");
    }
    void play(const QString& key) const {
        use("matches.challenges");
        press("challenge.map");
        press("level." + key);
    }
    void wire(const char* from, const char* to) const {
        letEventsPass();
        drag(board().boardWidget(), board().outputPosition(from), board().inputPosition(to));
    }
    PlayfieldDocument& world() const { return dynamic_cast<PlayfieldDocument&>(*panes().editors().back()->document()); }
};

}  // namespace

TEST_CASE_METHOD(ChallengeDesk, "A level is failed, hinted at, passed as it is edited, and remembered with its bests") {
    use("matches.challenges");
    CHECK(sketch(*window) == "Pupil | Make it move");
    CHECK(board().palettePosition(PartKind::Gun) == QRect().center());
    press("challenge.try");
    CHECK(verdict().startsWith("Not yet. Your robug never leaves its cell. Food eaten: 0 of 3."));
    press("challenge.hint");
    CHECK(label("challenge.hints").count("Hint") == 1);

    wire("go", "motor");
    const Circuit answer = board().circuitDocument()->circuit();
    REQUIRE(eventually([&] { return label("challenge.verdict").startsWith("★ Passed"); }));
    CHECK(caption("score.ticks.best") == "10 ★");
    press("challenge.next");
    CHECK(sketch(*window) == "Pupil | Feel the wall");
    CHECK(prompts.askedAbout.isEmpty());

    window = &workbench.newWindow();
    play("move");
    CHECK(label("challenge.progress").startsWith("1 of"));
    CHECK(board().circuitDocument()->circuit() == answer);
    press("challenge.restart");
    CHECK(board().circuitDocument()->circuit() != answer);
    press("score.parts.best");
    CHECK(board().circuitDocument()->circuit() == answer);
}

TEST_CASE_METHOD(ChallengeDesk,
                 "Progress from the lessons is kept, and a failure stops at the tick where it went wrong") {
    QSettings().setValue("lessons/move/passed", true);
    QSettings().setValue("lessons/bumper/circuit",
                         "robug = 1\nname = 'Mine'\n[parts]\ngo = {kind='on'}\nm = {kind='thruster', in=['go']}");
    use("matches.challenges");
    CHECK(sketch(*window) == "Mine | Feel the wall");
    REQUIRE(eventually([&] { return caption("challenge.case2") == "2 ✗"; }));
    press("challenge.case2");
    CHECK(verdict().startsWith("Case 2: From tick 5 on"));
    CHECK(eventually([&] { return world().playfield().tick == 5; }));
    type(Qt::Key_F4);
    CHECK(world().playfield().tick < 5);
    CHECK_FALSE(board().circuitDocument()->lit().empty());
}

TEST_CASE_METHOD(ChallengeDesk, "F5 on a level's board runs the circuit as it is now") {
    use("matches.challenges");
    wire("go", "motor");
    type(Qt::Key_F5);
    CHECK(eventually([&] { return world().playfield().map.count(Cell::Food) < 3; }));
}

TEST_CASE_METHOD(ChallengeDesk, "A level's closed tabs come back, and its playfield runs the circuit as it is now") {
    use("matches.challenges");
    use("file.close");
    use("file.close");
    REQUIRE(panes().editors().isEmpty());
    press("challenge.try");
    CHECK(sketch(*window) == "Pupil | Make it move");
    wire("go", "motor");
    useAction(panes().editors().back(), "playfield.run");
    CHECK(eventually([&] { return world().playfield().map.count(Cell::Food) < 3; }));
}

TEST_CASE_METHOD(ChallengeDesk,
                 "A level on the bench shows the wrong rows, and its solution is a chip in later levels") {
    play("xor");
    CHECK(sketch(*window) == "Pupil");
    wire("a", "out");
    press("challenge.try");
    CHECK(window->findChild<QTableWidget*>("challenge.table")->item(1, 2)->text() == "want 1");
    board().circuitDocument()->edit("Solve",
                                    CircuitDocument(loadCircuit(sourcePath("tests/challenges/xor.rb"))).circuit());
    REQUIRE(eventually([&] { return label("challenge.verdict").contains("Passed"); }));
    CHECK(board().circuitDocument()->earnedChips().empty());
    play("selector");
    click(board().paletteWidget(), board().palettePosition(PartKind::Chip));
    CHECK(action(&board(), "chip.earned.1")->text() == "One, but not both");
    for (QMenu* menu : board().findChildren<QMenu*>()) menu->close();
}

TEST_CASE_METHOD(ChallengeDesk, "Where OR is not allowed a second wire replaces the first, and lights at once") {
    play("radar");
    wire("eye", "motor");
    const CircuitDocument& edited = *board().circuitDocument();
    CHECK(edited.circuit().parts.at("motor").input(0) == "eye");
    CHECK_FALSE(edited.liveValues().at(edited.liveDesign()->netlist().find("motor").value_or(0)));
}

TEST_CASE_METHOD(ChallengeDesk, "A playfield is made into a challenge, which a friend opens and plays") {
    open("other.pf", QString(kLaneText).replace("#..*.*#", "#.***.#").toStdString());
    open("lane.pf", kLaneText);
    use("matches.make");
    auto* maker = window->findChild<QDialog*>("maker");
    QTest::keyClicks(maker->findChild<QPlainTextEdit*>("maker.task"), "Eat <i>up</i>.");
    auto* cases = maker->findChild<QListWidget*>("maker.cases");
    letEventsPass();
    click(cases->viewport(), {9, cases->visualItemRect(cases->item(0)).center().y()});
    auto* target = maker->findChild<QWidget*>("maker.target");
    for (int i = 0; i < 3; ++i) QTest::keyClick(target, Qt::Key_Up);
    QTest::keyClick(target, Qt::Key_Return);
    CHECK(label("maker.fault").contains("your solution fails case 1"));
    for (int i = 0; i < 3; ++i) QTest::keyClick(target, Qt::Key_Down);
    QTest::keyClick(target, Qt::Key_Return);
    CHECK(label("challenge.task") == "Eat <i>up</i>.");
    CHECK(caption("score.ticks.best") == "7 ★");
    CHECK(board().circuitDocument()->circuit().parts.empty());

    const QList<Editor*> tabs = panes().editors();
    const auto made = std::ranges::find_if(tabs, [](const Editor* tab) { return tab->document()->isModified(); });
    REQUIRE(made != tabs.end());
    const std::string text = (*made)->document()->capture().fileText({});
    CHECK(parsePlayfield(text, "made.pf").challenge->par == Par{2, 7, 0});
    window = &workbench.newWindow();
    open("gift.pf", text);
    CHECK(label("challenge.goal") == "Eat 2 food within 200 ticks. One circuit must pass both cases.");
}

TEST_CASE_METHOD(ChallengeDesk, "A placed robug lights the board that it came from, and F4 runs it again as edited") {
    open("lane.pf", kLaneText);
    PlayfieldEditor& lane = field();
    open("mine.rb",
         "robug = 1\n[parts]\ngo = {kind='on', at=[2,2]}\nmotor = {kind='thruster', facing='back', at=[12,2]}");
    CircuitEditor& mine = board();
    useAction(&mine, "circuit.place");
    letEventsPass();
    click(lane.canvas(), lane.cellPosition({4, 1}));
    PlayfieldDocument& shown = *lane.playfieldDocument();
    REQUIRE(eventually([&] { return !mine.circuitDocument()->lit().empty(); }));
    for (int tick = 0; tick < 9; ++tick) shown.transport().step();
    shown.settle();

    Q_EMIT lane.circuitryRequested(2);
    CHECK(panes().editors().size() == 2);
    wire("go", "motor");
    type(Qt::Key_F4);
    REQUIRE(eventually([&] { return shown.transport().isRunning(); }));
    shown.transport().seek(0);
    shown.settle();
    CHECK(shown.playfield().designOf(*shown.playfield().findRobug(2)).circuit().parts.at("motor").input(0) == "go");
}

TEST_CASE_METHOD(ChallengeDesk,
                 "A fight is charted by its hits and losses, and its picture can be copied with a caption") {
    const Playfield skirmish = loadExamplePlayfield("playfields/skirmish.pf");
    PlayfieldDocument& game = *openPlayfield(*window, skirmish).playfieldDocument();
    World apart(skirmish);
    while (apart.totals().deaths < 3) {
        apart.step();
        game.transport().step();
    }
    const auto lastSum = [&](const char* name) {
        double sum = 0;
        for (const ChartSeries& series : window->findChild<LineChart*>(name)->chartData().series)
            sum += series.values.back();
        return sum;
    };
    REQUIRE(eventually([&] { return lastSum("lossesChart") == static_cast<double>(apart.totals().deaths); }));
    CHECK(lastSum("hitsChart") > 30);
    use("file.copyPicture");
    const QImage picture = QGuiApplication::clipboard()->image();
    CHECK(picture.width() == naturalSize(skirmish).width());
    CHECK(picture.height() > naturalSize(skirmish).height());
}

}  // namespace robugs::test

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QSpinBox>
#include <QTest>

#include "core/world/options.h"
#include "core/world/presets.h"
#include "playfields/dialogs/new_playfield_dialog.h"
#include "playfields/transport.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

TEST_CASE("the new playfield dialog gives the size and name that were typed") {
    const NewPlayfieldDialog dialog;
    QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "Yard");
    auto* width = dialog.findChild<QSpinBox*>("width");
    width->selectAll();
    QTest::keyClicks(width, "300");
    CHECK(dialog.playfield().name == "Yard");
    CHECK(dialog.playfield().map == Map(300, 32));
}

TEST_CASE("a new playfield has the rules of 1992 unless another preset is chosen") {
    NewPlayfieldDialog dialog;
    dialog.show();
    CHECK(dialog.playfield().rules == Rules());
    click(dialog.findChild<QWidget*>("preset2"), {8, 8});
    CHECK(dialog.playfield().rules == allPresets()[2].rulesFor(std::int64_t{48} * 32));
    CHECK(dialog.playfield().rules.mutationThousandths > 0);
}

TEST_CASE("the options open beside the field") {
    FieldBench bench;
    bench.editor.setGeometry(0, 0, 200, 400);
    QApplication::processEvents();
    bench.use("options");
    const QWidget* canvas = bench.editor.canvas();
    const int lastRoom = canvas->screen()->availableGeometry().right() - bench.dialog()->width();
    CHECK(bench.dialog()->x() >= std::min(canvas->mapToGlobal(canvas->rect().topRight()).x(), lastRoom));
}

TEST_CASE("later rules stand apart in the options dialog, and a group in use is marked") {
    FieldBench bench;
    bench.use("options");
    auto* groups = bench.control<QListWidget>("groups");
    const QListWidgetItem* evolution = groups->findItems("Evolution", Qt::MatchExactly).at(0);
    CHECK(groups->row(evolution) > groups->row(groups->findItems("More rules", Qt::MatchExactly).at(0)));
    auto* mutation = bench.control<QWidget>("mutation");
    CHECK_FALSE(mutation->isVisible());
    click(groups->viewport(), groups->visualItemRect(evolution).center());
    CHECK(mutation->isVisible());
    CHECK_FALSE(evolution->toolTip().startsWith("In use"));

    for (int i = 0; i < 11; ++i) QTest::keyClick(mutation, Qt::Key_Up);
    CHECK(bench.now().rules.mutationThousandths == 20);
    QTest::keyClick(mutation, Qt::Key_Down);
    QTest::keyClick(mutation, Qt::Key_Down);
    CHECK(bench.now().rules.mutationThousandths == 9);
    CHECK(evolution->toolTip().startsWith("In use"));
    bench.document->undo();
    CHECK(bench.now().rules.mutationThousandths == 0);
    CHECK_FALSE(evolution->toolTip().startsWith("In use"));
}

TEST_CASE("resizing says what it will lose, and can be undone") {
    FieldBench bench;
    bench.use("resize");
    bench.type("width", "6");
    CHECK(bench.control<QLabel>("loss")->text().endsWith(": 1"));
    bench.acceptDialog();
    CHECK(bench.now().map == Map(6, 8));
    CHECK(bench.now().robugs.size() == 2);
    bench.document->undo();
    CHECK(bench.now().robugs.size() == 3);
}

TEST_CASE("things are scattered by number or by density") {
    FieldBench bench;
    SECTION("food on half of the free cells") {
        bench.use("scatter");
        bench.type("density", "50");
        bench.acceptDialog();
        CHECK(bench.now().map.count(Cell::Food) == (96 - 4) / 2);
    }
    SECTION("seven walls") {
        bench.use("scatter");
        QTest::keyClick(bench.control<QWidget>("subject"), Qt::Key_Down);
        click(bench.control<QWidget>("byNumber"), {8, 8});
        bench.type("number", "7");
        bench.acceptDialog();
        CHECK(bench.now().map.count(Cell::Wall) == 1 + 7);
    }
    SECTION("clones of the selection") {
        bench.click({9, 5});
        bench.use("scatterRobugs");
        bench.type("number", "10");
        bench.acceptDialog();
        CHECK(bench.now().robugs.size() == 13);
        CHECK(bench.robug(13).type == RobugType::Red);
    }
}

TEST_CASE("every option can be changed while the world runs") {
    FieldBench bench;
    bench.use("run");
    bench.use("options");
    for (const OptionInfo& option : allOptions()) {
        INFO(option.key);
        const int before = option.get(bench.now().rules);
        const bool isList = option.kind == OptionKind::List;
        const Qt::Key key = option.kind == OptionKind::Flag || isList                       ? Qt::Key_Space
                            : option.kind == OptionKind::Choice || before == option.maximum ? Qt::Key_Down
                                                                                            : Qt::Key_Up;
        QTest::keyClick(
            bench.control<QWidget>(QString::fromStdString(std::string(option.key) + (isList ? ".hungry" : ""))), key);
        CHECK(option.get(bench.now().rules) != before);
        // These come last, and may end the game in any later tick, which pauses it.
        if (option.group != "Objectives") CHECK(bench.document->transport().isRunning());
    }
}

TEST_CASE("the options dialog changes the description and seed, and follows undo") {
    FieldBench bench;
    bench.use("options");
    bench.type("about", "Watch.");
    bench.type("seed", "9999999999999999999");
    QTest::keyClick(bench.control<QWidget>("seed"), Qt::Key_Return);
    bench.type("name", "Yard");
    CHECK(bench.now().about == "Watch.");
    CHECK(bench.now().seed == kMaxSeed);
    CHECK(bench.document->title() == "Yard");
    bench.document->undo();
    CHECK(bench.now().name.empty());
    CHECK(bench.control<QLineEdit>("name")->text().isEmpty());
    CHECK(bench.document->redoText() == "Change Options");
}

}  // namespace
}  // namespace robugs::test

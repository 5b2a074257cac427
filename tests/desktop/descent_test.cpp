#include <QPushButton>
#include <QTest>

#include "core/chronicle/circuit_diff.h"
#include "core/descent/descent_words.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "playfields/descent/descent_table.h"
#include "playfields/descent/descent_view.h"
#include "playfields/insight/insight_drawer.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

/// The soup at tick 600, of which the timeline holds the last 300, with the line of one robug open.
struct DescentDesk : Desk {
    DescentDesk() {
        World soup(loadPlayfield(sourcePath("tests/formats/v1/soup.pf")));
        while (soup.tick() < 300) soup.step();
        open("soup.pf", fileText(soup.snapshot()));
        editor = &field();
        for (int tick = 0; tick < 300; ++tick) world().transport().step();
        world().settle();
        letEventsPass();
        const Playfield& now = world().playfield();
        const FamilyTree& tree = now.chronicle.tree();
        const auto recordOf = [&](const Robug& robug) {
            return tree.share(tree.placeOf(now.designs[robug.design]).value());
        };
        const Robug robug =
            std::ranges::max(now.robugs, {}, [&](const Robug& each) { return recordOf(each)->mutations; });
        last = recordOf(robug);
        click(editor->canvas(), editor->cellPosition(robug.at));
        letEventsPass();
        useAction(editor, "playfield.descent");
        view = editor->findChild<DescentView*>();
        table = editor->findChild<DescentTable*>();
        REQUIRE(eventually([this] { return !table->descent().empty(); }));
    }

    PlayfieldDocument& world() const { return *editor->playfieldDocument(); }
    QTreeWidgetItem* lastRow() const { return table->topLevelItem(table->topLevelItemCount() - 1); }
    QPoint cellOf(QTreeWidgetItem* row, int column) const {
        table->doItemsLayout();
        table->scrollToItem(row);
        return {table->columnViewportPosition(column) + table->columnWidth(column) - 8,
                table->visualItemRect(row).center().y()};
    }
    void pushTrials() const {
        auto* button = view->findChild<QPushButton*>("descentTrials");
        click(button, button->rect().center());
    }
    bool isAllTried() const { return std::ranges::none_of(table->descent(), &DescentStep::awaitsTrial); }

    PlayfieldEditor* editor = nullptr;
    DescentView* view = nullptr;
    DescentTable* table = nullptr;
    SpeciesRecordPtr last;
};

}  // namespace

TEST_CASE_METHOD(DescentDesk, "one click on a robug lists its line, whose rows lead to circuits and ticks",
                 "[descent]") {
    pushTrials();
    CHECK(table->isVisible());
    REQUIRE(table->descent().size() == last->mutations + 1);
    CHECK(table->topLevelItem(0)->text(DescentTable::Change) == "The founder, Wanderer.");

    click(table->viewport(), cellOf(table->topLevelItem(0), DescentTable::Tick));
    world().settle();
    CHECK(world().playfield().tick == 600);
    CHECK(editor->findChild<QWidget*>("speciesName")->property("text") == "Wanderer");
    CHECK(table->descent().back().record == last);

    click(table->viewport(), cellOf(lastRow(), DescentTable::Tick));
    REQUIRE(eventually([this] { return world().playfield().tick == last->born; }));
    const Playfield& then = world().playfield();
    CHECK(std::ranges::any_of(then.robugs,
                              [&](const Robug& robug) { return then.designOf(robug).species() == last->species(); }));

    std::vector<std::string> marked;
    QObject::connect(editor, &PlayfieldEditor::circuitCopyRequested, view,
                     [&](const Circuit& /*circuit*/, const std::vector<std::string>& parts) { marked = parts; });
    doubleClick(table->viewport(), cellOf(lastRow(), DescentTable::Change));
    const Circuit& opened = board().circuitDocument()->circuit();
    CHECK(opened.name == last->name);
    CHECK(toQString(opened.notes.at(0).text).endsWith(lastRow()->text(DescentTable::Change)));
    std::vector<std::string> changed;
    for (const PartChange& change : changesFromParent(*last))
        if (change.kind != PartChange::Kind::Removed) changed.push_back(change.name);
    CHECK(marked == changed);
}

TEST_CASE_METHOD(DescentDesk, "trials can be stopped, fill in under open folds, and are exported", "[descent]") {
    pushTrials();
    CHECK_FALSE(view->isWorking());
    REQUIRE_FALSE(isAllTried());
    const auto stepsInSight = [this] {
        std::size_t steps = 0;
        for (int i = 0; i < table->topLevelItemCount(); ++i) {
            const QTreeWidgetItem* row = table->topLevelItem(i);
            steps += !row->text(DescentTable::Tick).isEmpty() ? 1 : row->isExpanded() ? row->childCount() : 0;
        }
        return steps;
    };
    CHECK(stepsInSight() < table->descent().size());
    for (int i = 0; i < table->topLevelItemCount(); ++i)
        click(table->viewport(), cellOf(table->topLevelItem(i), DescentTable::Change));
    CHECK(stepsInSight() == table->descent().size());

    pushTrials();
    editor->findChild<InsightDrawer*>()->showTab("charts");
    CHECK_FALSE(view->isWorking());
    editor->findChild<InsightDrawer*>()->showTab("descent");
    REQUIRE(eventually([this] { return isAllTried(); }));
    CHECK(stepsInSight() == table->descent().size());
    CHECK(table->chosen() == last);

    Descent expected = table->descent();
    DescentStep& step = *std::ranges::find_if(expected, [](const DescentStep& each) { return each.worth.has_value(); });
    step.worth = tryMutation(world().playfield(), *step.record, {});
    prompts.fileToWrite = file("line.csv");
    useAction(editor, "descent.export");
    CHECK(readFile(folder / "line.csv") == descentCsv(expected));

    click(table->viewport(), cellOf(table->topLevelItem(0), DescentTable::Change));
    useAction(editor, "species.descent");
    REQUIRE(eventually([this] { return table->descent().size() == 1; }));
    QTest::keyClick(table, Qt::Key_Escape);
    auto* commonest = view->findChild<QPushButton*>("descentCommonest");
    REQUIRE(commonest->isVisible());
    click(commonest, commonest->rect().center());
    CHECK(eventually([this] { return table->isVisible() && !table->descent().empty(); }));
}

}  // namespace robugs::test

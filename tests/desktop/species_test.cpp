#include <QHeaderView>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <set>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/survey.h"
#include "core/world/world.h"
#include "playfields/species/muller_plot.h"
#include "playfields/view/field_colours.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

struct EvolvedDesk : Desk {
    explicit EvolvedDesk(const QString& tab) {
        World soup(loadPlayfield(sourcePath("tests/formats/v1/soup.pf")));
        for (int i = 0; i < 600; ++i) soup.step();
        open("soup.pf", fileText(soup.snapshot()));
        editor = &field();
        letEventsPass();
        auto* tabs = editor->findChild<QTabBar*>("insightTabs");
        for (int i = 0; i < tabs->count(); ++i)
            if (tabs->tabText(i) == tab) click(tabs, tabs->tabRect(i).center());
        letEventsPass();
    }

    const Playfield& playfield() const { return editor->playfieldDocument()->playfield(); }
    const std::vector<Species>& highlighted() const { return editor->findChild<FieldColours*>()->scheme().highlighted; }
    QString label(const QString& name) const { return editor->findChild<QWidget*>(name)->property("text").toString(); }
    const SpeciesRecord& recordOf(Species species) const {
        return playfield().chronicle.tree()[playfield().chronicle.tree().find(species).value_or(0)];
    }

    PlayfieldEditor* editor = nullptr;
};

}  // namespace

TEST_CASE("the species list sorts, and picks a species to highlight, save and open") {
    EvolvedDesk desk("Species");
    auto* list = desk.editor->findChild<QTableView*>("speciesList");
    const auto cell = [list](int row, int column) { return list->model()->index(row, column); };
    const Chronicle chronicle = chronicleUpToNow(desk.playfield());
    const Census& now = chronicle.sample(chronicle.sampleCount() - 1);
    CHECK(list->model()->rowCount() == static_cast<int>(now.speciesAlive));
    CHECK(cell(0, 0).data().toString() == toQString(now.commonestName));
    useAction(desk.editor, "species.extinct");
    std::set<Species> remembered;
    for (std::size_t place = 0; place < chronicle.tree().size(); ++place)
        remembered.insert(chronicle.tree().species(place));
    CHECK(list->model()->rowCount() == std::ssize(remembered));
    useAction(desk.editor, "species.extinct");

    QHeaderView* header = list->horizontalHeader();
    const QPoint born(header->sectionViewportPosition(3) + 20, 8);
    click(header->viewport(), born);
    CHECK(cell(0, 3).data().toInt() < cell(9, 3).data().toInt());
    click(list->viewport(), list->visualRect(cell(1, 0)).center());
    QTest::keyClick(list, Qt::Key_Down);
    REQUIRE(desk.highlighted().size() == 1);
    const SpeciesRecord& picked = desk.recordOf(desk.highlighted().front());
    CHECK(toQString(picked.name) == cell(2, 0).data().toString());
    CHECK(desk.label("speciesName") == toQString(picked.name));

    desk.prompts.fileToWrite = desk.file("kept.rb");
    useAction(desk.editor, "species.save");
    CHECK(Design(loadCircuit(desk.folder / "kept.rb")).species() == picked.species());
    QTest::keyClick(list, Qt::Key_Return);
    const Circuit& opened = desk.board().circuitDocument()->circuit();
    CHECK(opened.name == picked.name);
    CHECK(toQString(opened.notes.at(0).text).endsWith(desk.label("speciesOrigin")));
    QTest::keyClick(list, Qt::Key_Escape);
    CHECK(desk.highlighted().empty());
    CHECK_FALSE(desk.editor->document()->isModified());
}

TEST_CASE("a species is simplified in one click", "[reading]") {
    const EvolvedDesk desk("Species");
    const Robug robug = std::ranges::max(desk.playfield().robugs, {},
                                         [&](const Robug& one) { return desk.playfield().designOf(one).partCount(); });
    click(desk.editor->canvas(), desk.editor->cellPosition(robug.at));
    useAction(desk.editor, "species.simplify");
    const Circuit& opened = desk.board().circuitDocument()->circuit();
    CHECK(toQString(opened.name) == desk.label("speciesName") + ", simplified");
    CHECK(opened.parts.size() < desk.playfield().designOf(robug).partCount());
    CHECK(desk.board().findChild<QWidget*>("circuit.sentences")->isVisible());
    CHECK_FALSE(desk.editor->document()->isModified());
}

TEST_CASE("selecting a robug shows its species without fading the others") {
    const EvolvedDesk desk("Species");
    const Robug robug = desk.playfield().robugs.back();
    click(desk.editor->canvas(), desk.editor->cellPosition(robug.at));
    const QString name = toQString(desk.recordOf(desk.playfield().designOf(robug).species()).name);
    CHECK(desk.label("speciesName") == name);
    CHECK(desk.editor->findChild<QTableView*>("speciesList")->currentIndex().data().toString() == name);
    CHECK(desk.highlighted().empty());
}

TEST_CASE("the family tree names and picks species, and exports itself") {
    EvolvedDesk desk("Family Tree");
    auto* plot = desk.editor->findChild<MullerPlot*>();
    const QString founder = toQString(desk.playfield().chronicle.tree()[0].name);
    const QPoint start(11, plot->height() / 2);
    hover(plot, start);
    CHECK(plot->readout().startsWith(founder + " and its descendants: 100%"));
    click(plot, start);
    CHECK(desk.label("speciesName") == founder);
    QTest::keyClick(plot, Qt::Key_Right);
    CHECK(desk.label("speciesName") != founder);
    QTest::keyClick(plot, Qt::Key_Up);
    CHECK(desk.label("speciesName") == founder);
    useAction(desk.editor, "species.descendants");
    CHECK(desk.highlighted().size() == desk.playfield().chronicle.tree().size());

    QTest::keyClick(desk.editor->canvas(), Qt::Key_Escape);
    useAction(desk.editor, "playfield.step");
    desk.editor->playfieldDocument()->settle();
    CHECK(desk.highlighted().empty());
    click(plot, start);
    CHECK_FALSE(desk.highlighted().empty());

    desk.prompts.fileToWrite = desk.file("tree.svg");
    useAction(desk.editor, "species.exportTree");
    CHECK_THAT(readFile(desk.folder / "tree.svg"), containing(founder.toStdString()));
    useAction(desk.editor, "playfield.closeInsight");
    CHECK(desk.highlighted().empty());
}

}  // namespace robugs::test

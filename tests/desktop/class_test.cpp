#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

struct Classroom : Desk {
    const Playfield& now() const {
        field().playfieldDocument()->settle();
        return field().playfieldDocument()->playfield();
    }
    void toggleOption(const QString& key) const {
        useAction(&field(), "playfield.options");
        auto* check = field().findChild<QCheckBox*>(key);
        QTest::keyClick(check, Qt::Key_Space);
        check->window()->close();
    }

    std::string handout = readFile(sourcePath("tests/formats/v2/class.pf"));
};

}  // namespace

TEST_CASE_METHOD(Classroom, "a handout gives each person a seed, which their copy keeps") {
    open("lab.pf", handout);
    const std::uint64_t first = now().seed;
    open("lab.pf", handout);
    const std::uint64_t seed = now().seed;
    CHECK(seed != first);
    CHECK(now().experiment.value().firstSeed == seed);
    CHECK(field().findChild<QLabel*>("handout.status")->text().contains(QString::number(seed)));
    CHECK(field().document()->path().isEmpty());
    CHECK(field().document()->isModified());

    useAction(&field(), "playfield.step");
    const std::uint64_t result = digest(now());
    useAction(&field(), "playfield.reset");
    CHECK(now().seed == seed);
    saveAs("mine.pf");
    CHECK(prompts.lastSuggestion.endsWith(QString("handout-seed-%1.pf").arg(seed)));

    open("returned.pf", readFile(folder / "mine.pf"));
    useAction(&field(), "playfield.step");
    CHECK(digest(now()) == result);
    CHECK(readFile(folder / "lab.pf") == handout);
}

TEST_CASE_METHOD(Classroom, "a teacher edits a handout, and it stays one") {
    open("lab.pf", handout);
    QTest::mouseClick(field().findChild<QPushButton*>("handout.edit"), Qt::LeftButton);
    REQUIRE(eventually([&] { return panes().editors().size() == 1; }));
    CHECK(prompts.askedAbout.isEmpty());
    toggleOption("slow_turns");
    use("file.save");
    const Playfield saved = loadPlayfield(folder / "lab.pf");
    CHECK(saved.wantsFreshSeed);
    CHECK(saved.rules.slowTurns);
    CHECK(saved.seed == 7);

    toggleOption("fresh_seed");
    CHECK_FALSE(now().wantsFreshSeed);
}

TEST_CASE_METHOD(Classroom, "a change in mid-run is in the story and on the exported chart") {
    open("soup.pf", readFile(sourcePath("examples/playfields/primordial-soup.pf")));
    useAction(&field(), "playfield.step");
    toggleOption("births");
    for (int i = 0; i < 9; ++i) useAction(&field(), "playfield.step");
    const auto* story = field().findChild<QListWidget*>("story");
    const auto isTold = [&] { return !story->findItems("Eating gives birth: on → off", Qt::MatchContains).isEmpty(); };
    REQUIRE(now().tick == 10);
    useAction(&field(), "playfield.chartByTeam");
    REQUIRE(eventually(isTold));
    prompts.fileToWrite = file("out.svg");
    useAction(&field(), "playfield.exportPopulation");
    CHECK_THAT(readFile(folder / "out.svg"), containing("Eating gives birth"));

    for (int i = 0; i < 10; ++i) use("edit.undo");
    CHECK(eventually([&] { return !isTold(); }));
}

}  // namespace robugs::test

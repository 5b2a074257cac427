#include <QAbstractItemView>
#include <QComboBox>
#include <QImage>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSvgRenderer>
#include <QTest>
#include <QToolButton>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/trials/experiment.h"
#include "core/world/survey.h"
#include "core/world/world.h"
#include "lab/experiments/experiment_window.h"
#include "lab/experiments/figure_view.h"
#include "playfields/insight/insight_drawer.h"
#include "playfields/species/species_watch.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

struct ExperimentDesk : Desk {
    void openLab(const std::string& name) {
        open("lab.pf", readFile(sourcePath("examples/playfields/lab-" + name + ".pf")));
        document = field().playfieldDocument();
    }
    void runTo(std::uint64_t tick) const {
        document->transport().runTo(tick);
        REQUIRE(eventually([&] { return document->playfield().tick == tick && !document->frame().isRunning; }));
    }
    void summon(const QString& id = "playfield.experiment") {
        use(id);
        lab = field().findChild<ExperimentWindow*>();
        REQUIRE(lab != nullptr);
        view = control<FigureView>("figure");
        letEventsPass();
    }
    template <class Widget = QWidget>
    Widget* control(const QString& name) const {
        for (Widget* found : lab->findChildren<Widget*>(name))
            if (found->isVisible()) return found;
        FAIL("nothing shows with the name " << name.toStdString());
        return nullptr;
    }
    void push(const QString& name) const {
        REQUIRE(control(name)->isEnabled());
        click(control(name), {8, 8});
    }
    void enter(const QString& name, const QString& text) const {
        QWidget* box = control(name);
        lab->activateWindow();
        box->setFocus();
        REQUIRE(eventually([box] { return box->hasFocus(); }));
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Tab);
    }
    void choose(const QString& name, const QString& beginning) const {
        auto* box = control<QComboBox>(name);
        const int row = box->findText(beginning, Qt::MatchStartsWith);
        REQUIRE(row >= 0);
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(row, 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
        REQUIRE(box->currentIndex() == row);
    }
    void runAll() const {
        push("start");
        REQUIRE(eventually([this] { return !lab->isWorking(); }));
    }
    std::string exported(const QString& extension) {
        prompts.fileToWrite = file("out." + extension);
        useAction(lab, "experiment." + extension);
        return readFile(toPath(file("out." + extension)));
    }
    QString news() const { return control("news")->toolTip(); }
    QStringList summary(std::size_t group) const { return view->figure().summaryOf(view->figure().groups.at(group)); }
    /// Clicks a run's dot, and gives the playfield that opens once it has come to the last tick.
    Playfield opened(RunPlace place) const {
        click(view, view->endOf(place).value().toPoint());
        REQUIRE(workbench.editors().size() == 2);
        const PlayfieldDocument& run = *dynamic_cast<PlayfieldEditor&>(*workbench.editors().back()).playfieldDocument();
        REQUIRE(eventually([&] { return static_cast<double>(run.playfield().tick) == view->figure().ticks.back(); }));
        return run.playfield();
    }

    std::shared_ptr<PlayfieldDocument> document;
    ExperimentWindow* lab = nullptr;
    FigureView* view = nullptr;
};

TEST_CASE_METHOD(ExperimentDesk, "an experiment is set up, plotted, saved and exported, and a clicked run opens") {
    openLab("mutation-rate");
    runTo(30);
    summon();
    enter("values1", "0.5, 1");
    choose("vary2", "Edges");
    enter("seeds", "3");
    enter("ticks", "300");
    enter("every", "100");
    runAll();
    const Figure& figure = view->figure();
    REQUIRE(figure.groups.size() == 4);
    CHECK(figure.groups[2].name == "mutation = 1, edges = wall");
    CHECK(figure.ticks == std::vector<double>{0, 100, 200, 300});  // the lab was reset
    choose("measure", "Population");
    CHECK(figure.title == "Population");

    saveAs("mine.pf");
    const Playfield saved = loadPlayfield(toPath(file("mine.pf")));
    const ExperimentSetup setup{
        {{"mutation", {"0.5", "1"}}, {"edges", {"wall", "wrap"}}}, 3, 1, 300, 100, "population"};
    REQUIRE(saved.experiment == setup);
    const Experiment experiment(saved, setup);
    std::string table = experiment.header();
    for (std::uint64_t run = 0; run < experiment.runs(); ++run)
        experiment.run(run, [&](const std::string& row) { table += row; });
    CHECK(exported("csv") == table);
    const std::string svg = exported("svg");
    CHECK(QSvgRenderer(QByteArray::fromStdString(svg)).isValid());
    CHECK(svg.find(">mutation = 1, edges = wall<") != std::string::npos);
    CHECK(svg.find("95% t interval") != std::string::npos);
    CHECK(QImage::fromData(QByteArray::fromStdString(exported("png"))).size() == 2 * view->size());

    const Playfield run = opened({2, 1});
    CHECK(static_cast<double>(run.robugs.size()) == figure.groups[2].runs[1].values.back());
    World byHand(saved);
    Rules rules = saved.rules;
    rules.mutationThousandths = 1000;
    rules.edges = Edges::Wall;
    byHand.setRules(rules);
    byHand.setSeed(2);
    while (byHand.tick() < 300) byHand.step();
    CHECK(digest(run) == digest(byHand.snapshot()));
}

TEST_CASE_METHOD(ExperimentDesk, "an experiment's set-up is undone in one step, and a wrong one is refused") {
    openLab("drift");
    summon();
    enter("seeds", "2");
    enter("values1", "1, 2");
    document->settle();
    document->undo();
    REQUIRE(eventually([this] { return control<QLineEdit>("values1")->text() == "1, 3"; }));
    CHECK_FALSE(document->isModified());
    for (const auto& [values, complaint] : {std::pair("1, lots", "lots"), std::pair("1, 1.0", "twice"),
                                            std::pair("1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17", "16 treatments")}) {
        enter("values1", values);
        runAll();
        CHECK(news().contains(complaint));
        CHECK(view->figure().groups.empty());
    }
}

TEST_CASE_METHOD(ExperimentDesk, "an experiment's figure owns up to single, dead and unfinished runs") {
    openLab("drift");
    summon();
    enter("values1", "0, 1");
    enter("seeds", "1");
    runAll();
    CHECK(summary(0) == QStringList{"1", "–", "–", "1 died out"});
    CHECK(summary(1).at(2) == "none: one run");

    enter("seeds", "60");
    enter("ticks", "4000");
    push("start");
    REQUIRE(eventually([this] { return view->figure().replicates.seeds == 60; }));
    push("close");
    summon();
    CHECK(summary(1).front().endsWith(" of 60"));
    CHECK(news().contains("Stopped"));
    push("stop");  // which now resumes
    REQUIRE(eventually([this] { return !lab->isWorking(); }));
    CHECK(summary(0).back() == "60 died out");
    CHECK(summary(1).front() == "60");
    const std::string resumed = exported("csv");
    runAll();
    CHECK(exported("csv") == resumed);
}

TEST_CASE_METHOD(ExperimentDesk, "a robug from a file is a treatment of an experiment, and stays in the playfield") {
    openLab("complexity");
    runTo(5);
    summon();
    choose("vary1", "The design “large”");
    saveFile(toPath(file("stone.rb")), "robug = 1\n[parts]\ngo = {kind = 'on'}\n");
    prompts.filesToOpen = {file("stone.rb")};
    QMenu* menu = control<QToolButton>("pickValues1")->menu();
    menu->popup({});
    click(menu, menu->actionGeometry(menu->actions().back()).center());
    REQUIRE(eventually([this] { return control<QLineEdit>("values1")->text() == "large, stone"; }));
    enter("seeds", "2");
    enter("ticks", "100");
    runAll();
    REQUIRE(view->figure().groups.size() == 2);
    CHECK(view->figure().groups[0].estimates.back().mean > 0);
    CHECK(summary(1).back() == "2 at 0%");
    saveAs("mine.pf");
    const Playfield saved = loadPlayfield(toPath(file("mine.pf")));
    CHECK(Experiment(saved, saved.experiment.value()).runs() == 4);
}

TEST_CASE_METHOD(ExperimentDesk, "a species competes with its founder, from its card or its line of descent") {
    openLab("mutation-rate");
    document->apply("Seed", [](World& world) { world.setSeed(7); });
    runTo(2000);
    field().findChild<InsightDrawer*>()->showTab("descent");
    click(field().findChild<QWidget*>("descentCommonest"), {8, 8});
    const SpeciesRecordPtr evolved = field().findChild<SpeciesWatch*>()->picked();
    REQUIRE(evolved != nullptr);
    summon(GENERATE("species.compete", "descent.compete"));
    CHECK(control<QComboBox>("first")->currentText().startsWith(toQString(evolved->name)));
    CHECK(control<QComboBox>("second")->currentText() == "Blind grazer (its founder)");
    enter("seeds", "4");
    enter("ticks", "300");
    runAll();
    const Figure& figure = view->figure();
    REQUIRE(figure.groups.size() == 2);
    CHECK(figure.groups[0].estimates.front().mean == 50);
    CHECK(figure.groups[0].estimates.back().mean > 90);
    CHECK(figure.verdict().startsWith(toQString(evolved->name)));
    CHECK(
        exported("csv").starts_with("seed,tick,population," + evolved->name + " robugs,Blind grazer robugs\n1,2000,"));
    const Playfield run = opened({0, 3});
    CHECK(run.seed == 4);
    CHECK(run.rules.mutationThousandths == 0);
    CHECK(100.0 * headcountOf(run).byDesign.at(0) / static_cast<double>(run.robugs.size()) ==
          figure.groups[0].runs[3].values.back());
    CHECK(document->playfield().tick == 2000);
}

}  // namespace
}  // namespace robugs::test

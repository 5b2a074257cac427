#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QThread>
#include <QTimer>
#include <atomic>
#include <future>

#include "core/breeding/breeder.h"
#include "core/challenges/grading.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "lab/breeding/breed_form.h"
#include "lab/breeding/breed_job.h"
#include "lab/breeding/breed_window.h"
#include "lab/breeding/champion_view.h"
#include "lab/breeding/trial_job.h"
#include "lab/lab_host.h"
#include "playfields/transport.h"
#include "tests/playfields/field_bench.h"
#include "tests/support/folders.h"
#include "tests/support/no_threads.h"
#include "ui/line_chart.h"

namespace robugs::test {
namespace {

/// A walker that runs into the wall after three of the food, and could have much more by turning.
Playfield breedingPen() {
    return parsePlayfield(R"(playfield = 1
map = '''
....****
********
********
********
********
********
********
********
'''
robugs = '''
0 0 east walker social id=1
'''
[rules]
births = false
[designs.walker.parts]
go = { kind = "on" }
motor = { kind = "thruster", in = ["go"] }
)",
                          "pen.pf");
}

/// A program with no files and no other documents.
struct BareHost : LabHost {
    QList<const Document*> openDocuments() const override { return {}; }
    void askForRobugs(QWidget*, const std::function<void(const QString&, Circuit)>&) override {}
    void askForPlayfields(QWidget*, const std::function<void(const QString&, Playfield)>& take) override {
        take("/somewhere/other.pf", offered);
    }
    bool exportOffer(QWidget*, const QString&, const Export&) override { return false; }
    bool exportReplay(QWidget*, const Playfield&) override { return false; }

    Playfield offered;
};

struct BreedBench : BareHost, FieldBench {
    explicit BreedBench(const Playfield& start = breedingPen()) : FieldBench(start) {
        offerBreeding(editor, *this, [this](const Circuit& circuit) {
            if (opens) kept.push_back(circuit);
            return opens;
        });
        key(Qt::Key_B);
        window = editor.findChild<BreedWindow*>();
        REQUIRE(window != nullptr);
        if (!start.challenge) type("ticks", "30");
    }

    void push(const QString& name) const {
        auto* button = window->findChild<QPushButton*>(name);
        REQUIRE(button->isEnabled());
        test::click(button, button->rect().center());
    }
    void breedUntilBetter() const {
        type("evaluations", "900000000");
        push("start");
        REQUIRE(eventually([this] { return window->job()->status().best > window->job()->status().start; }));
    }
    /// Answers the question that is about to be asked.
    void answer(QMessageBox::ButtonRole role) {
        QTimer::singleShot(0, window, [this, role] {
            const auto* box = window->findChild<QMessageBox*>();
            if (box == nullptr) return;
            ++questions;
            for (QAbstractButton* button : box->buttons())
                if (box->buttonRole(button) == role) test::click(button, button->rect().center());
        });
    }

    BreedWindow* window;
    std::vector<Circuit> kept;
    int questions = 0;
    bool opens = true;
};

TEST_CASE_METHOD(BreedBench, "a bred champion is charted, plays in a loop, and scores the same once it is kept") {
    type("evaluations", "1500");
    CHECK_FALSE(control<QWidget>("keep")->isEnabled());
    push("start");
    REQUIRE(eventually([this] { return window->job()->state() == BreedJob::State::Ended; }));
    const BreedStatus status = window->job()->status();
    CHECK(status.start == 4);
    REQUIRE(status.best > status.start);
    CHECK(control<LineChart>("fitnessChart")->chartData().series.at(0).values.back() == status.best);
    const auto* view = control<ChampionView>("champion");
    REQUIRE(
        eventually([&] { return view->shown() != nullptr && view->shown()->designs.at(0).design == status.champion; }));

    push("keep");
    REQUIRE(kept.size() == 1);
    Playfield trial = breedingPen();
    const std::size_t food = trial.map.count(Cell::Food);
    substituteDesign(trial, 0, makeDesign(kept.front()));
    World world(trial);
    for (int i = 0; i < 30; ++i) world.step();
    CHECK(static_cast<double>(food - world.snapshot().map.count(Cell::Food)) == status.best);
    CHECK_FALSE(document->isModified());
    push("close");
    CHECK_FALSE(window->isVisible());
}

TEST_CASE("on a playfield with a challenge, Start breeds a robug that passes it") {
    const Playfield level = loadPlayfield(sourcePath("examples/challenges/toggle.pf"));
    BreedBench bench(level);
    CHECK_FALSE(bench.control<QWidget>("ticks")->isEnabled());
    bench.push("start");
    REQUIRE(eventually([&] { return bench.window->job()->state() == BreedJob::State::Ended; }));
    CHECK(bench.control<QLabel>("unseen")->text() == "100%");
    bench.push("keep");
    CHECK(Grader(level).grade(makeDesign(bench.kept.at(0))).hasPassed);
}

TEST_CASE_METHOD(BreedBench, "a further playfield counts while it is ticked, and one without the design is named") {
    offered = breedingPen();
    offered.map.set({7, 0}, Cell::Empty);
    push("addPlayfields");
    offered.designs.at(0).key = "stranger";
    push("addPlayfields");
    const auto* form = window->findChild<BreedForm*>();
    CHECK(form->warning().startsWith("In other.pf, no robug"));
    push("start");
    CHECK(window->job() == nullptr);
    CHECK(control<QLabel>("news")->text().startsWith("In other.pf, no robug"));
    auto* list = control<QListWidget>("playfields");
    QCoreApplication::processEvents();
    test::click(list->viewport(), list->visualItemRect(list->item(1)).center());
    QTest::keyClick(list, Qt::Key_Space);
    CHECK(form->warning().isEmpty());
    type("evaluations", "1");
    push("start");
    REQUIRE(eventually([this] { return window->job()->state() == BreedJob::State::Ended; }));
    CHECK(window->job()->status().start == 3.5);
}

TEST_CASE_METHOD(BreedBench, "the trial beside the chart starts again when it is over") {
    type("ticks", "3");
    type("evaluations", "1");
    push("start");
    const auto* view = control<ChampionView>("champion");
    REQUIRE(eventually([this] { return window->job()->status().champion != nullptr; }));
    CHECK(eventually([&] { return view->shown() != nullptr && view->shown()->tick == 2; }));
    CHECK(eventually([&] { return view->shown() != nullptr && view->shown()->tick == 1; }));
}

TEST_CASE_METHOD(BreedBench, "breeding pauses, resumes and stops, and its champion goes into the playfield undoably") {
    breedUntilBetter();
    CHECK_FALSE(control<QWidget>("goal")->isEnabled());
    push("start");
    CHECK(window->job()->state() == BreedJob::State::Paused);
    const std::uint64_t spent = window->job()->status().evaluations;
    push("start");
    CHECK(eventually([&] { return window->job()->status().evaluations > spent; }));
    push("stop");
    CHECK(control<QWidget>("goal")->isEnabled());

    const std::string before = savedText();
    push("putIn");
    CHECK(now().designOf(robug(1)).species() == window->job()->status().champion->species());
    CHECK_FALSE(window->hasLooseWork());
    document->undo();
    CHECK(savedText() == before);
}

TEST_CASE_METHOD(BreedBench, "closing with an unkept champion asks") {
    breedUntilBetter();
    answer(QMessageBox::RejectRole);
    QTest::keyClick(window, Qt::Key_Escape);
    CHECK(window->isVisible());
    answer(QMessageBox::RejectRole);
    CHECK_FALSE(editor.mayClose());

    const bool keeps = GENERATE(true, false);
    answer(keeps ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    window->close();
    CHECK(questions == 3);
    CHECK(kept.size() == (keeps ? 1 : 0));
    CHECK_FALSE(window->isVisible());
    CHECK(editor.mayClose());
}

TEST_CASE("trials are set up off the window's thread, and those that were overtaken meanwhile not at all") {
    std::promise<void> gate;
    std::atomic<int> setUps = 0;
    std::atomic<bool> wasOnWindowThread = false;
    ChampionView view;
    const std::shared_future<void> opened = gate.get_future().share();
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const auto setUp = [&, opened, seed] {
            ++setUps;
            if (QThread::currentThread() == qApp->thread())
                wasOnWindowThread = true;
            else
                opened.wait();
            return Playfield{.seed = seed, .map = Map(8, 8)};
        };
        view.play({setUp, 10});
    }
    gate.set_value();
    REQUIRE(eventually([&] { return view.shown() != nullptr; }));
    CHECK(view.shown()->seed == 5);
    CHECK(setUps == 2);
    CHECK_FALSE(wasOnWindowThread);
}

TEST_CASE("the window's thread neither counts a playfield's robugs nor indexes its trial") {
    Playfield playfield = breedingPen();
    const FieldIndex index(playfield);
    playfield.robugs.clear();  // so only the index knows of the walker
    BareHost host;
    BreedForm form(host);
    form.offerDesigns(index, {});
    CHECK(form.findChild<QComboBox*>("design")->currentText() == "walker (1)");

    TrialJob job(breedingPen);
    REQUIRE(eventually([&] { return !job.isRunning(); }));
    const FieldIndexPtr made = job.take();
    PlayfieldDocument document(made);
    document.transport().pause();
    document.settle();
    CHECK(document.frame().index == made);
}

TEST_CASE("the layout of a champion can be cancelled") {
    Circuit large;
    for (int gate = 0; gate < 3000; ++gate)
        large.parts["g" + std::to_string(gate)] = {.kind = PartKind::Not, .inputs = {"g" + std::to_string(gate / 2)}};
    BreedStatus status;
    status.champion = makeDesign(large);
    status.isChampionBred = true;
    CHECK_THROWS_AS(finishedChampion({}, status, [] { throw Cancelled(); }), Cancelled);
}

TEST_CASE_METHOD(BreedBench, "a champion whose opening was cancelled is still to be kept") {
    breedUntilBetter();
    push("stop");
    opens = false;
    push("keep");
    CHECK(window->hasLooseWork());
    opens = true;
    push("keep");
    CHECK_FALSE(window->hasLooseWork());
}

TEST_CASE("a trial that does not fit in memory says so, and the next one plays") {
    ChampionView view;
    view.play({[]() -> Playfield { throw std::bad_alloc(); }, 10});
    REQUIRE(eventually([&] { return !view.failure().isEmpty(); }));
    CHECK(view.failure() == "There is not enough memory.");
    view.play({breedingPen, 10});
    REQUIRE(eventually([&] { return view.shown() != nullptr; }));
    CHECK(view.failure().isEmpty());
}

TEST_CASE_METHOD(BreedBench, "a search that gets no thread says so") {
    {
        const NoMoreThreads limit;
        push("start");
    }
    REQUIRE(eventually([this] { return window->job()->state() == BreedJob::State::Ended; }));
    CHECK(window->job()->failure() == "The system will not start another thread.");
    CHECK(control<QWidget>("goal")->isEnabled());
}

TEST_CASE("there is nothing to breed on a playfield without robugs") {
    BareHost host;
    FieldBench bench(Playfield{.map = Map(8, 8)});
    offerBreeding(bench.editor, host, [](const Circuit&) { return true; });
    bench.use("breed");
    CHECK_FALSE(bench.control<QWidget>("start")->isEnabled());
    CHECK(bench.label("news").startsWith("Place a robug"));
}

}  // namespace
}  // namespace robugs::test

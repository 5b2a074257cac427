#include <sys/stat.h>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <fstream>

#include "app/desktop/recovery/session.h"
#include "core/files/disk.h"
#include "core/world/world.h"
#include "lab/breeding/breed_job.h"
#include "lab/breeding/breed_window.h"
#include "lab/breeding/champion_view.h"
#include "lab/matches/ladder_window.h"
#include "lab/matches/standings_table.h"
#include "lab/matches/tournament_window.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

/// Two robugs face to face, so whoever fires wins.
constexpr auto kDuelText = R"(playfield = 1
map = '''
.....
.....
'''
robugs = '''
0 0 east idle red
4 0 west idle blue
'''
[rules]
death = "dies"
last_team_wins = true
time_limit = 20
[designs.idle.parts]
go = { kind = "on" }
)";
constexpr auto kGunnerText = "robug = 1\n[parts]\ngo = {kind='on'}\ngun = {kind='gun', in=['go']}\n";
constexpr auto kStoneText = "robug = 1\n[parts]\ngo = {kind='on'}\n";

struct MatchDesk : Desk {
    template <class Kind>
    Kind& summon(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        type(key, modifiers);
        auto* found = window->findChild<Kind*>();
        REQUIRE(found != nullptr);
        dialog = found;
        letEventsPass();
        return *found;
    }
    template <class Widget>
    Widget* control(const QString& name) const {
        auto* found = dialog->findChild<Widget*>(name);
        REQUIRE(found != nullptr);
        return found;
    }
    void push(const QString& name) const {
        REQUIRE(control<QWidget>(name)->isEnabled());
        click(control<QWidget>(name), {8, 8});
    }
    void fillIn(const QString& name, const QString& text) const {
        QTest::keyClick(control<QWidget>(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(control<QWidget>(name), text);
    }
    void toggleEntrant(const QString& name) const {
        auto* list = control<QListWidget>("entrants");
        const QListWidgetItem* item = list->findItems(name, Qt::MatchExactly).value(0);
        REQUIRE(item != nullptr);
        const QRect row = list->visualItemRect(item);
        click(list->viewport(), {row.left() + 9, row.center().y()});
    }
    QString text(const QString& name) const { return control<QLabel>(name)->text(); }
    QString cell(const QString& table, int row, int column) const {
        return control<QTableView>(table)->model()->index(row, column).data().toString();
    }
    void clickCell(const QString& name, int row, int column) const {
        const auto* table = control<QTableView>(name);
        click(table->viewport(), table->visualRect(table->model()->index(row, column)).center());
    }
    PlayfieldEditor& watched() const {
        REQUIRE(workbench.windows().size() == 2);
        return dynamic_cast<PlayfieldEditor&>(*workbench.windows().back()->panes().front());
    }
    static void finish(const MatchWindow& match) {
        REQUIRE(eventually([&match] { return match.job() != nullptr && !match.job()->isRunning(); }));
        letEventsPass();
    }

    QDialog* dialog = nullptr;
};

}  // namespace

TEST_CASE_METHOD(MatchDesk, "A tournament of open robugs and files fills its tables, replays a game and exports") {
    open("duel.pf", kDuelText);
    open("stone.rb", kStoneText);
    REQUIRE(prompts.errors.empty());
    const auto& tournament = summon<TournamentWindow>(Qt::Key_F8, Qt::ShiftModifier);
    QTest::keyClick(control<QComboBox>("arena"), Qt::Key_End);
    for (const Entrant& rung : ladderRungs()) toggleEntrant(rung.name);
    CHECK(text("news") == "Tick at least two robugs.");
    const QString second = "stone (" + QFileInfo(file("stone.rb")).dir().dirName() + ")";
    saveFile(toPath(file("stone.rb")), kStoneText);
    saveFile(toPath(file("gunner.rb")), kGunnerText);
    prompts.filesToOpen = QStringList{file("gunner.rb"), file("duel.pf"), file("stone.rb")};
    push("addEntrants");
    CHECK(prompts.errors.size() == 1);
    fillIn("seeds", "3");
    fillIn("firstSeed", "7");
    CHECK(text("news") == "3 robugs will play 18 games.");
    push("play");
    finish(tournament);

    CHECK(cell("standings", 0, StandingsTable::Name) == "gunner");
    CHECK(cell("standings", 0, StandingsTable::Won) == "12");
    CHECK(cell("standings", 1, StandingsTable::Name) == second);
    CHECK(cell("standings", 2, StandingsTable::Drawn) == "6");
    CHECK(cell("standings", 1, StandingsTable::Place) == "2");
    CHECK(cell("standings", 2, StandingsTable::Place) == "2");
    CHECK(cell("pairs", 0, 2) == "100");
    const QAbstractItemModel& pairs = *control<QTableView>("pairs")->model();
    CHECK(pairs.headerData(1, Qt::Horizontal).toString() == "B");
    CHECK(pairs.headerData(2, Qt::Horizontal).toString() == "C");
    CHECK(pairs.headerData(2, Qt::Vertical).toString() == "C  stone");
    clickCell("pairs", 2, 1);
    CHECK(cell("games", 0, 2) == "Drawn");
    QTest::keyClick(control<QWidget>("pairs"), Qt::Key_Left);
    CHECK(cell("games", 2, 2) == "Lost");
    CHECK(cell("games", 2, 1) == "blue");

    clickCell("games", 2, 0);
    auto& replay = *watched().playfieldDocument();
    CHECK(replay.title() == "gunner v stone, seed 8");
    CHECK(replay.path().isEmpty());
    REQUIRE(eventually([&replay] { return replay.playfield().arena.verdict.has_value(); }));
    CHECK(replay.playfield().arena.verdict.value_or(Verdict()).winner == RobugType::Red);
    CHECK(eventually([this] { return watched().findChild<QLabel*>("verdict")->text() == "gunner (red) wins"; }));

    prompts.fileToWrite = file("table.csv");
    push("export");
    CHECK(readFile(toPath(file("table.csv"))) == standingsCsv(tournament.job()->results()->report));
    CHECK_THAT(readFile(toPath(file("table.csv"))), containing("\n2,stone,") && containing("\n2,stone ("));
}

TEST_CASE_METHOD(MatchDesk, "A class's files are ticked at once, stay in order, and fit the cross table") {
    open("duel.pf", kDuelText);
    const auto& tournament = summon<TournamentWindow>(Qt::Key_F8, Qt::ShiftModifier);
    dialog->resize(956, 508);  // as on the smallest screen that is provided for
    QTest::keyClick(control<QComboBox>("arena"), Qt::Key_End);
    for (const char* pupil : {"ann", "ben", "cat", "dan", "eve", "fay", "gus", "hal"}) {
        prompts.filesToOpen << file(QString(pupil) + ".rb");
        saveFile(toPath(prompts.filesToOpen.back()), kStoneText);
    }
    push("addEntrants");
    push("tickAll");
    CHECK(text("news").startsWith(QString("%1 robugs").arg(control<QListWidget>("entrants")->count())));
    push("tickNone");
    CHECK(text("news") == "Tick at least two robugs.");
    push("tickFiles");
    fillIn("seeds", "1");
    CHECK(text("news") == "8 robugs will play 56 games.");
    push("play");
    finish(tournament);
    CHECK(cell("standings", 0, StandingsTable::Name) == "ann");
    CHECK(cell("standings", 7, StandingsTable::Place) == "1");
    CHECK(control<QTableView>("pairs")->horizontalScrollBar()->maximum() == 0);
}

TEST_CASE_METHOD(MatchDesk, "The breeder offers to win a game, and warns of a goal that nothing can score") {
    open("duel.pf", kDuelText);
    summon<BreedWindow>(Qt::Key_B);
    CHECK(control<QComboBox>("goal")->currentIndex() == static_cast<int>(Goal::Wins));
    CHECK(text("news").startsWith("Choose a goal"));
    QTest::keyClick(control<QComboBox>("goal"), Qt::Key_Home);
    CHECK(text("news").startsWith("There is no food"));
    fillIn("evaluations", "900000000");
    push("start");
    CHECK(eventually([this] { return text("news").startsWith("Every score is still 0"); }));
    push("stop");
}

TEST_CASE_METHOD(MatchDesk, "A playfield that cannot host a match says why, and a long tournament can be cancelled") {
    const auto& tournament = summon<TournamentWindow>(Qt::Key_F8, Qt::ShiftModifier);
    saveFile(toPath(file("bare.pf")), "playfield = 1\nmap = '''\n..\n..\n'''\n");
    prompts.filesToOpen = QStringList{file("bare.pf")};
    push("addArena");
    CHECK(text("news").contains("needs robugs of two teams"));
    CHECK_FALSE(control<QWidget>("play")->isEnabled());

    QTest::keyClick(control<QComboBox>("arena"), Qt::Key_Home);
    fillIn("seeds", "10000");
    push("play");
    REQUIRE(eventually([&] { return tournament.job()->results() && tournament.job()->results()->played > 0; }));
    push("cancel");
    CHECK(text("news").startsWith("Cancelled after"));
    CHECK(control<QTableView>("standings")->model()->rowCount() == ladderRungs().size());
    CHECK(control<QWidget>("play")->isEnabled());
}

TEST_CASE_METHOD(MatchDesk, "The ladder says how far a robug climbs, and shows any game as it was played") {
    CHECK_FALSE(action(window, "matches.ladder")->isEnabled());
    open("mine.rb", kStoneText);
    const auto& ladder = summon<LadderWindow>(Qt::Key_F8);
    finish(ladder);
    CHECK(text("verdict").startsWith("mine does not get past"));
    CHECK(text("advice").startsWith("It has no gun"));
    CHECK(cell("games4", 1, 3) == "L");

    board().circuitDocument()->edit("Copy", CircuitDocument(*ladderRungs()[2].circuit).circuit());
    push("play");
    finish(ladder);
    CHECK(text("verdict").contains(QRegularExpression("climbs [23] of 8")));
    CHECK(text("advice").isEmpty());
    clickCell("games1", 0, 0);
    const PlayfieldEditor& earlier = watched();
    clickCell("games2", 1, 3);
    CHECK_FALSE(earlier.playfieldDocument()->transport().isRunning());
    CHECK(watched().findChild<QWidget*>("arenaBar")->isHidden());
    CHECK(watched().findChild<QLabel*>("blueName")->text() == "mine (blue)");
    const MatchResults& results = *ladder.job()->results();
    const GameResult played = results.report.results[results.report.schedule.firstGameOf(0, 2) + 7].value();
    auto& replay = *watched().playfieldDocument();
    CHECK(replay.title() == ladderRungs()[1].name + " v mine, seed 4");
    World world(replay.playfield());
    while (!world.arena().verdict) world.step();
    CHECK(world.tick() == played.ticks);
}

TEST_CASE_METHOD(MatchDesk, "A tournament ticks the robug in front, and tells it from another of its name") {
    open("Smart.rb", kStoneText);
    summon<TournamentWindow>(Qt::Key_F8, Qt::ShiftModifier);
    const QListWidgetItem* own = control<QListWidget>("entrants")->item(0);
    CHECK(own->text() == "Smart (2)");
    CHECK(own->checkState() == Qt::Checked);
}

TEST_CASE_METHOD(MatchDesk, "Wins are bred against ticked robugs or by self-play, and the preview is a game") {
    open("duel.pf", kDuelText);
    const auto& breeder = summon<BreedWindow>(Qt::Key_B);
    QTest::keyClick(control<QComboBox>("goal"), Qt::Key_G);
    letEventsPass();
    const bool isSelfPlay = GENERATE(true, false);
    if (!isSelfPlay) toggleEntrant(ladderRungs().front().name);
    fillIn("evaluations", "200");
    push("start");
    REQUIRE(eventually([&] { return breeder.job()->state() == BreedJob::State::Ended; }));
    CHECK(breeder.job()->failure().isEmpty());
    CHECK(breeder.job()->settings().goal == Goal::Wins);
    CHECK(breeder.job()->settings().against.size() == (isSelfPlay ? 0 : 1));
    CHECK(text("first") == (isSelfPlay ? "50%" : "0%"));
    const auto* view = control<ChampionView>("champion");
    REQUIRE(eventually([&] {
        return view->shown() != nullptr && view->shown()->designs.at(0).design == breeder.job()->status().champion;
    }));
    if (!isSelfPlay) CHECK(view->shown()->designs.at(1).design == breeder.job()->settings().against.front());
}

TEST_CASE_METHOD(MatchDesk, "Opponents to breed against come from files, but for those that hold no robug") {
    open("duel.pf", kDuelText);
    summon<BreedWindow>(Qt::Key_B);
    QTest::keyClick(control<QComboBox>("goal"), Qt::Key_G);
    letEventsPass();
    saveFile(toPath(file("gunner.rb")), kGunnerText);
    prompts.filesToOpen = QStringList{file("duel.pf"), file("gunner.rb")};
    push("addEntrants");
    CHECK(prompts.errors.size() == 1);
    const QListWidgetItem* added = control<QListWidget>("entrants")->item(0);
    CHECK(added->text() == "gunner");
    CHECK(added->checkState() == Qt::Checked);
}

TEST_CASE_METHOD(MatchDesk, "Wins cannot be chosen on a playfield without two teams") {
    open("alone.pf", "playfield = 1\nmap = '''\n..\n..\n'''\nrobugs = '0 0 east a red'\n[designs.a.parts]\n");
    summon<BreedWindow>(Qt::Key_B);
    QTest::keyClick(control<QComboBox>("goal"), Qt::Key_G);
    CHECK(control<QComboBox>("goal")->currentIndex() == static_cast<int>(Goal::Eaten));
}

TEST_CASE_METHOD(MatchDesk, "Cancel stops adding the rest of the files") {
    summon<TournamentWindow>(Qt::Key_F8, Qt::ShiftModifier);
    const int before = control<QListWidget>("entrants")->count();
    saveFile(toPath(file("first.rb")), kStoneText);
    REQUIRE(mkfifo((folder / "slow.rb").c_str(), 0600) == 0);
    saveFile(toPath(file("last.rb")), kStoneText);
    prompts.filesToOpen = QStringList{file("first.rb"), file("slow.rb"), file("last.rb")};
    QTimer user;
    QObject::connect(&user, &QTimer::timeout, [&] {
        const auto* job = window->findChild<QDialog*>("job");
        if (job == nullptr || !job->findChild<QLabel*>()->text().contains("slow")) return;
        user.stop();
        click(job->findChild<QPushButton*>(), {5, 5});
        std::ofstream(folder / "slow.rb") << kStoneText;
    });
    user.start(20);
    push("addEntrants");
    CHECK(control<QListWidget>("entrants")->count() == before + 1);
    CHECK(prompts.errors.empty());
}

TEST_CASE_METHOD(MatchDesk, "A replay's window that closes last leaves the session alone") {
    const SessionKeeper keeper(workbench);
    open("mine.rb", kStoneText);
    finish(summon<LadderWindow>(Qt::Key_F8));
    clickCell("games1", 0, 0);
    MainWindow& stand = windowOf(watched());
    REQUIRE(window->close());
    if (GENERATE(true, false))
        stand.close();
    else
        workbench.quit();
    REQUIRE(workbench.windows().isEmpty());

    Workbench next(prompts);
    MainWindow& first = next.newWindow();
    REQUIRE(restoreSession(first));
    CHECK(sketch(first) == "mine.rb");
}

}  // namespace robugs::test

#include <QAbstractButton>
#include <QTableView>

#include "app/desktop/files/filing.h"
#include "core/files/disk.h"
#include "core/formats/content.h"
#include "lab/matches/ladder_window.h"
#include "lab/matches/tournament_window.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"
#include "web/export/page.h"

namespace robugs::test {
namespace {

constexpr auto kFaceOffText = R"(playfield = 1
name = "Face-off"
map = '''
.....
.....
'''
robugs = '''
0 0 east idle red
4 0 west idle blue
'''
[rules]
last_team_wins = true
time_limit = 20
[designs.idle.parts]
go = { kind = "on" }
)";

struct PageDesk : Desk {
    PageDesk() { prompts.fileToWrite = file("page.html"); }

    void pressButton(const QString& name) const {
        letEventsPass();
        auto* button = window->findChild<QAbstractButton*>(name);
        REQUIRE(button != nullptr);
        REQUIRE(eventually([button] { return button->isVisible() && button->isEnabled(); }));
        click(button, {8, 8});
    }

    /// Empty in a build that cannot write pages, which must have said so.
    std::string page() const {
        if (canWritePages()) return readFile(toPath(file("page.html")));
        REQUIRE(prompts.errors.size() == 1);
        CHECK_THAT(prompts.errors.front(), containing("built without WebAssembly"));
        return {};
    }

    static Playfield worldIn(const std::string& page) {
        constexpr std::string_view kOpening = R"(id="world">)";
        const std::size_t start = page.find(kOpening) + kOpening.size();
        return parsePlayfield(page.substr(start, page.find('<', start) - start), "page.html");
    }
};

}  // namespace

TEST_CASE_METHOD(PageDesk, "A page holds the playfield as it stands", "[web]") {
    open("face-off.pf", kFaceOffText);
    PlayfieldDocument& world = *field().playfieldDocument();
    world.transport().step();
    REQUIRE(eventually([&] { return world.playfield().tick == 1; }));
    use("file.exportPage");
    if (page().empty()) return;
    CHECK(prompts.lastSuggestion.endsWith("face-off.html"));
    CHECK(digest(worldIn(page())) == digest(world.playfield()));
}

TEST_CASE_METHOD(PageDesk, "A page replays a level once it is solved", "[web]") {
    use("matches.challenges");
    letEventsPass();
    CHECK_FALSE(window->findChild<QWidget*>("challenge.replay")->isVisible());
    drag(board().boardWidget(), board().outputPosition("go"), board().inputPosition("motor"));
    pressButton("challenge.replay");
    if (page().empty()) return;
    CHECK_THAT(page(), containing("✓ Solved by Pupil") && containing("ticks: 10 (par 10)"));

    const std::string replay = page();
    prompts.fileToWrite = file("again.html");
    for (Editor* editor : workbench.editors())
        if (!editor->document()->isRobug()) reveal(*editor);
    use("file.exportPage");
    CHECK(readFile(toPath(file("again.html"))) == replay);
}

TEST_CASE_METHOD(PageDesk, "A page replays the chosen game of a tournament", "[web]") {
    open("face-off.pf", kFaceOffText);
    type(Qt::Key_F8, Qt::ShiftModifier);
    auto* tournament = window->findChild<TournamentWindow*>();
    REQUIRE(tournament != nullptr);
    CHECK_FALSE(tournament->findChild<QWidget*>("replay")->isEnabled());
    for (const char* name : {"ann.rb", "ben.rb"}) {
        prompts.filesToOpen << file(name);
        saveFile(toPath(file(name)), "robug = 1\n[parts]\ngo = {kind='on'}\n");
    }
    for (const char* button : {"addEntrants", "tickNone", "tickFiles", "play"}) pressButton(button);
    REQUIRE(eventually([&] { return tournament->job() != nullptr && !tournament->job()->isRunning(); }));
    auto* games = tournament->findChild<QTableView*>("games");
    games->setCurrentIndex(games->model()->index(2, 0));
    pressButton("replay");
    if (page().empty()) return;
    const Playfield game = worldIn(page());
    CHECK(game.name == "ann v ben, seed " + games->currentIndex().data().toString().toStdString());
    CHECK(game.tick == 0);
    CHECK(game.designOf(game.robugs.front()).name() != game.designOf(game.robugs.back()).name());
}

TEST_CASE_METHOD(PageDesk, "A page replays the ladder's game that was last watched", "[web]") {
    open("mine.rb", "robug = 1\n[parts]\ngo = {kind='on'}\n");
    type(Qt::Key_F8);
    const auto* ladder = window->findChild<LadderWindow*>();
    REQUIRE(ladder != nullptr);
    REQUIRE(eventually([&] { return !ladder->job()->isRunning(); }));
    letEventsPass();
    CHECK_FALSE(ladder->findChild<QWidget*>("replay")->isEnabled());
    for (const char* rung : {"games1", "games2"}) {
        const auto* games = ladder->findChild<QTableView*>(rung);
        click(games->viewport(), games->visualRect(games->model()->index(1, 3)).center());
    }
    pressButton("replay");
    if (page().empty()) return;
    CHECK(toQString(worldIn(page()).name) == ladderRungs()[1].name + " v mine, seed 4");
    pressButton("play");
    CHECK_FALSE(ladder->findChild<QWidget*>("replay")->isEnabled());
}

}  // namespace robugs::test

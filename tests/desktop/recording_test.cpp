#include <QDialog>
#include <QImageReader>
#include <QSpinBox>
#include <QStatusBar>

#include "playfields/render/caption.h"
#include "tests/desktop/desk.h"

namespace robugs::test {

TEST_CASE_METHOD(Desk, "Record GIF writes the frames that were asked for, and leaves the playfield as it is") {
    open("lane.pf", "playfield = 1\nmap = '''\n..*.\n....\n'''\n");
    use(GENERATE("playfield.record", "file.record"));
    auto* dialog = field().findChild<QDialog*>();
    REQUIRE(dialog != nullptr);
    for (const auto& [name, text] : {std::pair("frames", "3"), std::pair("size", "100")}) {
        QTest::keyClick(dialog->findChild<QSpinBox*>(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(dialog->findChild<QSpinBox*>(name), text);
    }
    prompts.fileToWrite = file("run.gif");
    const bool records = GENERATE(true, false);
    QTest::keyClick(dialog, records ? Qt::Key_Return : Qt::Key_Escape);

    CHECK_FALSE(dialog->isVisible());
    CHECK(field().playfieldDocument()->playfield().tick == 0);
    REQUIRE(QFile::exists(file("run.gif")) == records);
    CHECK(window->statusBar()->currentMessage().endsWith("run.gif") == records);
    if (!records) return;
    CHECK(prompts.lastSuggestion == file("lane-run.gif"));
    const QImageReader reader(file("run.gif"));
    CHECK(reader.imageCount() == 3);
    CHECK(reader.size() == QSize(100, 50 + Caption::heightAt(100)));
}

TEST_CASE_METHOD(Desk, "Record GIF after a verdict records the game from its start") {
    open("game.pf", R"(playfield = 1
map = '''
....
....
'''
robugs = '''
0 0 east walker red
'''
[rules]
time_limit = 3
[designs.walker.parts]
go = { kind = "on" }
motor = { kind = "thruster", in = ["go"] })");
    for (int i = 0; i < 3; ++i) use("playfield.step");
    field().playfieldDocument()->settle();
    REQUIRE(field().playfieldDocument()->playfield().arena.verdict.has_value());
    use("playfield.record");
    prompts.fileToWrite = file("game.gif");
    QTest::keyClick(field().findChild<QDialog*>(), Qt::Key_Return);
    // By now it stands at the edge, so only the past has frames that differ.
    QImageReader reader(file("game.gif"));
    const QImage first = reader.read();
    REQUIRE_FALSE(first.isNull());
    CHECK(reader.read() != first);
}

}  // namespace robugs::test

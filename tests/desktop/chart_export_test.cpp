#include <QImage>
#include <QSvgRenderer>

#include "core/files/disk.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"

namespace robugs::test {

TEST_CASE_METHOD(Desk, "the census and the charts are exported") {
    open("soup.pf", readFile(sourcePath("examples/playfields/primordial-soup.pf")));
    for (int i = 0; i < 20; ++i) use("playfield.step");
    field().playfieldDocument()->settle();
    use("playfield.chartByTeam");

    prompts.fileToWrite = file("out.csv");
    use("playfield.exportCensus");
    CHECK(prompts.lastSuggestion == file("soup-census.csv"));
    CHECK_THAT(readFile(toPath(file("out.csv"))), containing("\n20,"));

    prompts.fileToWrite = file("out.png");
    use("playfield.exportCharts");
    CHECK(QImage(file("out.png")).width() > 400);
    prompts.fileToWrite = file("out.SVG");
    use("playfield.exportPopulation");
    CHECK(QSvgRenderer(file("out.SVG")).isValid());
    CHECK_THAT(readFile(toPath(file("out.SVG"))), containing(">Population<"));
    CHECK(prompts.errors.empty());

    prompts.fileToWrite = file("out.gif");
    use("playfield.exportCharts");
    CHECK_THAT(prompts.errors.at(0), containing(".png or .svg"));
    CHECK_FALSE(std::filesystem::exists(folder / "out.gif"));
}

}  // namespace robugs::test

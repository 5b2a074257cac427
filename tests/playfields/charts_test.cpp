#include <QSplitter>
#include <cmath>
#include <numeric>

#include "core/chronicle/chronicle.h"
#include "core/files/files.h"
#include "core/world/survey.h"
#include "core/world/world.h"
#include "playfields/insight/census_series.h"
#include "playfields/insight/story_list.h"
#include "playfields/transport.h"
#include "tests/playfields/field_bench.h"
#include "tests/support/folders.h"
#include "ui/chart_axis.h"
#include "ui/line_chart.h"

namespace robugs::test {
namespace {

Playfield soupAfter(int ticks) {
    World world(loadPlayfield(sourcePath("tests/formats/v1/soup.pf")));
    for (int i = 0; i < ticks; ++i) world.step();
    return world.snapshot();
}

LineChart& chartNamed(const FieldBench& bench, const QString& name) {
    auto* chart = bench.editor.findChild<LineChart*>(name);
    REQUIRE(chart != nullptr);
    return *chart;
}

void stepUntilCharted(FieldBench& bench, int ticks) {
    for (int i = 0; i < ticks; ++i) bench.document->transport().step();
    const auto tick = static_cast<double>(bench.now().tick);
    REQUIRE(eventually([&] { return chartNamed(bench, "foodChart").chartData().cursor == tick; }));
}

TEST_CASE("an axis has round numbers, and no fractions of whole things") {
    CHECK(niceTicks(0, 1000, 5, 1) == std::vector<double>{0, 200, 400, 600, 800, 1000});
    CHECK(niceTicks(1234, 2700, 4, 1) == std::vector<double>{1500, 2000, 2500});
    CHECK(niceTicks(7, 9, 8, 1) == std::vector<double>{7, 8, 9});
    CHECK(shortNumber(2500) == "2.5k");
    CHECK(shortNumber(3e6) == "3M");
    CHECK(shortNumber(20'001) == "20,001");
    CHECK(shortNumber(0.1 * 3) == "0.3");
    CHECK(fullNumber(12345.6) == "12,346");
}

TEST_CASE("the charts are made only when opened, and open by themselves where robugs evolve") {
    FieldBench plain;
    CHECK(plain.editor.findChild<LineChart*>() == nullptr);
    const int height = plain.editor.canvas()->height();
    plain.key(Qt::Key_G);
    CHECK(chartNamed(plain, "populationChart").isVisible());
    CHECK(plain.editor.canvas()->height() < height);
    CHECK(plain.editor.minimumSizeHint().width() <= 480);
    plain.use("closeInsight");
    stepUntilCharted(plain, 0);
    plain.document->transport().step();
    REQUIRE(plain.now().tick == 1);
    CHECK(chartNamed(plain, "foodChart").chartData().xs.size() == 1);
    CHECK(eventually([&] { return plain.editor.canvas()->height() == height; }));

    const FieldBench evolving(soupAfter(0));
    CHECK(chartNamed(evolving, "populationChart").isVisible());
}

TEST_CASE("the drawer lies beside a wide field, and can be dragged larger") {
    FieldBench bench;
    bench.editor.resize(1100, 600);
    bench.use("insight");
    QWidget* canvas = bench.editor.canvas();
    REQUIRE(eventually([&] { return canvas->width() > 500 && canvas->width() < 800; }));
    const int width = canvas->width();
    drag(bench.editor.findChild<QSplitter*>()->handle(1), {2, 50}, {-98, 50});
    CHECK(canvas->width() < width - 90);
}

TEST_CASE("a click on a chart goes to that tick, and the later ticks stay in the chart") {
    FieldBench bench;
    bench.use("insight");
    stepUntilCharted(bench, 40);
    LineChart& chart = chartNamed(bench, "populationChart");
    CHECK(chart.chartData().series.size() == 2);
    hover(&chart, {chart.columnOf(30), 60});
    CHECK(std::abs(chart.chartData().xs.at(chart.hoveredSample().value()) - 30) <= 2);

    click(&chart, {chart.columnOf(10), 60});
    REQUIRE(eventually([&] { return chart.chartData().cursor == 10; }));
    CHECK(bench.now().tick == 10);
    CHECK(chart.chartData().xs.back() == 40);
    drag(&chart, {chart.columnOf(10), 60}, {chart.columnOf(25), 60});
    CHECK(eventually([&] { return chart.chartData().cursor == 25; }));

    bench.document->apply("Seed", [](World& world) { world.setSeed(5); });
    CHECK(eventually([&] { return chart.chartData().xs.back() == 25; }));
    bench.use("chartByTeam");
    CHECK(chart.chartData().series.at(1).name == "Red team");
}

TEST_CASE("the series of a population add up to it, and rates to the totals") {
    const Playfield soup = soupAfter(1500);
    const Chronicle chronicle = chronicleUpToNow(soup);
    for (const ChartData& chart :
         {populationByStrain(chronicle), populationByWayOfLife(chronicle), populationByType(chronicle)}) {
        CHECK(std::ranges::count_if(chart.series, &ChartSeries::isInLegend) <= 7);
        for (std::size_t i = 0; i < chart.xs.size(); ++i) {
            double sum = 0;
            for (const ChartSeries& series : chart.series)
                sum += std::isnan(series.values.at(i)) ? 0 : series.values[i];
            REQUIRE(sum == chronicle.sample(i).population());
        }
    }
    const ChartData strains = populationByStrain(chronicle);
    CHECK(strains.series.size() > 2);
    CHECK(strains.series.front().name == "Wanderer");
    CHECK(foodOverTime(chronicle).series.at(0).values.back() == static_cast<double>(soup.map.count(Cell::Food)));
    const std::vector<double> births = birthsAndDeaths(chronicle).series.at(0).values;
    const double meanRate = std::reduce(births.begin() + 1, births.end()) / static_cast<double>(births.size());
    CHECK(std::abs(meanRate * 1500 / static_cast<double>(chronicle.totals().births) - 1) < 0.1);
}

TEST_CASE("the past of the population chart does not change as the run goes on") {
    const ChartData early = populationByStrain(chronicleUpToNow(soupAfter(600)));
    const ChartData late = populationByStrain(chronicleUpToNow(soupAfter(1000)));
    REQUIRE(early.series.size() > 2);
    for (const ChartSeries& series : early.series) {
        const auto later = std::ranges::find(late.series, series.name, &ChartSeries::name);
        REQUIRE(later != late.series.end());
        CHECK(later->colour == series.colour);
        const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
        CHECK(std::equal(series.values.begin(), series.values.end(), later->values.begin(), same));
    }
}

TEST_CASE("traits are charted as shares of the living, and other charts can be chosen") {
    const Playfield soup = soupAfter(1500);
    FieldBench bench(soup);
    stepUntilCharted(bench, 0);
    const auto eyed = std::ranges::count_if(
        soup.robugs, [&](const Robug& robug) { return hasTrait(soup.designOf(robug), Trait::SteersByFoodRadar); });
    const ChartSeries eyes = chartNamed(bench, "traitsChart").chartData().series.at(0);
    CHECK(eyes.name == "Steers by food radar");
    CHECK(eyes.values.front() == 0);
    CHECK(eyes.values.back() == static_cast<double>(100 * eyed) / static_cast<double>(soup.robugs.size()));
    CHECK_FALSE(chartNamed(bench, "generationChart").isVisible());
    bench.use("chart.generation");
    CHECK(chartNamed(bench, "generationChart").isVisible());
    CHECK(chartNamed(bench, "generationChart").chartData().series.at(0).values.back() > 5);
}

TEST_CASE("a line of the story goes to its tick, if the timeline holds that") {
    const Playfield later = soupAfter(300);
    const std::uint64_t first = later.chronicle.story().lines().at(0).tick;
    const bool isHeld = GENERATE(false, true);
    FieldBench bench(isHeld ? soupAfter(0) : later);
    stepUntilCharted(bench, isHeld ? 300 : 0);
    auto* story = bench.editor.findChild<StoryList*>();
    REQUIRE(story->count() > 0);
    CHECK(story->item(0)->text().toStdString() == later.chronicle.story().lines()[0].sentence());
    story->scrollToTop();
    click(story->viewport(), {30, story->visualItemRect(story->item(0)).center().y()});
    CHECK(eventually([&] { return bench.now().tick == (isHeld ? first : 300); }));
}

}  // namespace
}  // namespace robugs::test

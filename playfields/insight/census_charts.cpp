#include "playfields/insight/census_charts.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QElapsedTimer>
#include <QMenu>
#include <QScrollArea>
#include <algorithm>
#include <cmath>

#include "core/chronicle/census_csv.h"
#include "core/history/recording.h"
#include "core/rules/energy.h"
#include "core/world/survey.h"
#include "playfields/insight/census_series.h"
#include "playfields/insight/option_marks.h"
#include "playfields/insight/story_list.h"
#include "playfields/playfield_document.h"
#include "playfields/transport.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/export.h"
#include "ui/line_chart.h"

namespace robugs {
namespace {

constexpr int kChartRestMs = 120;
constexpr int kChartRestPerWork = 10;

bool hasSeveralTeams(const Playfield& playfield) {
    const Headcount count = headcountOf(playfield);
    return std::count_if(count.byType.begin() + static_cast<int>(RobugType::Green), count.byType.end(),
                         [](std::uint32_t robugs) { return robugs > 0; }) > 1;
}

}  // namespace

CensusCharts::CensusCharts(PlayfieldDocument& document)
    : document_(document), box_(makeColumn(this)), column_(makeColumn(new QWidget)), story_(new StoryList) {
    setAccessibleName(tr("Charts of the census"));
    box_->addWidget(makeScrollArea(column_->parentWidget()), 3);
    box_->addWidget(story_, 1);
    story_->hide();
    connect(story_, &StoryList::tickChosen, this, [this](std::uint64_t tick) {
        document_.transport().pause();
        document_.transport().seek(tick);
    });
    auto* choices = new QMenu(this);
    choices->setToolTipsVisible(true);
    offerGroupings(*choices);
    choices->addSeparator();
    offerCharts(*choices);
    makeAction(this, {"playfield.chooseCharts", tr("Choose Charts"),
                      tr("Chooses how the population is split, and which other charts show."), "insight-charts"})
        ->setMenu(choices);
    offerExports();
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (isStale_) followDocument();
    });
    connect(&document, &PlayfieldDocument::frameChanged, this, &CensusCharts::followDocument);
}

void CensusCharts::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    rest_.stop();
    followDocument();
}

void CensusCharts::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() > 2 * height();
    box_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    box_->setStretchFactor(story_, isWide ? 2 : 1);  // or its lines would hold a word each
}

LineChart* CensusCharts::addChart(const QString& name, Plotter plot, int stretch) {
    auto* chart = new LineChart;
    chart->setObjectName(name + "Chart");
    chart->setStatusTip(tr("Click or drag to go to a tick of the timeline."));
    chart->setCursor(Qt::PointingHandCursor);
    connect(chart, &LineChart::xChosen, this, &CensusCharts::seek);
    column_->addWidget(chart, stretch);
    charts_.push_back({chart, plot});
    return chart;
}

void CensusCharts::offerGroupings(QMenu& menu) {
    addChart("population", populationByStrain, 3);
    auto* group = new QActionGroup(this);
    const auto offer = [&](const ActionSpec& spec, Plotter plot, bool isUsual) {
        QAction* choice = group->addAction(makeToggle(&menu, spec, [this, plot] {
            charts_.front().plot = plot;
            chartAgain();
        }));
        if (!isUsual) return;
        choice->setChecked(true);
        charts_.front().plot = plot;
    };
    const Playfield& playfield = document_.playfield();
    const bool evolves = playfield.rules.mutationThousandths != 0;
    offer({"playfield.chartByStrain", tr("Population by &Strain"),
           tr("A strain is a species with those of its mutants that behave just like it.")},
          populationByStrain, true);
    offer({"playfield.chartByWayOfLife", tr("Population by &Way of Life"),
           tr("Tells hunters from grazers, and the sighted from the blind.")},
          populationByWayOfLife, evolves && killsPay(playfield.rules));
    offer({"playfield.chartByTeam", tr("Population by &Team"), tr("Splits the population by team and type.")},
          populationByType, !evolves && hasSeveralTeams(playfield));
}

void CensusCharts::offerCharts(QMenu& menu) {
    const auto offer = [&](const QString& name, Plotter plot, bool isUsual, int stretch = 2) {
        LineChart* chart = addChart(name, plot, stretch);
        chart->setHidden(!isUsual);
        const ChartData blank = plot(Chronicle());
        makeToggle(&menu, {"playfield.chart." + name, blank.title, blank.whenEmpty}, [this, chart] {
            chart->setHidden(!chart->isHidden());
            chartAgain();
        })->setChecked(isUsual);
    };
    const bool evolves = document_.playfield().rules.mutationThousandths != 0;
    offer("traits", traitShares, evolves, 3);
    offer("food", foodOverTime, true);
    offer("life", birthsAndDeaths, !evolves);
    offer("parts", meanParts, false);
    offer("generation", meanGeneration, false);
    offer("lifetime", meanLifetime, false);
    offer("meals", meanMeals, false);
    offer("energy", meanEnergy, false);
    offer("marks", marksOverTime, false);
}

void CensusCharts::offerExports() {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    makeAction(
        menu, {"playfield.exportCensus", tr("Census as &CSV…"), tr("Writes a row for each census, for a spreadsheet.")},
        [this] { exportCensus(); });
    makeAction(
        menu,
        {"playfield.exportCharts", tr("&All Charts as a Picture…"), tr("Saves the charts that show as PNG or SVG.")},
        [this] { exportChart(*column_->parentWidget(), "charts"); });
    makeAction(
        menu,
        {"playfield.exportPopulation", tr("&Population as a Picture…"), tr("Saves the first chart as PNG or SVG.")},
        [this] { exportChart(*charts_.front().view, "population"); });
    makeAction(this,
               {"playfield.exportFromCharts", tr("Export"), tr("Saves the numbers or the charts."), "file-export"})
        ->setMenu(menu);
}

void CensusCharts::chartAgain() {
    charted_.reset();
    rest_.stop();
    followDocument();
}

void CensusCharts::followDocument() {
    if (!isVisible()) return;
    const Frame& frame = document_.frame();
    const PlayfieldPtr furthest = furthestState(frame);
    const bool isNews = furthest != charted_.lock();
    isStale_ = rest_.isActive() && (isNews || frame.isRunning);
    if (isStale_) return;
    QElapsedTimer work;
    work.start();
    if (isNews) chartChronicle(*furthest);
    charted_ = furthest;
    story_->setTimeline(frame.timeline, frame.playfield->tick);
    for (const Chart& chart : charts_)
        chart.view->setCursorAt(static_cast<double>(frame.playfield->tick),
                                static_cast<double>(frame.timeline.newestTick));
    rest_.start(std::max(kChartRestMs, static_cast<int>(work.elapsed()) * kChartRestPerWork));
}

void CensusCharts::chartChronicle(const Playfield& playfield) {
    const Chronicle chronicle = chronicleUpToNow(playfield);
    const std::vector<ChartMark> marks = optionMarks(playfield.optionLog);
    for (const Chart& chart : charts_) {
        if (chart.view->isHidden()) continue;
        ChartData plotted = chart.plot(chronicle);
        plotted.marks = marks;
        chart.view->setChartData(std::move(plotted));
    }
    story_->setStory(chronicle.story(), playfield.optionLog);
    story_->setVisible(story_->count() > 0 || playfield.rules.mutationThousandths != 0);
}

void CensusCharts::seek(double tick) {
    const TimelineStatus& timeline = document_.frame().timeline;
    document_.transport().seek(
        std::clamp(static_cast<std::uint64_t>(std::round(tick)), timeline.oldestTick, timeline.newestTick));
}

void CensusCharts::exportCensus() {
    const auto table = [playfield = furthestState(document_.frame())] {
        return censusCsv(chronicleUpToNow(*playfield));
    };
    requestExport(*this, {tr("Export Census"), "census", {{tr("CSV table"), "csv", table}}});
}

}  // namespace robugs

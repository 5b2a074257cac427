#include "playfields/insight/census_charts.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QMenu>
#include <algorithm>
#include <cmath>

#include "core/chronicle/census_csv.h"
#include "core/history/recording.h"
#include "core/world/survey.h"
#include "playfields/insight/census_series.h"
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

CensusCharts::CensusCharts(PlayfieldDocument& document) : document_(document) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Charts of the census"));
    setWidgetResizable(true);
    QBoxLayout* column = makeColumn(new QWidget);
    setWidget(column->parentWidget());
    population_ = addChart("populationChart", 3);
    food_ = addChart("foodChart", 2);
    life_ = addChart("lifeChart", 2);
    makeActions();
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (isStale_) followDocument();
    });
    connect(&document, &PlayfieldDocument::frameChanged, this, &CensusCharts::followDocument);
}

void CensusCharts::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    rest_.stop();
    followDocument();
}

LineChart* CensusCharts::addChart(const QString& name, int stretch) {
    auto* chart = new LineChart;
    chart->setObjectName(name);
    chart->setStatusTip(tr("Click or drag to go to a tick of the timeline."));
    chart->setCursor(Qt::PointingHandCursor);
    connect(chart, &LineChart::xChosen, this, &CensusCharts::seek);
    qobject_cast<QBoxLayout*>(widget()->layout())->addWidget(chart, stretch);
    return chart;
}

void CensusCharts::makeActions() {
    byTeam_ = makeToggle(this,
                         {"playfield.chartByTeam", tr("By Team"),
                          tr("Splits the population by team and type, not by species."), "field-type"},
                         [this] {
                             charted_.reset();
                             rest_.stop();
                             followDocument();
                         });
    const Playfield& playfield = document_.playfield();
    byTeam_->setChecked(playfield.rules.mutationThousandths == 0 && hasSeveralTeams(playfield));
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    makeAction(
        menu, {"playfield.exportCensus", tr("Census as &CSV…"), tr("Writes a row for each census, for a spreadsheet.")},
        [this] { exportCensus(); });
    makeAction(menu,
               {"playfield.exportCharts", tr("&All Charts as a Picture…"), tr("Saves the three charts as PNG or SVG.")},
               [this] { exportChart(*widget(), "charts"); });
    makeAction(
        menu,
        {"playfield.exportPopulation", tr("&Population as a Picture…"), tr("Saves the first chart as PNG or SVG.")},
        [this] { exportChart(*population_, "population"); });
    makeAction(this,
               {"playfield.exportFromCharts", tr("Export"), tr("Saves the numbers or the charts."), "file-export"})
        ->setMenu(menu);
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
    for (LineChart* chart : {population_, food_, life_})
        chart->setCursorAt(static_cast<double>(frame.playfield->tick), static_cast<double>(frame.timeline.newestTick));
    rest_.start(std::max(kChartRestMs, static_cast<int>(work.elapsed()) * kChartRestPerWork));
}

void CensusCharts::chartChronicle(const Playfield& playfield) {
    const Chronicle chronicle = chronicleUpToNow(playfield);
    population_->setChartData(byTeam_->isChecked() ? populationByType(chronicle) : populationBySpecies(chronicle));
    food_->setChartData(foodOverTime(chronicle));
    life_->setChartData(birthsAndDeaths(chronicle));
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

#include "playfields/insight/fight_charts.h"

#include <QBoxLayout>

#include "core/history/recording.h"
#include "playfields/insight/option_marks.h"
#include "playfields/playfield_document.h"
#include "playfields/render/colours.h"
#include "playfields/robugs/robug_actions.h"
#include "ui/controls.h"
#include "ui/line_chart.h"
#include "ui/start_job.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

constexpr int kFightChartRestMs = 150;

ChartData fightChart(const QString& title, const std::vector<FightLog::Row>& rows, decltype(&FightLog::Row::hits) sums,
                     const std::vector<ChartMark>& marks) {
    ChartData chart{.title = title, .place = FightCharts::tr("Tick %1"), .marks = marks};
    for (const FightLog::Row& row : rows) chart.xs.push_back(static_cast<double>(row.tick));
    for (const RobugType team : kTeams) {
        if (rows.empty() || rows.back().hits[teamNumber(team)] == 0) continue;
        ChartSeries& series = chart.series.emplace_back(ChartSeries{RobugActions::nameOf(team), typeColour(team)});
        for (const FightLog::Row& row : rows)
            series.values.push_back(static_cast<double>((row.*sums)[teamNumber(team)]));
    }
    return chart;
}

}  // namespace

FightCharts::FightCharts(const PlayfieldDocument& document)
    : document_(document), hits_(new LineChart), losses_(new LineChart) {
    hits_->setObjectName("hitsChart");
    losses_->setObjectName("lossesChart");
    QBoxLayout* column = makeColumn(this);
    for (LineChart* view : {hits_, losses_}) {
        column->addWidget(view);
        view->hide();
    }
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &FightCharts::ask);
    connect(&job_, &QFutureWatcherBase::finished, this, &FightCharts::chart);
    connect(&document, &PlayfieldDocument::frameChanged, this, &FightCharts::askSoon);
}

void FightCharts::showEvent(QShowEvent* /*event*/) {
    askSoon();
}

void FightCharts::askSoon() {
    isStale_ = true;
    if (isVisible() && !isAsking_ && !rest_.isActive()) rest_.start(kFightChartRestMs);
}

void FightCharts::ask() {
    isAsking_ = true;
    isStale_ = false;
    const auto job = [log = log_, timeline = document_.frame().timeline](QPromise<bool>& promise) {
        bool isComplete = true;
        if (!timeline.recording ||
            !outcomeOf([&] { isComplete = log->follow(*timeline.recording, timeline.newestTick); }).isDone)
            *log = {};
        promise.addResult(isComplete);
    };
    job_.setFuture(startJob<bool>(*QThreadPool::globalInstance(), job));
}

void FightCharts::chart() {
    isAsking_ = false;
    const std::vector<ChartMark> marks = optionMarks(furthestState(document_.frame())->optionLog);
    hits_->setChartData(fightChart(tr("Hits taken"), log_->rows(), &FightLog::Row::hits, marks));
    losses_->setChartData(fightChart(tr("Robugs lost"), log_->rows(), &FightLog::Row::losses, marks));
    for (LineChart* view : {hits_, losses_}) {
        view->setHidden(view->chartData().series.empty());
        if (!view->isHidden())
            view->setCursorAt(static_cast<double>(document_.playfield().tick), view->chartData().xs.back());
    }
    if (isStale_ || !job_.result()) askSoon();
}

}  // namespace robugs

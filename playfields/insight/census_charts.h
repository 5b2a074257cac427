#pragma once

#include <QTimer>
#include <QWidget>
#include <vector>

#include "core/history/frame.h"
#include "ui/chart_data.h"

class QBoxLayout;

namespace robugs {

class LineChart;
class PlayfieldDocument;
class StoryList;

/// Charts of a playfield's past, named "populationChart", "foodChart" and so on, and its story. They mark the present
/// tick, and a click goes to another. After going back, they still show the ticks that lie ahead.
class CensusCharts : public QWidget {
    Q_OBJECT

public:
    explicit CensusCharts(PlayfieldDocument& document);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using Plotter = ChartData (*)(const Chronicle&);

    struct Chart {
        LineChart* view;
        Plotter plot;
    };

    LineChart* addChart(const QString& name, Plotter plot, int stretch);
    void offerGroupings(QMenu& menu);
    void offerCharts(QMenu& menu);
    void offerExports();
    void chartAgain();
    void followDocument();
    void chartChronicle(const Playfield& playfield);
    void seek(double tick);
    void exportCensus();

    PlayfieldDocument& document_;
    QBoxLayout* box_;
    QBoxLayout* column_;
    StoryList* story_;
    std::vector<Chart> charts_;  ///< the first is of the population
    std::weak_ptr<const Playfield> charted_;
    QTimer rest_;  ///< runs after each update, so that charts never slow a run much
    bool isStale_ = false;
};

}  // namespace robugs

#pragma once

#include <QScrollArea>
#include <QTimer>

#include "core/history/frame.h"

namespace robugs {

class LineChart;
class PlayfieldDocument;

/// Charts of a playfield's past, named "populationChart", "foodChart" and "lifeChart". They mark the present tick, and
/// a click goes to another. After going back, they still show the ticks that lie ahead.
class CensusCharts : public QScrollArea {
    Q_OBJECT

public:
    explicit CensusCharts(PlayfieldDocument& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    LineChart* addChart(const QString& name, int stretch);
    void makeActions();
    void followDocument();
    void chartChronicle(const Playfield& playfield);
    void seek(double tick);
    void exportCensus();

    PlayfieldDocument& document_;
    LineChart* population_;
    LineChart* food_;
    LineChart* life_;
    QAction* byTeam_ = nullptr;
    std::weak_ptr<const Playfield> charted_;
    QTimer rest_;  ///< runs after each update, so that charts never slow a run much
    bool isStale_ = false;
};

}  // namespace robugs

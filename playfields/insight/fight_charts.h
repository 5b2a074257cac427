#pragma once

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

#include "core/history/fight_log.h"

namespace robugs {

class LineChart;
class PlayfieldDocument;

/// The hits that each team has taken ("hitsChart") and the robugs that it has lost ("lossesChart"), from the first hit.
class FightCharts : public QWidget {
    Q_OBJECT

public:
    explicit FightCharts(const PlayfieldDocument& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void askSoon();
    void ask();
    void chart();

    const PlayfieldDocument& document_;
    LineChart* hits_;
    LineChart* losses_;
    std::shared_ptr<FightLog> log_ = std::make_shared<FightLog>();  ///< the job's, while there is one
    QFutureWatcher<bool> job_;
    bool isAsking_ = false;
    bool isStale_ = true;
    QTimer rest_{this};
};

}  // namespace robugs

#pragma once

#include <QWidget>
#include <memory>

#include "playfields/descent/descent_job.h"

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedLayout;

namespace robugs {

class DescentTable;
class ElidedText;
class SpeciesWatch;

/// The line of descent of the picked species. Choosing a step picks that ancestor, and leaves the line as it is.
/// The ids of its actions start with "descent.": export, circuit, tick and compete.
class DescentView : public QWidget {
    Q_OBJECT

public:
    explicit DescentView(SpeciesWatch& watch);

    /// Shows the line that ends in the picked species.
    void tracePicked();
    bool isWorking() const { return job_ && job_->isRunning(); }

Q_SIGNALS:
    void circuitWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeInvitation();
    QWidget* makeLine();
    void followPick();
    void pickChosen();
    void pickCommonest();
    void startJob(bool tries);
    void startOrStop();
    void followJob();
    void followTimeline();
    void goToChosen();
    void compete();
    void exportTable();

    SpeciesWatch& watch_;
    QStackedLayout* pages_;
    DescentTable* table_;
    ElidedText* title_;
    ElidedText* tally_;
    QProgressBar* progress_;
    QPushButton* trials_;
    QLabel* invitation_;
    QAction* export_;
    QAction* circuit_;
    QAction* tick_;
    QAction* compete_;
    SpeciesRecordPtr followed_;  ///< the pick that it has answered
    DescentJob::Plan plan_;      ///< with no playfield while there is no line
    bool resumesWhenShown_ = false;
    std::unique_ptr<DescentJob> job_;
};

}  // namespace robugs

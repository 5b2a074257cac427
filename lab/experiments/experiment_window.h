#pragma once

#include <QDialog>
#include <QTimer>
#include <array>
#include <map>
#include <memory>

#include "core/history/frame.h"
#include "lab/experiments/study_form.h"

class QCheckBox;
class QLabel;
class QProgressBar;
class QTabBar;

namespace robugs {

class CompeteForm;
class ElidedText;
class ExperimentForm;
class FactorRow;
class FigureView;
class Findings;
class LabHost;
class PlayfieldDocument;
class PlayfieldEditor;
class StudyJob;

/// Shows the playfield that a run begins with, and runs it to the given tick.
using OpenRun = std::function<void(const Playfield&, std::uint64_t lastTick)>;

/// Runs an experiment or a competition on a playfield, and draws its figure. It keeps the last of each while it is
/// closed. Its buttons' object names are "start", "stop" (which also resumes), "export" and "close".
class ExperimentWindow : public QDialog {
    Q_OBJECT

public:
    ExperimentWindow(std::shared_ptr<PlayfieldDocument> document, LabHost& host, OpenRun openRun, QWidget* parent);
    ~ExperimentWindow() override;

    void showExperiment();
    /// As for CompeteForm::offer.
    void showCompetition(Origin first, Origin second);
    bool isWorking() const;
    /// Stops the runs, which can be resumed.
    void reject() override;

private:
    enum Mode : std::uint8_t { Experimenting, Competing };

    QWidget* makeForms();
    QLayout* makeButtons();
    Mode mode() const;
    StudyForm& form() const;
    const std::shared_ptr<Findings>& findings() const { return findings_[mode()]; }
    void followMode();
    void followPlayfield();
    void followForm();
    void saveSetup();
    void askForStandIns(FactorRow* row);

    void start();
    void runStudyOf(const StudyForm::Maker& make);
    void resume();
    void stop();
    void followJob();
    void showFigure();
    void showState();
    QString news() const;
    void tell(const QString& notice);
    void openRun(std::uint64_t number);
    void exportAs(const QString& extension);

    std::shared_ptr<PlayfieldDocument> document_;
    LabHost& host_;
    OpenRun openRun_;
    QTabBar* modes_;
    ExperimentForm* experimentForm_;
    CompeteForm* competeForm_;
    QCheckBox* resetFirst_;
    QLabel* origin_;
    FigureView* view_;
    QProgressBar* progress_;
    ElidedText* news_;
    QPushButton* start_ = nullptr;
    QPushButton* stop_ = nullptr;
    QPushButton* export_ = nullptr;
    QTimer figureRest_;  ///< runs while a change waits to be drawn
    QString notice_;
    bool isStarting_ = false;
    std::weak_ptr<const Playfield> offered_;  ///< what the forms were filled from
    std::optional<ExperimentSetup> saved_;    ///< the playfield's set-up, as the form last knew it
    Gesture gesture_;
    std::map<std::string, DesignPtr> standIns_;  ///< from files, by key. A Reset may take them out of the playfield
    std::array<std::shared_ptr<Findings>, 2> findings_;  ///< by mode
    std::unique_ptr<StudyJob> job_;
};

/// Gives an editor the action "playfield.experiment", and answers its competeRequested. It does so only once.
void offerExperiments(PlayfieldEditor& editor, LabHost& host, const OpenRun& openRun);

}  // namespace robugs

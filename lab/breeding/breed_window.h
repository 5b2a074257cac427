#pragma once

#include <QTimer>
#include <functional>
#include <memory>
#include <optional>

#include "core/circuit/design.h"
#include "core/history/frame.h"
#include "playfields/companion_window.h"

class QLabel;
class QProgressBar;

namespace robugs {

class BreedForm;
class BreedJob;
class ChampionView;
class ElidedText;
class LabHost;
class LineChart;
class PlayfieldDocument;
class PlayfieldEditor;
struct BreedSettings;

/// Opens a champion. False if that failed or was cancelled.
using KeepRobug = std::function<bool(const Circuit&)>;

/// Breeds one of a playfield's designs, with a chart of the scores and the champion playing beside it. Its buttons'
/// object names are "start" (which also pauses and resumes), "stop", "putIn" and "keep".
class BreedWindow : public CompanionWindow {
    Q_OBJECT

public:
    /// Offers the design with the key `design` first.
    BreedWindow(PlayfieldDocument& document, const std::string& design, LabHost& host, KeepRobug keepRobug,
                QWidget* parent);
    ~BreedWindow() override;

    /// Null until a search has been started.
    const BreedJob* job() const { return job_.get(); }
    /// Whether a champion has been neither kept nor put in.
    bool hasLooseWork() const override;
    /// Not if the user keeps the champion, since that opens a document which has yet to be saved.
    bool mayClose() override { return askAboutChampion() == Answer::Discarded; }
    /// Asks about the champion, and ends the search.
    void reject() override;

private:
    enum class Answer : std::uint8_t { Kept, Discarded, Cancelled };

    /// Asks only if there is an unkept champion, and keeps it if the user says so.
    Answer askAboutChampion();
    QLayout* makeScores();
    QLayout* makeButtons();
    void followPlayfield();
    void showStartingDesign();
    void dropJob();
    void startOrPause();
    void followJob();
    void showScores();
    QString news() const;
    void showChampion();
    /// With Goal::Wins, it is a game against the last opponent: one that is given, else `rival`, else the design.
    void playTrial(const PlayfieldPtr& playfield, const BreedSettings& settings, const DesignPtr& hero, DesignPtr rival,
                   const QString& title);
    std::optional<Circuit> finishChampion();
    bool keep();
    void putIn();
    void tell(const QString& notice);

    PlayfieldDocument& document_;
    KeepRobug keepRobug_;
    BreedForm* form_;
    LineChart* chart_;
    ChampionView* view_;
    ElidedText* news_;
    QProgressBar* progress_;
    QLabel* startScore_ = nullptr;
    QLabel* bestScore_ = nullptr;
    QLabel* unseenScore_ = nullptr;
    QLabel* parts_ = nullptr;
    QLabel* evaluations_ = nullptr;
    QPushButton* start_ = nullptr;
    QPushButton* stop_ = nullptr;
    QPushButton* putIn_ = nullptr;
    QPushButton* keep_ = nullptr;
    QTimer showRest_;  ///< runs after a new champion begins to play, so that each is seen for a moment
    DesignPtr playing_;
    DesignPtr kept_;
    QString notice_;  ///< about `kept_`, or what failed
    std::uint64_t searches_ = 0;
    std::unique_ptr<BreedJob> job_;
    std::unique_ptr<BreedJob> droppedJob_;  ///< destroying it at once would wait for its thread
};

/// Gives an editor the action "playfield.breed". `keep` gets each champion that the user keeps.
void offerBreeding(PlayfieldEditor& editor, LabHost& host, const KeepRobug& keep);

}  // namespace robugs

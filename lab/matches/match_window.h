#pragma once

#include <QDialog>
#include <memory>

#include "lab/matches/match_job.h"

class QHBoxLayout;
class QProgressBar;

namespace robugs {

class ElidedText;
class GameTable;
class LabHost;

/// What the tournament and the ladder share: a job, its progress, and the row of buttons under it, whose object names
/// are "play", "cancel", "replay" and "close".
class MatchWindow : public QDialog {
    Q_OBJECT

public:
    /// Null until games have been played.
    const MatchJob* job() const { return job_.get(); }

    /// Cancels the games.
    void reject() override;

Q_SIGNALS:
    void watchRequested(const robugs::Playfield& replay);

protected:
    MatchWindow(QWidget* parent, LabHost& host, const QString& playText, const QString& playTip);

    /// Puts `content` above the buttons.
    void setContent(QLayout* content);
    /// Before Export Replay.
    QPushButton* addButton(const QString& name, const QString& text, const QString& tip);
    LabHost& host() const { return host_; }
    void start(MatchJob::Plan plan);
    bool isPlaying() const { return job_ && job_->isRunning(); }
    std::shared_ptr<const MatchResults> results() const { return job_ ? job_->results() : nullptr; }
    /// In place of the news of the job, until that changes.
    void tell(const QString& news);
    void allowPlay(bool isAllowed);
    /// Export Replay takes the current game of this table. Null disables it.
    void offerReplayFrom(const GameTable* games);

    virtual void play() = 0;
    virtual void showResults() = 0;

private:
    void followJob();
    void exportReplay();

    LabHost& host_;
    QHBoxLayout* buttons_;
    QProgressBar* progress_;
    ElidedText* news_;
    QPushButton* play_;
    QPushButton* cancel_;
    QPushButton* replay_;
    const GameTable* replayed_ = nullptr;
    std::unique_ptr<MatchJob> job_;
};

}  // namespace robugs

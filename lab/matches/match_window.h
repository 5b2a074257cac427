#pragma once

#include <QDialog>
#include <memory>

#include "lab/matches/match_job.h"

class QHBoxLayout;
class QProgressBar;

namespace robugs {

class ElidedText;
class GameTable;

/// What the tournament and the ladder share: a job, its progress, and the row of buttons under it, whose object names
/// are "play", "cancel" and "close".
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
    MatchWindow(QWidget* parent, const QString& playText, const QString& playTip);

    /// Puts `content` above the buttons.
    void setContent(QLayout* content);
    /// Before Close.
    QPushButton* addButton(const QString& name, const QString& text, const QString& tip);
    void start(MatchJob::Plan plan);
    bool isPlaying() const { return job_ && job_->isRunning(); }
    std::shared_ptr<const MatchResults> results() const { return job_ ? job_->results() : nullptr; }
    /// In place of the news of the job, until that changes.
    void tell(const QString& news);
    void allowPlay(bool isAllowed);

    virtual void play() = 0;
    virtual void showResults() = 0;

private:
    void followJob();

    QHBoxLayout* buttons_;
    QProgressBar* progress_;
    ElidedText* news_;
    QPushButton* play_;
    QPushButton* cancel_;
    std::unique_ptr<MatchJob> job_;
};

}  // namespace robugs

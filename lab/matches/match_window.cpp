#include "lab/matches/match_window.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

#include "lab/lab_host.h"
#include "lab/matches/game_table.h"
#include "lab/matches/match_words.h"
#include "ui/controls.h"
#include "ui/elided_text.h"
#include "ui/theme.h"

namespace robugs {

MatchWindow::MatchWindow(QWidget* parent, LabHost& host, const QString& playText, const QString& playTip)
    : QDialog(parent, Qt::Window),
      host_(host),
      buttons_(new QHBoxLayout),
      progress_(makeThinProgress(tr("Games played"), tr("How many of the games have been played."))),
      news_(new ElidedText(2)),
      play_(makeButton("play", playText, playTip)),
      cancel_(makeButton("cancel", tr("Ca&ncel"), tr("Stops playing. The results so far stay."))),
      replay_(makeButton("replay", tr("Export Repla&y…"), tr("Saves the chosen game as a web page that plays it."))) {
    QPushButton* close = makeButton("close", tr("&Close"), tr("Stops playing and closes this window."));
    news_->setObjectName("news");
    play_->setIcon(themedIcon("field-run"));
    play_->setMinimumWidth(114);
    cancel_->setEnabled(false);
    replay_->setEnabled(false);
    buttons_->addWidget(play_);
    buttons_->addWidget(cancel_);
    buttons_->addSpacing(8);
    buttons_->addWidget(news_, 1);
    buttons_->addWidget(replay_);
    buttons_->addWidget(close);
    connect(play_, &QPushButton::clicked, this, &MatchWindow::play);
    connect(cancel_, &QPushButton::clicked, this, [this] { job_->setState(MatchJob::State::Ended); });
    connect(replay_, &QPushButton::clicked, this, &MatchWindow::exportReplay);
    connect(close, &QPushButton::clicked, this, &MatchWindow::reject);
}

void MatchWindow::reject() {
    if (job_) job_->setState(MatchJob::State::Ended);
    QDialog::reject();
}

void MatchWindow::setContent(QLayout* content) {
    auto* column = new QVBoxLayout(this);
    column->addLayout(content, 1);
    column->addWidget(progress_);
    column->addLayout(buttons_);
    play_->setDefault(true);
}

QPushButton* MatchWindow::addButton(const QString& name, const QString& text, const QString& tip) {
    QPushButton* button = makeButton(name, text, tip);
    buttons_->insertWidget(buttons_->indexOf(replay_), button);
    return button;
}

void MatchWindow::start(MatchJob::Plan plan) {
    job_.reset();
    offerReplayFrom(nullptr);
    job_ = std::make_unique<MatchJob>(std::move(plan));
    connect(job_.get(), &MatchJob::changed, this, &MatchWindow::followJob);
    followJob();
}

void MatchWindow::tell(const QString& news) {
    news_->setFullText(news);
}

void MatchWindow::allowPlay(bool isAllowed) {
    play_->setEnabled(isAllowed && !isPlaying());
}

void MatchWindow::offerReplayFrom(const GameTable* games) {
    replayed_ = games;
    replay_->setEnabled(games != nullptr);
}

void MatchWindow::exportReplay() {
    if (host_.exportReplay(this, replayed_->currentReplay())) tell(tr("The replay was exported."));
}

void MatchWindow::followJob() {
    cancel_->setEnabled(isPlaying());
    allowPlay(true);
    tell(showProgress(*job_, *progress_));
    showResults();
}

}  // namespace robugs

#include "lab/breeding/breed_window.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <cmath>

#include "core/breeding/breeder.h"
#include "core/matches/venue.h"
#include "core/world/edits.h"
#include "lab/breeding/breed_form.h"
#include "lab/breeding/breed_job.h"
#include "lab/breeding/champion_view.h"
#include "lab/matches/match_words.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/transport.h"
#include "ui/background_job.h"
#include "ui/chart_axis.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/elided_text.h"
#include "ui/line_chart.h"
#include "ui/painting.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

constexpr int kLeastShowMs = 1500;
constexpr std::uint64_t kGenerationsBeforeDoubt = 10;
constexpr int kBreedProgressSteps = 1000;

QString breedScoreText(const BreedJob& job, double score) {
    return job.settings().scoresShares() ? percentText(score) : fullNumber(score);
}

/// A mean of many runs, whose further digits are luck.
QString unseenScoreText(const BreedJob& job, double score) {
    return breedScoreText(job, job.settings().scoresShares() ? score : std::round(score * 10) / 10);
}

QString verdictOn(const BreedJob& job) {
    const BreedStatus& status = job.status();
    if (!status.isChampionBred)
        return BreedWindow::tr("No candidate did better. Try more evaluations or another goal.");
    if (job.settings().isChallenge && status.best == 1) return BreedWindow::tr("The champion passes the challenge.");
    if (!status.unseen || status.unseen->seeds == 1)
        return BreedWindow::tr("Finished. Keep the champion, or start again.");
    const auto [seeds, start, best, margin] = *status.unseen;
    const QString words =
        best - start > margin
            ? BreedWindow::tr("On %1 unseen seeds it scores %2, and the original %3.")
            : BreedWindow::tr("On %1 unseen seeds it scores %2, which is no clear gain on the original’s %3.");
    return words.arg(groupedNumber(seeds), unseenScoreText(job, best), unseenScoreText(job, start));
}

ChartData fitnessChart(const BreedJob* job) {
    ChartData chart{
        .title = job != nullptr ? BreedForm::nameOf(job->settings()) : BreedWindow::tr("Scores"),
        .place = BreedWindow::tr("Evaluation %1"),
        .whenEmpty = BreedWindow::tr("The champion’s score and the mean of each generation will show here."),
        .series = {{BreedWindow::tr("Champion"), 0x1FA98C}, {BreedWindow::tr("Mean"), 0x7C8FD9}}};
    if (job == nullptr) return chart;
    const bool isShare = job->settings().scoresShares();
    if (isShare) chart.title = BreedWindow::tr("%1, in %").arg(chart.title);
    const double scale = isShare ? 100 : 1;
    for (const BreedJob::Sample& sample : job->samples()) {
        chart.xs.push_back(sample.evaluations);
        chart.series[0].values.push_back(scale * sample.best);
        chart.series[1].values.push_back(scale * sample.mean);
    }
    return chart;
}

}  // namespace

BreedWindow::BreedWindow(PlayfieldDocument& document, const std::string& design, LabHost& host, KeepRobug keepRobug,
                         QWidget* parent)
    : CompanionWindow(parent),
      document_(document),
      keepRobug_(std::move(keepRobug)),
      form_(new BreedForm(host)),
      chart_(new LineChart),
      view_(new ChampionView),
      news_(new ElidedText(2)),
      progress_(makeThinProgress(tr("Evaluations spent"), tr("How many of the evaluations are spent."))) {
    setWindowTitle(tr("Breed on %1").arg(document.title()));
    chart_->setObjectName("fitnessChart");
    news_->setObjectName("news");
    progress_->setRange(0, kBreedProgressSteps);

    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    auto* pictures = new QHBoxLayout;
    pictures->setContentsMargins(2, 4, 2, 4);
    pictures->addWidget(chart_, 4);
    pictures->addWidget(view_, 5);
    QBoxLayout* results = makeColumn(card);
    results->addLayout(makeScores());
    results->addWidget(progress_);
    results->addLayout(pictures, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    QScrollArea* formArea = makeScrollArea(form_);
    formArea->setFixedWidth(form_->width() + formArea->verticalScrollBar()->sizeHint().width());
    row->addWidget(formArea);
    row->addWidget(card, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addLayout(makeButtons());
    resize(1040, 520);

    showRest_.setSingleShot(true);
    connect(&showRest_, &QTimer::timeout, this, &BreedWindow::showChampion);
    connect(form_, &BreedForm::choiceChanged, this, &BreedWindow::showStartingDesign);
    connect(form_, &BreedForm::choiceChanged, this, [this] { news_->setFullText(news()); });
    connect(&document, &PlayfieldDocument::frameChanged, this, &BreedWindow::followPlayfield);
    form_->offerDesigns(document.index(), design);
    form_->suggestGoal(document.playfield());
    showStartingDesign();
    followJob();
}

BreedWindow::~BreedWindow() = default;

QLayout* BreedWindow::makeScores() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 8, 12, 10);
    const auto add = [row](const QString& name, const QString& caption, const QString& tip) {
        QLabel* value = makeStrongLabel();
        value->setObjectName(name);
        value->setFont(scaledFont(value->font(), 1.7));
        auto* both = new QVBoxLayout;
        for (QLabel* label : {value, makeFaintLabel(caption)}) {
            label->setToolTip(tip);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            both->addWidget(label);
        }
        row->addLayout(both, 1);
        return value;
    };
    bestScore_ = add("best", tr("champion"), tr("What the champion scores on the playfield’s own seeds."));
    startScore_ = add("first", tr("original"), tr("What the design scored before it was bred."));
    unseenScore_ =
        add("unseen", tr("on unseen seeds"),
            tr("What the champion scores on seeds that the search never used. Luck cannot flatter it there."));
    parts_ = add("parts", tr("parts"), tr("How many parts the champion has, once it is simplified."));
    evaluations_ = add("spent", tr("evaluations"), tr("How many candidates have been tried."));
    return row;
}

QLayout* BreedWindow::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const QString& name, const QString& text, const QString& tip, const auto& clicked) {
        QPushButton* button = makeButton(name, text, tip);
        connect(button, &QPushButton::clicked, this, clicked);
        row->addWidget(button);
        return button;
    };
    start_ = add("start", {}, tr("Starts, pauses or resumes the search. A pause does not change what it finds."),
                 [this] { startOrPause(); });
    start_->setDefault(true);
    start_->setMinimumWidth(114);
    stop_ = add("stop", tr("St&op"), tr("Ends the search. The champion can still be kept."),
                [this] { job_->setState(BreedJob::State::Ended); });
    row->addSpacing(8);
    row->addWidget(news_, 1);
    putIn_ =
        add("putIn", tr("Put &into Playfield"),
            tr("Gives the champion’s circuit to every robug of the design. Undo takes it back."), [this] { putIn(); });
    keep_ = add("keep", tr("&Keep"), tr("Opens the champion as a new robug."), [this] { keep(); });
    add("close", tr("&Close"), tr("Ends the search and closes this window."), [this] { reject(); });
    return row;
}

void BreedWindow::followPlayfield() {
    if (!isVisible() || !form_->isEnabled() || document_.frame().isRunning) return;
    form_->offerDesigns(document_.index(), form_->settings().design);
    showStartingDesign();
    followJob();
}

void BreedWindow::showStartingDesign() {
    const PlayfieldPtr playfield = document_.frame().playfield;
    const BreedSettings settings = form_->settings();
    if (const auto design = findDesign(playfield->designs, settings.design); design && !job_)
        playTrial(playfield, settings, playfield->designs[*design].design, nullptr, tr("Before breeding"));
}

void BreedWindow::playTrial(const PlayfieldPtr& playfield, const BreedSettings& settings, const DesignPtr& hero,
                            DesignPtr rival, const QString& title) {
    const std::optional<DesignIndex> found = findDesign(playfield->designs, settings.design);
    if (!found) return;
    const DesignIndex design = *found;
    if (!settings.playsMatches()) {
        const auto setUp = [playfield, design, hero] {
            Playfield trial = *playfield;
            substituteDesign(trial, design, hero);
            return trial;
        };
        view_->play({setUp, settings.ticks, hero->species(), title});
        return;
    }
    QString name = rival ? tr("a forebear") : tr("the original");
    if (!rival) rival = playfield->designs[design].design;
    if (!settings.against.empty()) {
        rival = settings.against.back();
        name = rival->circuit().name.empty() ? tr("an opponent") : toQString(rival->circuit().name).simplified();
    }
    const auto setUp = [playfield, hero, rival] { return Venue(*playfield).setUp({hero, rival}, playfield->seed); };
    view_->play({setUp, settings.ticks, hero->species(), tr("%1, v %2").arg(title, name), true});
}

void BreedWindow::dropJob() {
    if (!job_) return;
    job_->disconnect(this);
    job_->setState(BreedJob::State::Ended);
    droppedJob_ = std::move(job_);
}

void BreedWindow::startOrPause() {
    notice_.clear();
    if (job_ && job_->state() != BreedJob::State::Ended) {
        job_->setState(job_->isRunning() ? BreedJob::State::Paused : BreedJob::State::Running);
        return;
    }
    if (const QString refusal = form_->refusal(); !refusal.isEmpty()) {
        news_->setFullText(refusal);
        return;
    }
    if (askAboutChampion() == Answer::Cancelled) return;
    form_->offerDesigns(document_.index(), form_->settings().design);
    BreedSettings settings = form_->settings();
    settings.seed = searches_++;  // trying again should not find the same again
    dropJob();
    job_ = std::make_unique<BreedJob>(document_.frame().playfield, std::move(settings), form_->otherPlayfields());
    connect(job_.get(), &BreedJob::changed, this, &BreedWindow::followJob);
    notice_.clear();
    playing_.reset();
    followJob();
}

void BreedWindow::followJob() {
    const BreedJob::State state = job_ ? job_->state() : BreedJob::State::Ended;
    const bool isIdle = state == BreedJob::State::Ended;
    const bool isRunning = state == BreedJob::State::Running;
    if (!isIdle && form_->isAncestorOf(focusWidget())) start_->setFocus();
    form_->setEnabled(isIdle);
    start_->setText(isIdle ? tr("&Start") : isRunning ? tr("&Pause") : tr("&Resume"));
    start_->setIcon(themedIcon(isRunning ? "field-pause" : "field-run"));
    start_->setEnabled(!isIdle || !form_->settings().design.empty());
    stop_->setEnabled(!isIdle);
    for (QPushButton* button : {keep_, putIn_}) button->setEnabled(job_ && job_->status().isChampionBred);
    news_->setFullText(news());
    showScores();
    showChampion();
}

void BreedWindow::showScores() {
    chart_->setChartData(fitnessChart(job_.get()));
    if (!job_ || !job_->status().champion) {
        for (QLabel* label : {bestScore_, startScore_, unseenScore_, parts_, evaluations_})
            label->setText(QStringLiteral("–"));
        progress_->reset();
        return;
    }
    const BreedStatus& status = job_->status();
    bestScore_->setText(breedScoreText(*job_, status.best));
    startScore_->setText(breedScoreText(*job_, status.start));
    unseenScore_->setText(status.unseen ? unseenScoreText(*job_, status.unseen->best) : QStringLiteral("–"));
    parts_->setText(groupedNumber(status.champion->netlist().nodes.size()));
    evaluations_->setText(groupedNumber(status.evaluations));
    progress_->setValue(static_cast<int>(status.evaluations * kBreedProgressSteps / job_->settings().evaluations));
}

QString BreedWindow::news() const {
    if (!job_) {
        if (!start_->isEnabled()) return tr("Place a robug on the playfield first. Breeding starts from its design.");
        return form_->warning().isEmpty() ? tr("Choose a goal, and press Start.") : form_->warning();
    }
    if (!job_->failure().isEmpty()) return tr("The search failed: %1").arg(job_->failure());
    if (!notice_.isEmpty()) return notice_;
    const QString generation = groupedNumber(job_->status().generations);
    if (job_->isRunning() && job_->status().best == 0 && job_->status().generations >= kGenerationsBeforeDoubt)
        return tr("Every score is still 0 after %1 generations. This goal may be out of reach here.").arg(generation);
    if (const std::size_t famous = job_->status().hallOfFame.size(); famous != 0 && job_->isRunning())
        return tr("Breeding generation %1, with %2 in the hall of fame. The score may fall when that changes.")
            .arg(generation, groupedNumber(famous));
    if (job_->isRunning()) return tr("Breeding generation %1…").arg(generation);
    if (job_->state() == BreedJob::State::Paused) return tr("Paused at generation %1.").arg(generation);
    return verdictOn(*job_);
}

void BreedWindow::showChampion() {
    if (!job_ || !job_->status().champion || job_->status().champion == playing_ || showRest_.isActive()) return;
    const BreedStatus& status = job_->status();
    playing_ = status.champion;
    if (playing_ != kept_) notice_.clear();
    // The newest in the hall may be the champion itself.
    const auto rival = std::find_if(status.hallOfFame.rbegin(), status.hallOfFame.rend(),
                                    [this](const DesignPtr& famous) { return famous != playing_; });
    playTrial(job_->playfield(), job_->settings(), playing_, rival != status.hallOfFame.rend() ? *rival : nullptr,
              status.isChampionBred ? tr("Champion, scoring %1").arg(breedScoreText(*job_, status.best))
                                    : tr("Before breeding"));
    showRest_.start(kLeastShowMs);
}

bool BreedWindow::hasLooseWork() const {
    return job_ && job_->status().isChampionBred && job_->status().champion != kept_;
}

BreedWindow::Answer BreedWindow::askAboutChampion() {
    if (!hasLooseWork()) return Answer::Discarded;
    QMessageBox box(QMessageBox::Warning, tr("Breed"),
                    tr("Keep the champion that you have bred?\n\nIf you do not, it will be lost."),
                    QMessageBox::Discard | QMessageBox::Cancel, this);
    QPushButton* keeping = box.addButton(keep_->text(), QMessageBox::AcceptRole);
    keeping->setToolTip(keep_->toolTip());
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.setDefaultButton(keeping);
    explainStandardButtons(box);
    box.exec();
    if (box.clickedButton() == keeping) return keep() ? Answer::Kept : Answer::Cancelled;
    return box.clickedButton() == box.button(QMessageBox::Discard) ? Answer::Discarded : Answer::Cancelled;
}

void BreedWindow::reject() {
    if (askAboutChampion() == Answer::Cancelled) return;
    dropJob();
    QDialog::reject();
}

std::optional<Circuit> BreedWindow::finishChampion() {
    std::optional<Circuit> circuit;
    const WorkOutcome outcome = outcomeOf([&] {
        circuit = computeInBackground(this, tr("Laying out the champion…"),
                                      [settings = job_->settings(), status = job_->status()](const Progress& progress) {
                                          return finishedChampion(settings, status, pollOf(progress));
                                      });
    });
    if (outcome.hasFailed()) tell(tr("The champion could not be laid out: %1").arg(outcome.cause));
    return circuit;
}

bool BreedWindow::keep() {
    const DesignPtr champion = job_->status().champion;
    const std::optional<Circuit> circuit = finishChampion();
    if (!circuit || !keepRobug_(*circuit)) return false;
    kept_ = champion;
    tell(tr("The champion is open as a new robug, in the main window."));
    return true;
}

void BreedWindow::putIn() {
    const DesignPtr champion = job_->status().champion;
    std::optional<Circuit> circuit = finishChampion();
    if (!circuit) return;
    document_.applyThen<bool>(
        tr("Put In Champion"),
        [keys = std::vector{job_->settings().design}, design = makeDesign(std::move(*circuit))](World& world) {
            return setSpeciesCircuit(world, keys, design);
        },
        this,
        [this, champion](bool isIn) {
            if (isIn) kept_ = champion;
            tell(isIn ? tr("The champion is in the playfield. Undo takes it back.")
                      : tr("No robug in the playfield has that design any more. Keep opens the champion."));
        });
}

void BreedWindow::tell(const QString& notice) {
    notice_ = notice;
    news_->setFullText(news());
}

void offerBreeding(PlayfieldEditor& editor, LabHost& host, const KeepRobug& keep) {
    editor.addCompanion(
        {"playfield.breed", BreedWindow::tr("Br&eed…"),
         BreedWindow::tr("Searches for a design that does better on this playfield."), "field-breed", Qt::Key_B},
        [&editor, &host, keep](const std::string& design) {
            editor.playfieldDocument()->transport().pause();
            return std::make_unique<BreedWindow>(*editor.playfieldDocument(), design, host, keep, &editor);
        });
}

}  // namespace robugs

#include "app/desktop/challenges/challenge_panel.h"

#include <QDockWidget>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "app/desktop/challenges/campaign_map.h"
#include "app/desktop/challenges/challenge_colours.h"
#include "app/desktop/challenges/challenge_stage.h"
#include "app/desktop/challenges/score_card.h"
#include "app/desktop/challenges/wanted_table.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "ui/controls.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr int kChallengePanelWidth = 280;
constexpr int kCasesInARow = 5;
constexpr int kLongestTaskShown = 4000;

QLabel* boldParagraph(const char* name) {
    QLabel* label = makeParagraph(name);
    QFont font;
    font.setBold(true);
    label->setFont(font);
    return label;
}

QPushButton* challengeButton(const char* name, const QString& text, const QString& tip, const char* icon) {
    QPushButton* button = makeButton(name, text, tip);
    button->setIcon(themedIcon(icon));
    return button;
}

}  // namespace

ChallengePanel::ChallengePanel(MainWindow& window)
    : stage_(new ChallengeStage(window, this)),
      title_(boldParagraph("challenge.title")),
      task_(makeParagraph("challenge.task")),
      goal_(boldParagraph("challenge.goal")),
      table_(new WantedTable),
      caseGrid_(new QGridLayout),
      verdict_(boldParagraph("challenge.verdict")),
      scores_(new ScoreCard),
      hints_(makeParagraph("challenge.hints")),
      try_(makeButton("challenge.try", tr("Try It (F4)"),
                      tr("Watch your circuit from the start, on a case that it fails if there is one."))),
      hint_(challengeButton("challenge.hint", tr("Hint"), tr("Show one more hint."), "circuit-hint")),
      next_(makeButton("challenge.next", tr("Next"), tr("Go on to the next level."))),
      replay_(challengeButton("challenge.replay", tr("Export Replay…"),
                              tr("Save your solution as a web page that runs it and gives its scores."),
                              "file-export")) {
    auto* map = new CampaignMap;
    addWidget(makeScrollArea(map));
    addWidget(makeScrollArea(makeLevelPage()));
    setMinimumWidth(kChallengePanelWidth);
    connect(map, &CampaignMap::chosen, this, &ChallengePanel::open);
    connect(next_, &QPushButton::clicked, this, [this] { open(*nextLevel()); });
    connect(hint_, &QPushButton::clicked, this, [this] { showHints(hintsShown_ + 1); });
    connect(try_, &QPushButton::clicked, this, [this] { stage_->tryCircuit(); });
    connect(replay_, &QPushButton::clicked, stage_, &ChallengeStage::exportReplay);
    connect(scores_, &ScoreCard::bestChosen, this, [this](std::size_t score) {
        if (auto best = bestCircuit(stage_->level(), score))
            stage_->replaceCircuit(tr("Bring Back Best"), std::move(*best));
    });
    connect(stage_, &ChallengeStage::laidOut, this, &ChallengePanel::showCase);
    connect(stage_, &ChallengeStage::graded, this, &ChallengePanel::showGrade);
    connect(stage_, &ChallengeStage::decided, this, &ChallengePanel::showAttempt);
}

QWidget* ChallengePanel::makeLevelPage() {
    auto* toMap = challengeButton("challenge.map", tr("Map"), tr("Show all the chapters and levels."), "lessons");
    auto* restart = challengeButton("challenge.restart", tr("Start Over"),
                                    tr("Go back to the starting circuit. Undo brings yours back."), "field-reset");
    connect(toMap, &QPushButton::clicked, this, [this] {
        setCurrentIndex(0);
        if (auto* present = findChild<QWidget*>("level." + stage_->level().key)) present->setFocus();
    });
    connect(restart, &QPushButton::clicked, this,
            [this] { stage_->replaceCircuit(tr("Start Over"), startingCircuit(stage_->level())); });
    verdict_->setAutoFillBackground(true);
    verdict_->setMargin(10);
    caseGrid_->setSpacing(4);
    QBoxLayout* head = makeRow(nullptr, 6);
    head->addWidget(title_, 1);
    head->addWidget(toMap);
    auto* buttons = new QGridLayout;
    buttons->setSpacing(6);
    for (int i = 0; QPushButton * button : {try_, hint_, restart, next_}) {
        buttons->addWidget(button, i / 2, i % 2);
        ++i;
    }
    QBoxLayout* column = makeColumn(new QWidget, 10, {10, 10, 10, 10});
    column->addLayout(head);
    for (QWidget* text : std::initializer_list<QWidget*>{task_, goal_, table_}) column->addWidget(text);
    column->addLayout(caseGrid_);
    column->addLayout(buttons);
    for (QWidget* outcome : std::initializer_list<QWidget*>{verdict_, hints_, scores_, replay_})
        column->addWidget(outcome);
    column->addStretch();
    return column->parentWidget();
}

void ChallengePanel::open(const Level& level) {
    if (!stage_->open(level)) return;
    const Level& opened = stage_->level();
    const auto place = std::ranges::find(campaign(), opened.key, &Level::key);
    title_->setText(place == campaign().end() ? opened.title()
                                              : tr("%1. %2").arg(place - campaign().begin() + 1).arg(opened.title()));
    task_->setText(opened.shown(opened.challenge().task).left(kLongestTaskShown));
    next_->setEnabled(nextLevel() != nullptr);
    offerCases(opened.challenge().caseCount());
    showGrade({});
    showCase();
    showHints(0);
    setCurrentIndex(1);
}

void ChallengePanel::offerCases(std::size_t count) {
    while (cases_.size() < count) {
        const int number = static_cast<int>(cases_.size());
        QPushButton* button = makeButton(QString("challenge.case%1").arg(number + 1), {},
                                         tr("Watch your circuit on case %1.").arg(number + 1));
        button->setCheckable(true);
        button->setMinimumWidth(40);
        connect(button, &QPushButton::clicked, this, [this, number] { stage_->tryCircuit(number); });
        caseGrid_->addWidget(cases_.emplace_back(button), number / kCasesInARow, number % kCasesInARow);
    }
    for (std::size_t i = 0; i < cases_.size(); ++i) cases_[i]->setVisible(i < count && count > 1);
}

const Level* ChallengePanel::nextLevel() const {
    const auto place = std::ranges::find(campaign(), stage_->level().key, &Level::key);
    return campaign().end() - place > 1 ? &place[1] : nullptr;
}

void ChallengePanel::showCase() {
    const Trial trial = stage_->shownTrial();
    const Challenge& challenge = stage_->level().challenge();
    QStringList terms{toQString(aimInWords(trial.aim))};
    if (challenge.maxParts) terms << tr("Use at most %1 parts.").arg(*challenge.maxParts);
    if (challenge.caseCount() == 2) terms << tr("One circuit must pass both cases.");
    if (challenge.caseCount() > 2) terms << tr("One circuit must pass all %1 cases.").arg(challenge.caseCount());
    if (challenge.seeds > 1) terms << tr("It is tried on %1 seeds.").arg(challenge.seeds);
    goal_->setText(terms.join(' '));
    table_->setVisible(trial.aim.goal == Goal::Table);
    table_->showRows(trial.playfield.challenge->table);
    for (std::size_t i = 0; i < cases_.size(); ++i) cases_[i]->setChecked(i == stage_->shownCase());
    if (!hasPassed_) verdict_->hide();
}

void ChallengePanel::showGrade(const Grade& grade) {
    hasPassed_ = grade.hasPassed;
    replay_->setVisible(hasPassed_);
    for (std::size_t i = 0; i < cases_.size(); ++i) {
        const bool isMarked = i < grade.cases.size();
        const bool isGood = isMarked && grade.cases[i].hasPassed;
        cases_[i]->setText(QString::number(i + 1) + (!isMarked ? "" : isGood ? " ✓" : " ✗"));
        cases_[i]->setPalette(isGood ? challengeColours(true) : QPalette());
    }
    const QPushButton* obvious = hasPassed_ && next_->isEnabled() ? next_ : try_;
    for (QPushButton* button : {try_, next_})
        button->setPalette(button == obvious ? challengeColours(true) : QPalette());
    scores_->showScores(stage_->level(), grade);
    verdict_->hide();
    if (!grade.refusal.empty()) showVerdict(tr("Not allowed: %1.").arg(toQString(grade.refusal)), false);
    if (!hasPassed_) return;
    const Level& level = stage_->level();
    QStringList news{isAtPar(level) ? tr("★ Passed, and at par!") : tr("✓ Passed! Can you reach par?")};
    if (level.challenge().aim.goal != Goal::Table)
        news << tr("Try It shows the run.");
    else if (!level.chapter.isEmpty())
        news << tr("In later levels it is under Chip, in the palette.");
    showVerdict(news.join(' '), true);
}

void ChallengePanel::showAttempt(const Attempt& attempt) {
    table_->showRows(stage_->shownTrial().playfield.challenge->table, attempt.rows);
    if (hasPassed_) return;
    const QString account = toQString(attempt.account);
    const QString lead = stage_->level().challenge().caseCount() > 1
                             ? tr("Case %1: %2").arg(stage_->shownCase() + 1).arg(account)
                             : tr("Not yet. %1").arg(account);
    showVerdict(attempt.missed.empty() ? lead : tr("%1 Red rings show what it missed.").arg(lead), false);
    if (attempt.hasPassed) showVerdict(tr("%1 But another case fails.").arg(lead), false);
}

void ChallengePanel::showVerdict(const QString& text, bool isGood) {
    verdict_->setPalette(challengeColours(isGood));
    verdict_->setText(text);
    verdict_->show();
}

void ChallengePanel::showHints(std::size_t count) {
    const std::vector<std::string>& all = stage_->level().challenge().hints;
    hintsShown_ = count;
    QStringList shown;
    for (std::size_t i = 0; i < count; ++i)
        shown << tr("Hint %1: %2").arg(i + 1).arg(stage_->level().shown(all[i]).left(kLongestTaskShown));
    hints_->setText(shown.join("\n\n"));
    hints_->setVisible(count > 0);
    hint_->setEnabled(count < all.size());
}

void showChallenges(MainWindow& window, std::optional<Level> level) {
    auto* dock = window.findChild<QDockWidget*>("challenges");
    if (dock == nullptr) {
        dock = new QDockWidget(ChallengePanel::tr("Challenges"), &window);
        dock->setObjectName("challenges");
        dock->setFeatures(QDockWidget::DockWidgetClosable);
        dock->setWidget(new ChallengePanel(window));
        window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    }
    auto& panel = dynamic_cast<ChallengePanel&>(*dock->widget());
    if (!level && panel.stage().level().playfield) level = panel.stage().level();
    if (!level)
        level =
            campaign()[(std::ranges::find_if_not(campaign(), hasPassed) - campaign().begin()) % std::ssize(campaign())];
    window.setLibraryVisible(false);
    dock->show();
    openOverExample(window, [&] { panel.open(*level); });
}

ChallengeStage* challengeStageOf(const MainWindow& window) {
    return window.findChild<ChallengeStage*>();
}

}  // namespace robugs

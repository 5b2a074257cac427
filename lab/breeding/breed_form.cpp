#include "lab/breeding/breed_form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>
#include <algorithm>
#include <numeric>

#include "core/arena/standing.h"
#include "core/chronicle/census.h"
#include "core/history/field_index.h"
#include "core/trials/trial.h"
#include "lab/lab_host.h"
#include "lab/matches/entrant_list.h"
#include "lab/matches/match_job.h"
#include "ui/controls.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kMostDesignsOffered = 40;
constexpr int kBreedFormWidth = 200;
constexpr int kChallengeRow = kBreedGoalWords.size();

QSpinBox* makeBreedCount(int most, int step, std::uint64_t usual) {
    QSpinBox* box = makeSpinBox({}, {}, 1, most, static_cast<int>(usual));
    box->setSingleStep(step);
    return box;
}

}  // namespace

BreedForm::BreedForm(LabHost& host)
    : design_(new QComboBox),
      goal_(new QComboBox),
      opponents_(
          new EntrantList(host, tr("&Against (none: self-play)"),
                          tr("Candidates play each robug that is ticked, from both sides. With none ticked, they "
                             "play the starting design and the search’s own earlier champions."))),
      ticks_(makeBreedCount(10'000'000, 100, BreedSettings().ticks)),
      seeds_(makeBreedCount(kMaxBreedSeeds, 1, BreedSettings().seeds)),
      evaluations_(makeBreedCount(1'000'000'000, 1000, BreedSettings().evaluations)),
      keepsBody_(new QCheckBox(tr("Keep the bod&y"))),
      addPlayfields_(makeButton("addPlayfields", tr("Also on &Playfields…"),
                                tr("Tries each candidate on further playfields too, so that it cannot learn one by "
                                   "heart. They need a design with the same key."))),
      otherList_(new QListWidget),
      origin_(makeFaintLabel({})) {
    setFixedWidth(kBreedFormWidth);
    QBoxLayout* column = makeColumn(this, 2);
    const auto add = [column](const QString& title, QWidget* control, const QString& name, const QString& tip) {
        control->setObjectName(name);
        control->setToolTip(tip);
        if (!title.isEmpty()) {
            auto* label = new QLabel(title);
            label->setBuddy(control);
            column->addWidget(label);
        }
        column->addWidget(control);
        column->addSpacing(8);
    };
    add(tr("&Design"), design_, "design",
        tr("Candidates take the place of every robug of this design, and start from its circuit."));
    add(tr("&Goal"), goal_, "goal", tr("What is counted of those robugs and their descendants. More is better."));
    column->addWidget(opponents_, 1);
    opponents_->setContentsMargins(0, 0, 0, 8);
    opponents_->hide();
    add(tr("&Ticks in a trial"), ticks_, "ticks", tr("How long each candidate runs."));
    add(tr("Trials o&f each candidate"), seeds_, "seeds",
        tr("Each has another seed. More trials take longer, but leave less to luck."));
    add(tr("&Evaluations"), evaluations_, "evaluations", tr("How many candidates to try. You can stop at any time."));
    add({}, keepsBody_, "keepBody", tr("Only the gates and wires change. Detectors and effectors stay as they are."));
    column->addWidget(addPlayfields_);
    add({}, otherList_, "playfields", tr("A score is the mean over this playfield and those that are ticked."));
    otherList_->setAccessibleName(tr("Further playfields"));
    otherList_->setMaximumHeight(4 * fontMetrics().height() + 12);
    otherList_->hide();
    origin_->setWordWrap(true);
    column->addWidget(origin_);
    column->addStretch();
    design_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    goal_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    design_->setPlaceholderText(tr("No robugs"));
    for (std::size_t goal = 0; goal < kBreedGoalWords.size(); ++goal) goal_->addItem(nameOf(static_cast<Goal>(goal)));
    goal_->addItem(nameOf({.isChallenge = true}));
    connect(addPlayfields_, &QPushButton::clicked, this,
            [this, &host] { host.askForPlayfields(window(), std::bind_front(&BreedForm::addPlayfield, this)); });
    connect(otherList_, &QListWidget::itemChanged, this, &BreedForm::choiceChanged);
    connect(design_, &QComboBox::activated, this, &BreedForm::choiceChanged);
    connect(goal_, &QComboBox::currentIndexChanged, this, &BreedForm::followGoal);
    connect(opponents_, &EntrantList::choiceChanged, this, &BreedForm::choiceChanged);
}

void BreedForm::offerWins(const Playfield& playfield, const Headcount& headcount) {
    const QString refusal = whyNoMatch(playfield, headcount);
    canHostMatch_ = refusal.isEmpty();
    QStandardItem* wins = qobject_cast<QStandardItemModel*>(goal_->model())->item(static_cast<int>(Goal::Wins));
    wins->setEnabled(canHostMatch_);
    wins->setToolTip(canHostMatch_ ? QString() : plainToolTip(tr("Not here: %1.").arg(refusal)));
    if (!canHostMatch_) {
        if (goal_->currentIndex() == wins->row()) goal_->setCurrentIndex(0);
        return;
    }
    const int limit = playfield.rules.timeLimit;
    gameTicks_ = limit != 0 ? limit - static_cast<int>(playfield.tick) : kUsualGameTicks;
}

void BreedForm::offerChallenge(const Playfield& playfield) {
    QStandardItem* item = qobject_cast<QStandardItemModel*>(goal_->model())->item(kChallengeRow);
    try {
        challenge_ = settingsOfChallenge(playfield);
        item->setToolTip(tr("With all its cases, and only the parts that it allows."));
    } catch (const Error& error) {
        challenge_.reset();
        item->setToolTip(plainToolTip(tr("Not here: %1.").arg(toQString(error.what()))));
        if (isChallenge()) goal_->setCurrentIndex(0);
    }
    item->setEnabled(challenge_.has_value());
}

void BreedForm::addPlayfield(const QString& path, Playfield playfield) {
    others_.push_back(std::make_shared<const Playfield>(std::move(playfield)));
    auto* item = new QListWidgetItem(QFileInfo(path).fileName(), otherList_);
    item->setCheckState(Qt::Checked);
    otherList_->show();
}

bool BreedForm::isChallenge() const {
    return goal_->currentIndex() == kChallengeRow;
}

std::vector<PlayfieldPtr> BreedForm::otherPlayfields() const {
    std::vector<PlayfieldPtr> ticked;
    for (int row = 0; row < otherList_->count() && !isChallenge(); ++row)
        if (otherList_->item(row)->checkState() == Qt::Checked) ticked.push_back(others_[row]);
    return ticked;
}

void BreedForm::followGoal() {
    for (QWidget* given : std::initializer_list<QWidget*>{design_, ticks_, seeds_, addPlayfields_, otherList_})
        given->setEnabled(!isChallenge());
    if (isChallenge() && challenge_) {
        design_->setCurrentIndex(design_->findData(toQString(challenge_->design)));
        ticks_->setValue(static_cast<int>(challenge_->ticks));
        seeds_->setValue(challenge_->seeds);
    }
    const bool isMatch = goal_->currentIndex() == static_cast<int>(Goal::Wins);
    opponents_->setVisible(isMatch);
    if (!isMatch) {
        Q_EMIT choiceChanged();
        return;
    }
    if (ticks_->value() == static_cast<int>(BreedSettings().ticks)) ticks_->setValue(gameTicks_);
    if (seeds_->value() == BreedSettings().seeds) seeds_->setValue(kUsualSeedsForWins);
    opponents_->offer(ladderRungs());
}

void BreedForm::offerDesigns(const FieldIndex& index, const std::string& wanted) {
    const Playfield& playfield = index.playfield();
    const Headcount headcount = index.headcount();
    const std::vector<std::uint32_t>& counts = headcount.byDesign;
    hasFood_ = headcount.food > 0 || playfield.rules.foodGrowthThousandths > 0 || playfield.rules.death == Death::Food;
    std::vector<std::size_t> order(playfield.designs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&counts](std::size_t design) { return counts[design]; });
    design_->clear();
    for (const std::size_t design : order) {
        const std::string& key = playfield.designs[design].key;
        const DesignPtr& made = playfield.designs[design].design;
        if (counts[design] == 0 || (design_->count() >= kMostDesignsOffered && key != wanted)) continue;
        const QString name = toQString(made->circuit().name.empty() ? key : made->circuit().name).simplified().left(60);
        design_->addItem(tr("%1 (%2)").arg(name, groupedNumber(counts[design])), toQString(key));
    }
    design_->setCurrentIndex(std::max(0, design_->findData(toQString(wanted))));
    origin_->setText(
        tr("Every trial starts from the playfield as it is at tick %1.").arg(groupedNumber(playfield.tick)));
    offerWins(playfield, headcount);
    offerChallenge(playfield);
    for (int goal = static_cast<int>(Goal::Wins) + 1; goal < kChallengeRow; ++goal) {
        const QString lack = toQString(whyNotFor(static_cast<Goal>(goal), playfield));
        QStandardItem* item = qobject_cast<QStandardItemModel*>(goal_->model())->item(goal);
        item->setEnabled(lack.isEmpty());
        item->setToolTip(lack.isEmpty() ? QString() : tr("Not here: %1.").arg(lack));
    }
}

void BreedForm::suggestGoal(const Playfield& playfield) {
    if (challenge_)
        goal_->setCurrentIndex(kChallengeRow);
    else if ((hasEnding(playfield.rules) || !hasFood_) && canHostMatch_)
        goal_->setCurrentIndex(static_cast<int>(Goal::Wins));
}

QString BreedForm::refusal() const {
    for (const PlayfieldPtr& other : otherPlayfields()) {
        try {
            designToBreed(*other, settings());
        } catch (const Error& error) {
            const auto row = static_cast<int>(std::ranges::find(others_, other) - others_.begin());
            return tr("In %1, %2.").arg(otherList_->item(row)->text(), toQString(error.what()));
        }
    }
    return {};
}

QString BreedForm::warning() const {
    if (QString refused = refusal(); !refused.isEmpty()) return refused;
    if (hasFood_ || goal_->currentIndex() != static_cast<int>(Goal::Eaten)) return {};
    return tr("There is no food on this playfield. Choose another goal, or draw some.");
}

BreedSettings BreedForm::settings() const {
    if (isChallenge() && challenge_) {
        BreedSettings settings = *challenge_;
        settings.evaluations = evaluations_->value();
        settings.keepsBody = keepsBody_->isChecked();
        return settings;
    }
    std::vector<DesignPtr> against;
    if (goal_->currentIndex() == static_cast<int>(Goal::Wins))
        for (const Entrant& opponent : opponents_->chosen()) against.push_back(makeDesign(*opponent.circuit));
    return {.design = design_->currentData().toString().toStdString(),
            .goal = static_cast<Goal>(goal_->currentIndex()),
            .ticks = static_cast<std::uint64_t>(ticks_->value()),
            .evaluations = static_cast<std::uint64_t>(evaluations_->value()),
            .keepsBody = keepsBody_->isChecked(),
            .seeds = seeds_->value(),
            .against = std::move(against)};
}

QString BreedForm::nameOf(const BreedSettings& settings) {
    return settings.isChallenge ? tr("The challenge") : nameOf(settings.goal);
}

QString BreedForm::nameOf(Goal goal) {
    switch (goal) {
    case Goal::Eaten: return tr("Food eaten");
    case Goal::Population: return tr("Population at the end");
    case Goal::Kills: return tr("Kills");
    case Goal::Survival: return tr("Ticks survived");
    case Goal::Wins: return tr("Games won");
    case Goal::Reach: return tr("Flags reached");
    case Goal::Parked: return tr("Flags stood on at the end");
    case Goal::Visited: return tr("Cells visited");
    case Goal::Pattern: return tr("Pattern of marks");
    case Goal::Table: return tr("Table on the bench");
    case Goal::Defeated: return tr("Enemies defeated, none lost");
    case Goal::Mutants: return tr("Mutants at the end");
    }
    return {};
}

}  // namespace robugs

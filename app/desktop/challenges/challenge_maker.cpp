#include "app/desktop/challenges/challenge_maker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

#include "app/desktop/challenges/challenge_colours.h"
#include "app/desktop/challenges/challenge_panel.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "core/challenges/making.h"
#include "core/formats/bench_table_format.h"
#include "core/world/survey.h"
#include "lab/breeding/breed_form.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "ui/background_job.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kMostMakerDesigns = 100;
constexpr int kMostMakerTarget = 1'000'000'000;

template <class Field>
Field* makerField(const char* name, const QString& tip) {
    auto* field = new Field;
    field->setObjectName(QString("maker.") + name);
    field->setToolTip(tip);
    return field;
}

QPlainTextEdit* makerText(const char* name, const QString& tip) {
    auto* text = makerField<QPlainTextEdit>(name, tip);
    text->setTabChangesFocus(true);
    text->setMaximumHeight(5 * text->fontMetrics().lineSpacing());
    return text;
}

void addTickable(QListWidget& list, const QString& text, bool isTicked) {
    (new QListWidgetItem(text.simplified().left(60), &list))->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
}

bool isRowTicked(const QListWidget& list, std::size_t row) {
    return list.item(static_cast<int>(row))->checkState() == Qt::Checked;
}

}  // namespace

ChallengeMaker::ChallengeMaker(MainWindow& window, PlayfieldDocument& world)
    : QDialog(&window),
      window_(window),
      world_(&world),
      playfield_(world.sharedPlayfield()),
      form_(new QFormLayout),
      design_(makerField<QComboBox>("design", tr("The player’s circuit goes into every robug of this design."))),
      task_(makerText("task", tr("What the player is told."))),
      hints_(makerText("hints", tr("One to a line. The player gets them one at a time."))),
      goal_(makerField<QComboBox>(
          "goal", tr("What is counted. Flags are victory locations, and a pattern is what your solution leaves."))),
      table_(makerText("table", tr("A line of names, and then a line for each tick."))),
      target_(makeSpinBox("maker.target", tr("A case is passed when the goal reaches this."), 0, kMostMakerTarget, 0)),
      ticks_(makeSpinBox("maker.ticks", tr("The time allowed for each case."), 1, kMaxCaseTicks, 1)),
      seeds_(makeSpinBox("maker.seeds", tr("Each case must pass on so many seeds, which keeps luck out."), 1,
                         kMaxCaseSeeds, 1)),
      maxParts_(makeSpinBox("maker.maxParts", tr("Chips count as what is inside them."), 0, kMaxParts, 0)),
      parts_(makerField<QListWidget>("parts", tr("The kinds of part that the player may use."))),
      cases_(makerField<QListWidget>(
          "cases", tr("Any other playfield that is open can be a further case. It plays by this one’s rules."))),
      solution_(makerField<QComboBox>(
          "solution", tr("It must pass, and its scores become par. It is kept as your best, not in the file."))),
      startsEmpty_(makerField<QCheckBox>("empty", tr("Otherwise the player starts from the design as it is."))),
      fault_(makeParagraph("maker.fault")) {
    setWindowTitle(playfield_->challenge ? tr("Edit Challenge") : tr("Make Challenge"));
    setObjectName("maker");
    setAttribute(Qt::WA_DeleteOnClose);
    const Challenge given = playfield_->challenge ? *playfield_->challenge : Challenge{.aim = {.ticks = 200}};
    layOutFields();
    offerDesigns(given);
    offerOpenTabs(given);
    fillIn(given);
}

void ChallengeMaker::layOutFields() {
    target_->setSpecialValueText(tr("All there is"));
    maxParts_->setSpecialValueText(tr("No limit"));
    startsEmpty_->setText(tr("The player starts from an &empty board"));
    table_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    table_->setPlaceholderText("a b | sum\n0 1 | 1");
    fault_->setPalette(challengeColours(false));
    fault_->setAutoFillBackground(true);
    fault_->setMargin(8);
    fault_->hide();
    for (const auto& [title, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("&Design:"), design_},
                                                             {tr("&Task:"), task_},
                                                             {tr("&Hints:"), hints_},
                                                             {tr("&Goal:"), goal_},
                                                             {tr("Ta&ble:"), table_},
                                                             {tr("Ta&rget:"), target_},
                                                             {tr("T&icks:"), ticks_},
                                                             {tr("&Seeds:"), seeds_},
                                                             {tr("&Most parts:"), maxParts_},
                                                             {tr("&Your solution:"), solution_},
                                                             {{}, startsEmpty_}})
        form_->addRow(title, field);
    QBoxLayout* lists = makeColumn(nullptr, 4);
    for (const auto& [title, list] :
         {std::pair(tr("Allowed &parts:"), parts_), std::pair(tr("&Further cases:"), cases_)}) {
        auto* label = new QLabel(title);
        label->setBuddy(list);
        lists->addWidget(label);
        lists->addWidget(list, list == parts_ ? 2 : 1);
        list->setMaximumWidth(220);
    }
    QBoxLayout* row = makeRow(nullptr, 14);
    row->addLayout(form_, 1);
    row->addLayout(lists);
    QBoxLayout* column = makeColumn(this, 10, {12, 12, 12, 12});
    column->addLayout(row);
    column->addWidget(fault_);
    column->addWidget(makeVerbAndCancel(this, tr("Prove and Play")));
}

void ChallengeMaker::offerDesigns(const Challenge& given) {
    const std::vector<std::uint32_t> wearers = headcountOf(*playfield_).byDesign;
    for (std::size_t i = 0; const KeyedDesign& keyed : playfield_->designs) {
        const bool isWorn = wearers[i++] > 0;
        if (keyed.key == given.design || (isWorn && design_->count() < kMostMakerDesigns))
            design_->addItem(
                toQString(keyed.design->name().empty() ? keyed.key : keyed.design->name()).simplified().left(40),
                toQString(keyed.key));
    }
    design_->setCurrentIndex(std::max(0, design_->findData(toQString(given.design))));
}

void ChallengeMaker::offerOpenTabs(const Challenge& given) {
    for (std::size_t number = 2; number <= given.caseCount(); ++number)
        addTickable(*cases_, tr("Case %1").arg(number), true);
    solution_->addItem(tr("The design as it is"));
    for (const Document* document : window_.workbench().openDocuments()) {
        if (document->isRobug()) {
            openCircuits_.push_back(document->sharedCircuit());
            solution_->addItem(document->title().simplified().left(40));
        } else if (document != world_) {
            openFields_.push_back(document->sharedPlayfield());
            addTickable(*cases_, document->title(), false);
        }
    }
    if (playfield_->challenge) solution_->setCurrentIndex(solution_->count() - 1);
}

void ChallengeMaker::fillIn(const Challenge& given) {
    task_->setPlainText(toQString(given.task));
    for (const std::string& hint : given.hints) hints_->appendPlainText(toQString(hint).simplified());
    for (std::size_t goal = 0; goal < kGoalWords.size(); ++goal)
        goal_->addItem(BreedForm::nameOf(static_cast<Goal>(goal)));
    table_->setPlainText(toQString(files::benchTableText(given.table)));
    target_->setValue(static_cast<int>(std::min<std::uint64_t>(given.aim.target, kMostMakerTarget)));
    ticks_->setValue(static_cast<int>(given.aim.ticks));
    seeds_->setValue(given.seeds);
    maxParts_->setValue(static_cast<int>(given.maxParts.value_or(0)));
    for (const PartInfo& part : allParts()) {
        addTickable(*parts_, translated(part.title), given.allows(part.kind));
        parts_->item(parts_->count() - 1)->setHidden(part.role == PartRole::Pin);
    }
    startsEmpty_->setChecked(!playfield_->challenge);
    form_->setRowVisible(startsEmpty_, !playfield_->challenge);
    const auto followGoal = [this] {
        form_->setRowVisible(table_, goal_->currentIndex() == static_cast<int>(Goal::Table));
    };
    goal_->setCurrentIndex(static_cast<int>(given.aim.goal));
    followGoal();
    connect(goal_, &QComboBox::currentIndexChanged, this, followGoal);
}

Challenge ChallengeMaker::draft() const {
    if (design_->count() == 0) throw Error(tr("place a robug on the playfield first").toStdString());
    Challenge made{.design = design_->currentData().toString().toStdString(),
                   .task = task_->toPlainText().trimmed().toStdString(),
                   .aim = {static_cast<Goal>(goal_->currentIndex()), static_cast<std::uint64_t>(target_->value()),
                           static_cast<std::uint64_t>(ticks_->value())},
                   .seeds = seeds_->value()};
    for (const QString& hint : hints_->toPlainText().split('\n'))
        if (!hint.trimmed().isEmpty()) made.hints.push_back(hint.trimmed().toStdString());
    if (maxParts_->value() > 0) made.maxParts = maxParts_->value();
    std::vector<PartKind> kinds;
    for (const PartInfo& part : allParts())
        if (isRowTicked(*parts_, static_cast<std::size_t>(part.kind))) kinds.push_back(part.kind);
    if (kinds.size() < allParts().size()) made.parts = std::move(kinds);
    if (made.aim.goal == Goal::Table)
        made.table = files::readBenchTable({table_->toPlainText().toStdString(), 1}, tr("Table").toStdString());
    const std::size_t kept = playfield_->challenge ? playfield_->challenge->cases.size() : 0;
    for (std::size_t row = 0; row < kept + openFields_.size(); ++row)
        if (isRowTicked(*cases_, row))
            made.cases.push_back(row < kept ? playfield_->challenge->cases[row]
                                            : caseLike(*openFields_[row - kept], *playfield_, made.design));
    if (made.caseCount() > kMaxCases || made.hints.size() > kMaxHints)
        throw Error(tr("it can have at most %1 cases and %2 hints").arg(kMaxCases).arg(kMaxHints).toStdString());
    return made;
}

void ChallengeMaker::accept() {
    try {
        const Challenge made = draft();
        const Circuit solution =
            solution_->currentIndex() > 0
                ? *openCircuits_[solution_->currentIndex() - 1]
                : playfield_->designs[findDesign(playfield_->designs, made.design).value()].design->circuit();
        Challenge proven = computeInBackground(this, tr("Trying your solution…"), [&](const Progress& progress) {
            return provenChallenge(*playfield_, made, makeDesign(solution), pollOf(progress));
        });
        QDialog::accept();
        publish(std::move(proven), solution);
    } catch (const Error& error) {
        fault_->setText(tr("It is no challenge yet: %1").arg(QString::fromUtf8(error.what())));
        fault_->show();
    }
}

void ChallengeMaker::publish(Challenge challenge, const Circuit& solution) {
    Playfield made = *playfield_;
    made.chronicle = {};
    made.challenge = std::make_shared<const Challenge>(std::move(challenge));
    if (playfield_->challenge && world_ != nullptr) {
        world_->apply(windowTitle(), [changed = made.challenge](World& target) { target.setChallenge(changed); });
    } else {
        if (startsEmpty_->isChecked())
            substituteDesign(made, findDesign(made.designs, made.challenge->design).value(), makeDesign(Circuit()));
        openPlayfield(window_, made).document()->markUnsaved();
    }
    Scores par{};
    std::ranges::transform(made.challenge->par, par.begin(), [](const auto& score) { return score.value_or(0); });
    const Level level = levelOf(std::make_shared<const Playfield>(std::move(made)));
    rememberPass(level, solution, par);
    showChallenges(window_, level);
    window_.showNotice(tr("This is how players will see it. To share it, save the first of its tabs."));
}

}  // namespace robugs

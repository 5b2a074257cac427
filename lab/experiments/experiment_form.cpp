#include "lab/experiments/experiment_form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

#include "core/trials/experiment.h"
#include "lab/experiments/factor_row.h"
#include "ui/controls.h"

namespace robugs {
namespace {

/// With two values each, as many as a figure has room for.
constexpr std::size_t kUsualFactorRows = 4;

}  // namespace

ExperimentForm::ExperimentForm()
    : rowHolder_(new QWidget), measure_(new QComboBox), share_(new QCheckBox(tr("As a s&hare of the population"))) {
    makeColumn(rowHolder_);
    while (rows_.size() < kUsualFactorRows) addRow();
    rowHolder_->setFocusProxy(rows_.front());
    measure_->setObjectName("measure");
    measure_->setToolTip(tr("What the figure shows. All are counted, so you can choose another afterwards."));
    measure_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    share_->setObjectName("share");
    share_->setToolTip(tr("Shows those robugs in percent of all that are alive."));
    addControl(tr("&Vary"), rowHolder_);
    addControl(tr("&Measure"), measure_);
    addControl({}, share_);
    connect(measure_, &QComboBox::activated, this, &StudyForm::edited);
    connect(share_, &QCheckBox::clicked, this, &StudyForm::edited);
    connect(this, &StudyForm::edited, this, &ExperimentForm::followChoices);
}

void ExperimentForm::addRow() {
    auto* row = new FactorRow(static_cast<int>(rows_.size()) + 1);
    rows_.push_back(row);
    rowHolder_->layout()->addWidget(row);
    connect(row, &FactorRow::edited, this, &StudyForm::edited);
    connect(row, &FactorRow::filesWanted, this, [this, row] { Q_EMIT filesWanted(row); });
}

ExperimentSetup ExperimentForm::usualSetup(const Playfield& playfield) {
    constexpr std::uint64_t kSeeds = 10;
    return {.seeds = kSeeds, .firstSeed = std::min(playfield.seed, kMaxSeed - kSeeds), .ticks = 1000, .every = 20};
}

void ExperimentForm::offer(const Playfield& playfield, const ExperimentSetup& setup) {
    while (rows_.size() < setup.varied.size()) addRow();
    for (std::size_t i = 0; i < rows_.size(); ++i)
        rows_[i]->offer(playfield, i < setup.varied.size() ? setup.varied[i] : Varied());
    measures_ = measuresOf(playfield);
    const PlottedMeasure wanted = PlottedMeasure::fromText(setup.measure);
    measure_->clear();
    for (const MeasureChoice& choice : measures_) {
        measure_->addItem(choice.title);
        if (choice.column == wanted.column) measure_->setCurrentIndex(measure_->count() - 1);
    }
    share_->setChecked(wanted.isShare);
    setReplicates({setup.firstSeed, setup.seeds, setup.ticks, setup.every});
    followChoices();
}

/// One empty row shows after the last that is in use.
void ExperimentForm::followChoices() {
    bool isNeeded = false;
    for (std::size_t i = rows_.size(); i-- > 0;) {
        isNeeded = isNeeded || i == 0 || !rows_[i]->varied().key.empty() || !rows_[i - 1]->varied().key.empty();
        rows_[i]->setVisible(isNeeded);
    }
    share_->setEnabled(measures_.at(measure_->currentIndex()).countsRobugs);
}

PlottedMeasure ExperimentForm::measure() const {
    const MeasureChoice& choice = measures_.at(measure_->currentIndex());
    return {choice.column, choice.countsRobugs && share_->isChecked()};
}

ExperimentSetup ExperimentForm::setup() const {
    const Replicates plan = replicates();
    ExperimentSetup chosen{{}, plan.seeds, plan.firstSeed, plan.ticks, plan.every, measure().text()};
    for (const FactorRow* row : rows_)
        if (Varied varied = row->varied(); !varied.key.empty()) chosen.varied.push_back(std::move(varied));
    return chosen;
}

StudyForm::Maker ExperimentForm::maker() const {
    const ExperimentSetup chosen = setup();
    checkExperimentSetup(chosen);
    std::uint64_t treatments = 1;
    for (const Varied& varied : chosen.varied)
        treatments = std::min(treatments * varied.values.size(), Study::kMaxRuns);
    checkSize(treatments);
    return [chosen](const Playfield& playfield) { return std::make_shared<const Experiment>(playfield, chosen); };
}

}  // namespace robugs

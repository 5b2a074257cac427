#include "lab/experiments/study_form.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include "ui/controls.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kMostStudyTicks = 1'000'000'000;
constexpr std::uint64_t kMostShownTreatments = 16;
constexpr std::uint64_t kMostStepsOfARun = 1000;
constexpr std::uint64_t kMostShownRows = 250'000;

}  // namespace

StudyForm::StudyForm()
    : own_(makeColumn(nullptr, 2)),
      seeds_(makeSpinBox("seeds", tr("How many runs each gets, every one on another seed. More leave less to luck."), 1,
                         static_cast<int>(Study::kMaxRuns), 1)),
      firstSeed_(new QLineEdit),
      ticks_(makeSpinBox("ticks", tr("How long each run is."), 1, kMostStudyTicks, 1)),
      every_(makeSpinBox("every", tr("The ticks from one count to the next."), 1, kMostStudyTicks, 1)) {
    firstSeed_->setObjectName("firstSeed");
    firstSeed_->setToolTip(
        tr("The runs take this seed and the next ones. The same seeds always give the same figure."));
    firstSeed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), this));
    ticks_->setSingleStep(100);
    auto* shared = new QFormLayout;
    shared->setVerticalSpacing(4);
    shared->addRow(tr("Rep&licates"), seeds_);
    shared->addRow(tr("&First seed"), firstSeed_);
    shared->addRow(tr("&Ticks"), ticks_);
    shared->addRow(tr("Count ever&y"), every_);
    QBoxLayout* column = makeColumn(this, 12, {0, 2, 0, 0});
    column->addLayout(own_);
    column->addLayout(shared);
    for (QSpinBox* box : {seeds_, ticks_, every_}) box->setKeyboardTracking(false);
    connect(seeds_, &QSpinBox::valueChanged, this, &StudyForm::edited);
    connect(every_, &QSpinBox::valueChanged, this, &StudyForm::edited);
    connect(ticks_, &QSpinBox::valueChanged, this, &StudyForm::followTicks);
    connect(firstSeed_, &QLineEdit::editingFinished, this, &StudyForm::edited);
}

void StudyForm::addControl(const QString& title, QWidget* control) {
    if (!title.isEmpty()) {
        auto* label = new QLabel(title);
        label->setBuddy(control);
        own_->addSpacing(6);
        own_->addWidget(label);
    }
    own_->addWidget(control);
}

/// Keeps the number of counts.
void StudyForm::followTicks() {
    const int ticks = ticks_->value();
    const int counts = std::max(std::exchange(lastTicks_, ticks) / every_->value(), 1);
    every_->setValue((ticks + counts - 1) / counts);
    Q_EMIT edited();
}

Replicates StudyForm::replicates() const {
    return {firstSeed_->text().toULongLong(), static_cast<std::uint64_t>(seeds_->value()),
            static_cast<std::uint64_t>(ticks_->value()), static_cast<std::uint64_t>(every_->value())};
}

void StudyForm::setReplicates(const Replicates& replicates) {
    const QSignalBlocker quiet(this);
    const auto fitted = [](std::uint64_t count) {
        return static_cast<int>(std::min<std::uint64_t>(count, kMostStudyTicks));
    };
    seeds_->setValue(fitted(replicates.seeds));
    firstSeed_->setText(QString::number(replicates.firstSeed));
    ticks_->setValue(fitted(replicates.ticks));
    every_->setValue(fitted(replicates.every != 0 ? replicates.every : replicates.ticks));
}

void StudyForm::checkSize(std::uint64_t treatments) const {
    const Replicates plan = replicates();
    const std::uint64_t steps = (plan.ticks + plan.every - 1) / plan.every;
    const auto refuse = [](const QString& why, std::uint64_t most) {
        throw Error(why.arg(groupedNumber(most)).toStdString());
    };
    if (treatments > kMostShownTreatments)
        refuse(tr("a figure has room for %1 treatments; robugs-cli experiment takes more"), kMostShownTreatments);
    if (steps > kMostStepsOfARun)
        refuse(tr("a run can be counted up to %1 times, so count less often"), kMostStepsOfARun);
    if (treatments * plan.seeds * (steps + 1) > kMostShownRows)
        refuse(tr("a figure holds up to %1 counts, so count less often or use fewer replicates"), kMostShownRows);
}

}  // namespace robugs

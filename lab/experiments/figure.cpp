#include "lab/experiments/figure.h"

#include <QStringList>
#include <cmath>

#include "core/trials/competition.h"
#include "core/trials/experiment.h"
#include "lab/experiments/measures.h"
#include "playfields/render/colours.h"
#include "ui/chart_axis.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr double kWholeShare = 100;

QColor groupColour(std::size_t group) {
    constexpr std::array<QRgb, 8> kColours{0x3D8BF5, 0xF08A24, 0x1FA98C, 0xE0527A,
                                           0x9B6BE8, 0xC9A50E, 0x22B8D8, 0x8A92A3};
    return group < kColours.size() ? QColor(kColours[group]) : stateColour(static_cast<int>(group));
}

void fillGroup(FigureGroup& group, const Figure& figure, const Findings& findings, std::uint64_t treatment,
               std::size_t column) {
    const std::uint64_t seeds = figure.replicates.seeds;
    for (std::uint64_t run = treatment * seeds; run < (treatment + 1) * seeds; ++run)
        if (findings.has(run))
            group.runs.push_back({run, findings.study()->seedOf(run), findings.values(run, column, figure.isShare),
                                  findings.diedOut(run)});
    std::vector<double> values(group.runs.size());
    for (std::size_t row = 0; row < figure.ticks.size(); ++row) {
        std::ranges::transform(group.runs, values.begin(), [row](const FigureRun& run) { return run.values[row]; });
        group.estimates.push_back(Estimate::of(values));
    }
}

void addRivals(Figure& figure, const Findings& findings, const std::array<Rival, 2>& rivals) {
    figure.title = Figure::tr("Share of the population, in %");
    figure.isShare = true;
    const bool areTeams = isTeam(rivals[0].type) && isTeam(rivals[1].type) && rivals[0].type != rivals[1].type;
    for (std::size_t side = 0; side < rivals.size(); ++side) {
        figure.groups.push_back(
            {toQString(rivals[side].name), areTeams ? QColor(typeColour(rivals[side].type)) : groupColour(side)});
        fillGroup(figure.groups.back(), figure, findings, 0, findings.columns().size() - rivals.size() + side);
    }
}

void addTreatments(Figure& figure, const Findings& findings, const Experiment& experiment, PlottedMeasure measure) {
    if (!findings.findColumn(measure.column)) measure = {};
    figure.title = measure.title();
    figure.isShare = measure.isShare;
    for (std::uint64_t treatment = 0; treatment < experiment.treatments(); ++treatment) {
        QStringList settings;
        QStringList values;
        for (const auto& [key, value] : experiment.settingsOf(treatment)) {
            values << toQString(value);
            settings << toQString(key) + " = " + values.back();
        }
        figure.groups.push_back({settings.isEmpty() ? Figure::tr("As it is") : settings.join(", "),
                                 groupColour(treatment), values.join(", ")});
        fillGroup(figure.groups.back(), figure, findings, treatment, findings.findColumn(measure.column).value());
    }
}

}  // namespace

Figure Figure::of(const Findings& findings, const PlottedMeasure& measure, const QString& subject) {
    const Study& study = *findings.study();
    Figure figure;
    figure.subject = subject;
    figure.replicates = study.replicates();
    const std::uint64_t last = figure.replicates.ticks;
    const std::uint64_t every = figure.replicates.every != 0 ? figure.replicates.every : last;
    for (std::uint64_t done = 0; done < last; done += every)
        figure.ticks.push_back(static_cast<double>(study.firstTick() + done));
    figure.ticks.push_back(static_cast<double>(study.firstTick() + last));
    if (const auto* competition = dynamic_cast<const Competition*>(&study))
        addRivals(figure, findings, competition->rivals());
    else
        addTreatments(figure, findings, dynamic_cast<const Experiment&>(study), measure);
    return figure;
}

std::pair<double, double> Figure::boundsOf(const Estimate& estimate) const {
    const double margin = estimate.margin.value_or(0);
    const double high = estimate.mean + margin;
    return {std::max(estimate.mean - margin, 0.0), isShare ? std::min(high, kWholeShare) : high};
}

QString Figure::valueText(double value) const {
    return isShare ? tr("%1%").arg(fullNumber(value)) : fullNumber(value);
}

QStringList Figure::summaryHeadings() const {
    return {tr("Runs"), tr("Mean at the end"), tr("95% interval"), {}};
}

QStringList Figure::summaryOf(const FigureGroup& group) const {
    const std::size_t done = group.runs.size();
    const QString runs = done == replicates.seeds
                             ? groupedNumber(done)
                             : tr("%1 of %2").arg(groupedNumber(done), groupedNumber(replicates.seeds));
    const Estimate& end = group.estimates.back();
    const auto [low, high] = boundsOf(end);
    const QString none = QStringLiteral("–");
    const QString interval = end.margin      ? tr("%1 to %2").arg(valueText(low), valueText(high))
                             : end.runs == 0 ? none
                             : end.runs == 1 ? tr("none: one run")
                                             : tr("none: all alike");
    QStringList notes;
    const auto note = [&](const QString& text, const auto& holds) {
        if (const auto count = std::ranges::count_if(group.runs, holds); count > 0)
            notes << text.arg(groupedNumber(count));
    };
    note(tr("%1 died out"), &FigureRun::diedOut);
    if (end.runs != 0 && end.runs < done) notes << tr("mean of only %1").arg(groupedNumber(end.runs));
    if (isShare) {
        note(tr("%1 at 100%"), [](const FigureRun& run) { return run.values.back() == kWholeShare; });
        note(tr("%1 at 0%"), [](const FigureRun& run) { return run.values.back() == 0; });
    }
    return {runs, end.runs != 0 ? valueText(end.mean) : none, interval, notes.join(QStringLiteral(", "))};
}

QString Figure::runText(const FigureGroup& group, const FigureRun& run) const {
    const QString end = run.diedOut                     ? tr("died out")
                        : std::isnan(run.values.back()) ? tr("no value at the end")
                                                        : tr("ends at %1").arg(valueText(run.values.back()));
    return tr("%1, seed %2: %3").arg(group.name, QString::number(run.seed), end);
}

QString Figure::verdict() const {
    const Estimate& end = groups.front().estimates.back();
    if (end.runs == 0) return tr("Both died out in every run.");
    if (end.runs == 1) return tr("One run cannot tell fitness from luck. Try more replicates.");
    const double lead = end.mean - kWholeShare / 2;
    const FigureGroup& ahead = lead >= 0 ? groups.front() : groups.back();
    const QString share = valueText(ahead.estimates.back().mean);
    if (!end.margin)
        return tr("%1 ends at %2 in %3 of %4 runs.")
            .arg(ahead.name, share, groupedNumber(end.runs), groupedNumber(ahead.runs.size()));
    if (std::abs(lead) <= *end.margin) return tr("No clear winner: the interval includes 50%.");
    return tr("%1 is ahead, at %2. The interval leaves out 50%.").arg(ahead.name, share);
}

}  // namespace robugs

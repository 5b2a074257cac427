#pragma once

#include <QColor>
#include <QCoreApplication>
#include <QString>
#include <vector>

#include "core/trials/findings.h"

namespace robugs {

struct PlottedMeasure;

struct FigureRun {
    std::uint64_t number = 0;
    std::uint64_t seed = 0;
    std::vector<double> values;  ///< one for each tick; NaN where there is none
    bool diedOut = false;
};

/// A treatment, or one of two rivals.
struct FigureGroup {
    QString name;
    QColor colour;
    QString shortName;                ///< for under its column of ends
    std::vector<FigureRun> runs;      ///< the finished ones
    std::vector<Estimate> estimates;  ///< one for each tick
};

/// All that the figure of a study shows. Its texts are plain.
struct Figure {
    Q_DECLARE_TR_FUNCTIONS(Figure)

public:
    /// A group for each treatment of an Experiment, by the population if it has no such measure. For a Competition,
    /// each rival's share. `subject` names the playfield.
    static Figure of(const Findings& findings, const PlottedMeasure& measure, const QString& subject);

    /// The ends of an interval, as far as a value can go. The estimate must have a margin.
    std::pair<double, double> boundsOf(const Estimate& estimate) const;
    QString valueText(double value) const;
    /// Of a group at the last tick: its runs, mean and interval, and what else a reader must know.
    QStringList summaryOf(const FigureGroup& group) const;
    QStringList summaryHeadings() const;
    QString runText(const FigureGroup& group, const FigureRun& run) const;
    /// Of a competition: who is ahead, if the runs can tell.
    QString verdict() const;

    QString title;
    QString subject;
    QString whenEmpty;
    std::vector<double> ticks;
    std::vector<FigureGroup> groups;
    Replicates replicates;
    bool isShare = false;
};

}  // namespace robugs

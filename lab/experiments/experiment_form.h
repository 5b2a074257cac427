#pragma once

#include "lab/experiments/measures.h"
#include "lab/experiments/study_form.h"

class QCheckBox;
class QComboBox;

namespace robugs {

class FactorRow;

/// The treatments and the measure of an experiment. Its own controls are FactorRows, "measure" and "share".
class ExperimentForm : public StudyForm {
    Q_OBJECT

public:
    ExperimentForm();

    /// Offers what a playfield has, and shows a set-up.
    void offer(const Playfield& playfield, const ExperimentSetup& setup);
    ExperimentSetup setup() const;
    PlottedMeasure measure() const;
    Maker maker() const override;

    /// For a playfield that has none.
    static ExperimentSetup usualSetup(const Playfield& playfield);

Q_SIGNALS:
    void filesWanted(robugs::FactorRow* row);

private:
    void addRow();
    void followChoices();

    QWidget* rowHolder_;
    std::vector<FactorRow*> rows_;
    QComboBox* measure_;
    QCheckBox* share_;
    std::vector<MeasureChoice> measures_;
};

}  // namespace robugs

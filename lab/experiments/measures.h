#pragma once

#include <QString>
#include <string>
#include <vector>

namespace robugs {

struct Playfield;

/// What a figure plots.
struct PlottedMeasure {
    /// As an ExperimentSetup has it: "red", or for a share "red/population". Empty is the population.
    static PlottedMeasure fromText(std::string text);
    std::string text() const;
    QString title() const;

    std::string column = "population";
    bool isShare = false;
};

/// A column of the census that holds numbers.
struct MeasureChoice {
    std::string column;
    QString title;
    bool countsRobugs = false;  ///< so it can be a share of the population
};

std::vector<MeasureChoice> measuresOf(const Playfield& playfield);

}  // namespace robugs

#pragma once

#include "ui/chart_data.h"

// A chronicle as charts. Each has a value for every sample.

namespace robugs {

class Chronicle;

/// A few families, and "Others" for any rest. A family is a species with those of its descendants that are in no other.
ChartData populationBySpecies(const Chronicle& chronicle);
/// Of the types that ever had a robug.
ChartData populationByType(const Chronicle& chronicle);
ChartData foodOverTime(const Chronicle& chronicle);
/// Per tick, as means over the ticks before each sample.
ChartData birthsAndDeaths(const Chronicle& chronicle);

}  // namespace robugs

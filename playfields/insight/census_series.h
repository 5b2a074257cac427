#pragma once

#include "ui/chart_data.h"

// A chronicle as charts. Each has a value for every sample, which nothing that happens later changes.

namespace robugs {

class Chronicle;

/// Each strain for as long as the census follows it, and "Others" for the rest.
ChartData populationByStrain(const Chronicle& chronicle);
ChartData populationByWayOfLife(const Chronicle& chronicle);
/// Of the types that ever had a robug.
ChartData populationByType(const Chronicle& chronicle);
/// In per cent of the population, for the traits that any robug ever had.
ChartData traitShares(const Chronicle& chronicle);
ChartData foodOverTime(const Chronicle& chronicle);
ChartData marksOverTime(const Chronicle& chronicle);
ChartData meanParts(const Chronicle& chronicle);
ChartData meanGeneration(const Chronicle& chronicle);
ChartData meanEnergy(const Chronicle& chronicle);

// These are means over the few samples before each.

ChartData birthsAndDeaths(const Chronicle& chronicle);
ChartData meanLifetime(const Chronicle& chronicle);
ChartData meanMeals(const Chronicle& chronicle);

}  // namespace robugs

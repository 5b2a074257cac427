#include "playfields/insight/census_series.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "core/chronicle/chronicle.h"
#include "core/chronicle/measures.h"
#include "playfields/render/colours.h"
#include "playfields/render/ways_of_life.h"
#include "playfields/robugs/robug_actions.h"
#include "ui/text.h"

namespace robugs {
namespace {

struct CensusWords {
    Q_DECLARE_TR_FUNCTIONS(CensusWords)
};

constexpr std::size_t kStrainsInLegend = 6;
/// Rates are means over so many samples, since a single tick's count is mostly chance.
constexpr std::size_t kSamplesPerRate = 8;
constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

ChartData censusChart(const Chronicle& chronicle, const QString& title, const QString& whenEmpty) {
    ChartData chart{.title = title, .place = CensusWords::tr("Tick %1"), .whenEmpty = whenEmpty};
    for (std::size_t i = 0; i < chronicle.sampleCount(); ++i)
        chart.xs.push_back(static_cast<double>(chronicle.sample(i).tick));
    return chart;
}

ChartData populationChart(const Chronicle& chronicle) {
    return censusChart(chronicle, CensusWords::tr("Population"),
                       CensusWords::tr("Run the playfield to see its population rise and fall."));
}

template <class ValueOf>
std::vector<double> eachCensus(const Chronicle& chronicle, const ValueOf& valueOf) {
    std::vector<double> values(chronicle.sampleCount());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<double>(valueOf(chronicle.sample(i)));
    return values;
}

bool isEverAboveZero(const std::vector<double>& values) {
    return std::ranges::any_of(values, [](double value) { return value > 0; });
}

template <class ValueOf>
std::vector<double> eachWithVitals(const Chronicle& chronicle, const ValueOf& valueOf) {
    return eachCensus(chronicle, [&](const Census& census) {
        return census.vitals ? static_cast<double>(valueOf(census, *census.vitals)) : kUnknown;
    });
}

ChartData soleLine(const Chronicle& chronicle, const QString& title, const QString& whenEmpty, QRgb colour,
                   std::vector<double> values) {
    ChartData chart = censusChart(chronicle, title, whenEmpty);
    chart.series.push_back({title, colour, std::move(values)});
    return chart;
}

const Census& startOfSpan(const Chronicle& chronicle, std::size_t sample) {
    return chronicle.sample(sample - std::min(sample, kSamplesPerRate));
}

std::vector<double> meansOf(const Chronicle& chronicle, Measure measure) {
    std::vector<double> means(chronicle.sampleCount());
    for (std::size_t i = 0; i < means.size(); ++i)
        means[i] = measured(info(measure), chronicle.sample(i), startOfSpan(chronicle, i)).value_or(kUnknown);
    return means;
}

/// The hue nearest to `wanted` that can be told from those that are taken.
int distinctHue(int wanted, const std::vector<int>& taken) {
    constexpr int kLeastHueGap = 32;
    for (int step = 0; step < 360; ++step) {
        const int hue = (wanted + 360 + (step % 2 == 0 ? step : -step) / 2) % 360;
        const auto isNear = [hue](int other) { return std::abs((hue - other + 540) % 360 - 180) < kLeastHueGap; };
        if (std::ranges::none_of(taken, isNear)) return hue;
    }
    return wanted;
}

std::vector<double> rateOf(const Chronicle& chronicle, std::uint64_t LifeTotals::* total) {
    std::vector<double> rates(chronicle.sampleCount(), kUnknown);
    for (std::size_t i = 1; i < rates.size(); ++i) {
        const Census& now = chronicle.sample(i);
        const Census& before = startOfSpan(chronicle, i);
        const double ticks = std::max(1.0, static_cast<double>(now.tick - before.tick));
        rates[i] = (static_cast<double>(now.totals.*total) - static_cast<double>(before.totals.*total)) / ticks;
    }
    return rates;
}

void listTheWeightiest(std::vector<ChartSeries>& all) {
    std::vector<std::pair<double, ChartSeries*>> weighed;
    for (ChartSeries& series : all) {
        double weight = 0;
        for (const double value : series.values) weight += std::isnan(value) ? 0 : value;
        weighed.emplace_back(-weight, &series);
    }
    std::ranges::sort(weighed);
    for (std::size_t rank = kStrainsInLegend; rank < weighed.size(); ++rank) weighed[rank].second->isInLegend = false;
}

}  // namespace

ChartData populationByStrain(const Chronicle& chronicle) {
    ChartData chart = populationChart(chronicle);
    std::vector<double> others = eachCensus(chronicle, [](const Census& census) { return census.population(); });
    const FamilyTree& tree = chronicle.tree();
    struct Line {
        std::size_t series;
        int hue;
    };
    std::map<Origin, Line> lines;
    const auto begin = [&](const SpeciesRecord& record, const Census& census) {
        std::vector<int> taken;
        for (const StrainCount& rival : census.byStrain)
            if (const auto line = lines.find(rival.origin); line != lines.end()) taken.push_back(line->second.hue);
        const int hue = distinctHue(record.hue, taken);
        lines[record.origin()] = {chart.series.size(), hue};
        chart.series.push_back(
            {toQString(record.name), kinColour(hue, record.species()), std::vector(others.size(), kUnknown)});
        if (record.parentDesign) chart.title = CensusWords::tr("Population by strain");
    };
    for (std::size_t i = 0; i < others.size(); ++i) {
        for (const StrainCount& strain : chronicle.sample(i).byStrain) {
            const auto place = tree.find(strain.origin);
            if (!place) continue;
            if (!lines.contains(strain.origin)) begin(tree[*place], chronicle.sample(i));
            chart.series[lines[strain.origin].series].values[i] = strain.count;
            others[i] -= strain.count;
        }
    }
    listTheWeightiest(chart.series);
    if (isEverAboveZero(others))
        chart.series.push_back({CensusWords::tr("Others"), kNoSpeciesColour, std::move(others)});
    return chart;
}

ChartData populationByWayOfLife(const Chronicle& chronicle) {
    ChartData chart = populationChart(chronicle);
    for (std::size_t way = kWaysOfLife.size(); way-- > 0;) {
        std::vector<double> counts = eachWithVitals(chronicle, [way](const Census& census, const Vitals& vitals) {
            const auto with = [&](Trait trait) { return vitals.byTrait[static_cast<std::size_t>(trait)]; };
            return std::array{census.population() - with(Trait::Shoots) - with(Trait::SightedGrazer),
                              with(Trait::SightedGrazer), with(Trait::Shoots) - with(Trait::SightedHunter),
                              with(Trait::SightedHunter)}[way];
        });
        chart.series.push_back({translated(kWaysOfLife[way].title), kWaysOfLife[way].colour, std::move(counts)});
    }
    return chart;
}

ChartData populationByType(const Chronicle& chronicle) {
    ChartData chart = populationChart(chronicle);
    for (std::size_t i = 0; i < kTypeWords.size(); ++i) {
        const auto type = static_cast<RobugType>(i);
        std::vector<double> counts = eachCensus(chronicle, [i](const Census& census) { return census.byType[i]; });
        if (isEverAboveZero(counts))
            chart.series.push_back({RobugActions::nameOf(type), typeColour(type), std::move(counts)});
    }
    return chart;
}

ChartData traitShares(const Chronicle& chronicle) {
    ChartData chart = censusChart(chronicle, CensusWords::tr("Traits, % of robugs"),
                                  CensusWords::tr("What their circuits really do."));
    for (std::size_t i = 0; i < kTraits.size(); ++i) {
        std::vector<double> shares = eachWithVitals(chronicle, [i](const Census& census, const Vitals& vitals) {
            return meanOf(std::uint64_t{100} * vitals.byTrait[i], census.population()).value_or(kUnknown);
        });
        if (!kTraits[i].habit.empty() && isEverAboveZero(shares))
            chart.series.push_back(
                {translated(kTraits[i].title), traitColour(static_cast<Trait>(i)), std::move(shares)});
    }
    return chart;
}

ChartData foodOverTime(const Chronicle& chronicle) {
    return soleLine(chronicle, CensusWords::tr("Food"),
                    CensusWords::tr("The food that lies on the field at each tick."), Scenery::light().food,
                    eachCensus(chronicle, [](const Census& census) { return census.food; }));
}

ChartData marksOverTime(const Chronicle& chronicle) {
    return soleLine(chronicle, CensusWords::tr("Marked cells"), CensusWords::tr("How many cells have a mark."),
                    0x7A7FF0,
                    eachWithVitals(chronicle, [](const Census&, const Vitals& vitals) { return vitals.marks; }));
}

ChartData meanParts(const Chronicle& chronicle) {
    return soleLine(chronicle, CensusWords::tr("Mean parts"), CensusWords::tr("How large circuits are, junk included."),
                    0x3D8BF5, eachCensus(chronicle, [](const Census& census) {
                        return meanOf(census.parts, census.population()).value_or(kUnknown);
                    }));
}

ChartData meanGeneration(const Chronicle& chronicle) {
    return soleLine(chronicle, CensusWords::tr("Mean generation"),
                    CensusWords::tr("How many births lie between the first robugs and the living."), 0xB06BE0,
                    meansOf(chronicle, Measure::Generation));
}

ChartData meanEnergy(const Chronicle& chronicle) {
    return soleLine(chronicle, CensusWords::tr("Mean energy"),
                    CensusWords::tr("What the living have, where the playfield has energy."), 0xE3B410,
                    meansOf(chronicle, Measure::Energy));
}

ChartData meanLifetime(const Chronicle& chronicle) {
    return soleLine(chronicle, CensusWords::tr("Mean lifetime in ticks"),
                    CensusWords::tr("How long those lived that have just died."), 0x22B8D8,
                    meansOf(chronicle, Measure::Lifetime));
}

ChartData meanMeals(const Chronicle& chronicle) {
    return soleLine(chronicle, CensusWords::tr("Mean meals in a lifetime"),
                    CensusWords::tr("How often those ate that have just died."), 0x8DBE2E,
                    meansOf(chronicle, Measure::Meals));
}

ChartData birthsAndDeaths(const Chronicle& chronicle) {
    ChartData chart = censusChart(chronicle, CensusWords::tr("Births and deaths per tick"),
                                  CensusWords::tr("How many are born, and how many starve or are killed."));
    chart.series = {{CensusWords::tr("Births"), 0x1FA98C, rateOf(chronicle, &LifeTotals::births)},
                    {CensusWords::tr("Deaths"), 0xE0527A, rateOf(chronicle, &LifeTotals::deaths)}};
    return chart;
}

}  // namespace robugs

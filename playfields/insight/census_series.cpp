#include "playfields/insight/census_series.h"

#include <QCoreApplication>
#include <algorithm>
#include <unordered_map>

#include "core/chronicle/chronicle.h"
#include "playfields/render/colours.h"
#include "playfields/robug_actions.h"
#include "ui/text.h"

namespace robugs {
namespace {

struct CensusWords {
    Q_DECLARE_TR_FUNCTIONS(CensusWords)
};

constexpr std::size_t kSpeciesCharted = 5;
/// Of those, so many are the commonest now; the rest were the commonest over the whole run.
constexpr std::size_t kLivingSpeciesCharted = 3;
/// Rates are means over about this share of the samples, since a single tick's count is mostly chance.
constexpr std::size_t kSamplesPerRateSpan = 100;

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

/// Their places in the tree, oldest first, so that the legend keeps its order while they overtake each other.
std::vector<std::size_t> commonestFamilies(const Chronicle& chronicle) {
    std::vector<std::size_t> chosen;
    std::unordered_map<Species, std::uint64_t> sums;
    const auto chooseUpTo = [&](std::size_t firstSample, std::size_t most) {
        sums.clear();
        for (std::size_t i = firstSample; i < chronicle.sampleCount(); ++i)
            for (const SpeciesCount& count : chronicle.sample(i).bySpecies) sums[count.species] += count.withKin();
        std::vector<std::pair<std::uint64_t, Species>> ranking;
        for (const auto& [species, sum] : sums)
            if (sum > 0) ranking.emplace_back(sum, species);
        std::ranges::sort(ranking, std::greater());
        for (std::size_t i = 0; i < ranking.size() && chosen.size() < most; ++i) {
            const auto place = chronicle.tree().find(ranking[i].second);
            if (place && std::ranges::count(chosen, *place) == 0) chosen.push_back(*place);
        }
    };
    chooseUpTo(chronicle.sampleCount() * 15 / 16, kLivingSpeciesCharted);
    chooseUpTo(0, kSpeciesCharted);
    std::ranges::sort(chosen);
    return chosen;
}

std::vector<double> rateOf(const Chronicle& chronicle, std::uint64_t LifeTotals::* total) {
    std::vector<double> rates(chronicle.sampleCount());
    const std::size_t span = rates.size() / kSamplesPerRateSpan + 1;
    for (std::size_t i = 1; i < rates.size(); ++i) {
        const Census& now = chronicle.sample(i);
        const Census& before = chronicle.sample(i - std::min(i, span));
        const double ticks = std::max(1.0, static_cast<double>(now.tick - before.tick));
        rates[i] = (static_cast<double>(now.totals.*total) - static_cast<double>(before.totals.*total)) / ticks;
    }
    return rates;
}

}  // namespace

ChartData populationBySpecies(const Chronicle& chronicle) {
    ChartData chart = populationChart(chronicle);
    std::vector<double> others = eachCensus(chronicle, [](const Census& census) { return census.population(); });
    for (const std::size_t place : commonestFamilies(chronicle)) {
        const SpeciesRecord& record = chronicle.tree()[place];
        std::vector<double> counts = eachCensus(chronicle, [species = record.species()](const Census& census) {
            for (const SpeciesCount& count : census.bySpecies)
                if (count.species == species) return count.withKin();
            return 0U;
        });
        std::ranges::transform(others, counts, others.begin(), std::minus());
        chart.series.push_back({toQString(record.name), kinColour(record.hue, record.species()), std::move(counts)});
    }
    if (isEverAboveZero(others)) chart.series.push_back({CensusWords::tr("Others"), 0x8A92A3, std::move(others)});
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

ChartData foodOverTime(const Chronicle& chronicle) {
    ChartData chart = censusChart(chronicle, CensusWords::tr("Food"),
                                  CensusWords::tr("The food that lies on the field at each tick."));
    chart.series.push_back({CensusWords::tr("Food"), Scenery::light().food,
                            eachCensus(chronicle, [](const Census& census) { return census.food; })});
    return chart;
}

ChartData birthsAndDeaths(const Chronicle& chronicle) {
    ChartData chart = censusChart(chronicle, CensusWords::tr("Births and deaths per tick"),
                                  CensusWords::tr("How many are born, and how many starve or are killed."));
    chart.series = {{CensusWords::tr("Births"), 0x1FA98C, rateOf(chronicle, &LifeTotals::births)},
                    {CensusWords::tr("Deaths"), 0xE0527A, rateOf(chronicle, &LifeTotals::deaths)}};
    return chart;
}

}  // namespace robugs

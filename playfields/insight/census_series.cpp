#include "playfields/insight/census_series.h"

#include <QCoreApplication>
#include <algorithm>
#include <numeric>

#include "core/chronicle/chronicle.h"
#include "playfields/render/colours.h"
#include "playfields/robugs/robug_actions.h"
#include "ui/text.h"

namespace robugs {
namespace {

struct CensusWords {
    Q_DECLARE_TR_FUNCTIONS(CensusWords)
};

constexpr std::size_t kFamiliesCharted = 6;
/// A branch is charted by itself only if it has this share of all that ever lived.
constexpr double kLeastBranchShare = 0.02;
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

/// Cuts the tree into a few families of about equal weight. Species come and go too quickly to be charted singly.
class FamilyCut {
public:
    explicit FamilyCut(const Chronicle& chronicle)
        : tree_(chronicle.tree()), weights_(tree_.size()), isHead_(tree_.size()) {
        for (std::size_t i = 0; i < chronicle.sampleCount(); ++i)
            for (const SpeciesCount& count : chronicle.sample(i).bySpecies)
                if (const auto place = tree_.find(count.origin)) weights_[*place] += count.withKin();
        for (std::size_t families = 0; families < kFamiliesCharted; ++families) {
            const auto head = nextHead();
            if (!head) break;
            isHead_[*head] = true;
        }
    }

    /// For each place in the tree, the place of its family's first species, if it is in one.
    std::vector<std::optional<std::size_t>> heads() const {
        std::vector<std::optional<std::size_t>> heads(tree_.size());
        for (std::size_t place = 0; place < heads.size(); ++place) {
            const auto ancestor = tree_.ancestorOf(place);
            heads[place] = isHead_[place] ? place : ancestor ? heads[*ancestor] : std::nullopt;
        }
        return heads;
    }

private:
    /// The weightiest founder that is left, or else the branch that best halves a family.
    std::optional<std::size_t> nextHead() const {
        std::vector<double> branches = weights_;
        for (std::size_t place = tree_.size(); place-- > 0;)
            if (const auto ancestor = tree_.ancestorOf(place); ancestor && !isHead_[place])
                branches[*ancestor] += branches[place];
        const double least = std::reduce(weights_.begin(), weights_.end()) * kLeastBranchShare;
        const auto headOf = heads();
        std::optional<std::size_t> best;
        std::pair<bool, double> bestWorth{false, least};
        for (std::size_t place = 0; place < tree_.size(); ++place) {
            if (isHead_[place] || branches[place] == 0) continue;
            const auto head = headOf[place];
            const std::pair<bool, double> worth{
                !tree_.ancestorOf(place),
                head ? std::min(branches[place], branches[*head] - branches[place]) : branches[place]};
            if (worth <= bestWorth) continue;
            best = place;
            bestWorth = worth;
        }
        return best;
    }

    const FamilyTree& tree_;
    std::vector<double> weights_;
    std::vector<bool> isHead_;
};

/// The hue nearest to `wanted` that can be told from those that are taken. It is then taken too.
int takeDistinctHue(int wanted, std::vector<int>& taken) {
    constexpr int kLeastHueGap = 32;
    for (int step = 0; step < 360; ++step) {
        const int hue = (wanted + 360 + (step % 2 == 0 ? step : -step) / 2) % 360;
        const auto isNear = [hue](int other) { return std::abs((hue - other + 540) % 360 - 180) < kLeastHueGap; };
        if (std::ranges::none_of(taken, isNear)) return taken.emplace_back(hue);
    }
    return wanted;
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
    if (rates.size() > 1) rates[0] = rates[1];
    return rates;
}

}  // namespace

ChartData populationBySpecies(const Chronicle& chronicle) {
    ChartData chart = populationChart(chronicle);
    std::vector<double> others = eachCensus(chronicle, [](const Census& census) { return census.population(); });
    const FamilyTree& tree = chronicle.tree();
    const auto heads = FamilyCut(chronicle).heads();
    std::vector<std::size_t> seriesOfHead(tree.size());
    std::vector<int> hues;
    for (std::size_t place = 0; place < tree.size(); ++place) {
        if (heads[place] && tree.ancestorOf(place)) chart.title = CensusWords::tr("Population by family");
        if (heads[place] != place) continue;
        seriesOfHead[place] = chart.series.size();
        const SpeciesRecord& record = tree[place];
        chart.series.push_back({toQString(record.name), kinColour(takeDistinctHue(record.hue, hues), record.species()),
                                std::vector<double>(others.size())});
    }
    for (std::size_t i = 0; i < others.size(); ++i) {
        for (const SpeciesCount& count : chronicle.sample(i).bySpecies) {
            const auto place = tree.find(count.origin);
            const auto head = place ? heads[*place] : std::nullopt;
            if (!head) continue;
            chart.series[seriesOfHead[*head]].values[i] += count.withKin();
            others[i] -= count.withKin();
        }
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

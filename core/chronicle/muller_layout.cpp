#include "core/chronicle/muller_layout.h"

#include <algorithm>
#include <cmath>

#include "core/base/chance.h"

namespace robugs {
namespace {

using Span = MullerLayout::Span;

/// Thinner than this, a band is no obstacle to its ancestor's name.
constexpr double kHairlineShare = 0.01;

struct Lineage {
    std::size_t place = 0;  ///< in the tree
    /// Where among its ancestor's own robugs it sprouts. It never changes, so that bands do not jump about.
    double sprout = 0;
    std::vector<std::size_t> children;  ///< in order of sprout
    std::size_t ancestor = 0;
    bool isRareKin = false;
};

/// The species that any census lists and their founders, after one that stands for the whole world.
struct Lineages {
    explicit Lineages(const Chronicle& chronicle)
        : byPlace(chronicle.tree().size()), kinByPlace(byPlace.size()), all(1) {
        const FamilyTree& tree = chronicle.tree();
        // Of a long line of ancestors that never had a band's worth of robugs, only the founder is drawn.
        for (std::size_t i = 0; i < chronicle.sampleCount(); ++i) {
            for (const SpeciesCount& count : chronicle.sample(i).bySpecies) {
                const std::size_t place = tree.find(count.origin).value_or(0);
                byPlace[place] = byPlace[tree.rootOf(place)] = 1;
                if (count.own == 0) kinByPlace[place] = 1;
            }
        }
        for (std::size_t place = 0; place < tree.size(); ++place) {
            const auto elder = tree.ancestorOf(place);
            const std::size_t ancestor = elder ? byPlace[*elder] : 0;
            const bool isListed = byPlace[place] != 0;
            byPlace[place] = isListed ? all.size() : ancestor;
            if (!isListed) continue;
            const double sprout = elder ? 0.1 + 0.8 * static_cast<double>(mix(tree.origin(place)) % 1024) / 1024 : 0;
            all[ancestor].children.push_back(all.size());
            all.push_back({place, sprout, {}, ancestor});
            if (kinByPlace[place] == 0) continue;
            all.back().children.push_back(kinByPlace[place] = all.size());
            all.push_back({place, 1, {}, byPlace[place], true});
        }
        for (Lineage& lineage : all)
            std::ranges::stable_sort(lineage.children, {}, [&](std::size_t child) { return all[child].sprout; });
    }

    std::vector<std::size_t> byPlace;
    std::vector<std::size_t> kinByPlace;
    std::vector<Lineage> all;
};

// Each lineage's own share, averaged over the censuses near `middle`; the nearer, the more they count.
std::vector<double> sharesAround(const Chronicle& chronicle, const Lineages& lineages, std::size_t middle,
                                 std::size_t reach) {
    std::vector<double> shares(lineages.all.size());
    reach = std::min({reach, middle, chronicle.sampleCount() - 1 - middle});
    for (std::size_t i = middle - reach; i <= middle + reach; ++i) {
        const Census& census = chronicle.sample(i);
        const auto nearness = static_cast<double>(reach + 1 - (std::max(i, middle) - std::min(i, middle)));
        const double weight =
            nearness / static_cast<double>((reach + 1) * (reach + 1)) / std::max(census.population(), 1U);
        for (const SpeciesCount& count : census.bySpecies) {
            const std::size_t place = chronicle.tree().find(count.origin).value_or(0);
            shares[(count.own != 0 ? lineages.byPlace : lineages.kinByPlace)[place]] += weight * count.withKin();
        }
    }
    return shares;
}

/// Gives each lineage its span in one column, and the thickest part of that which is its own.
void stackColumn(const std::vector<Lineage>& all, const std::vector<double>& own, std::vector<Span>& spans,
                 std::vector<Span>& clear) {
    std::vector<double> total = own;
    for (std::size_t i = all.size(); i-- > 1;) total[all[i].ancestor] += total[i];
    spans[0] = {0, total[0]};
    for (std::size_t i = 0; i < all.size(); ++i) {
        double covered = 0;
        double clearFrom = spans[i].low;
        clear[i] = {};
        const auto clearUpTo = [&](double end) {
            if (end - clearFrom > clear[i].high - clear[i].low) clear[i] = {clearFrom, end};
        };
        for (const std::size_t child : all[i].children) {
            const double low = spans[i].low + own[i] * all[child].sprout + covered;
            spans[child] = {low, low + total[child]};
            covered += total[child];
            if (total[child] < kHairlineShare) continue;
            clearUpTo(low);
            clearFrom = spans[child].high;
        }
        clearUpTo(spans[i].high);
    }
}

}  // namespace

MullerLayout::MullerLayout(const Chronicle& chronicle, std::size_t mostColumns) {
    const std::size_t samples = chronicle.sampleCount();
    if (samples == 0) return;
    const std::size_t stride = (samples - 1) / mostColumns + 1;
    const Lineages lineages(chronicle);
    const std::size_t count = lineages.all.size();
    bands_.resize(count);
    std::vector<Span> spans(count);
    std::vector<Span> clear(count);
    for (std::size_t sample = 0; sample < samples - 1 + stride; sample += stride) {
        const std::size_t middle = std::min(sample, samples - 1);
        const std::size_t column = ticks_.size();
        ticks_.push_back(static_cast<double>(chronicle.sample(middle).tick));
        stackColumn(lineages.all, sharesAround(chronicle, lineages, middle, 2 * (stride - 1)), spans, clear);
        for (std::size_t i = 1; i < count; ++i) {
            Band& band = bands_[i];
            if (band.spans.size() == 1 && band.spans[0].high == band.spans[0].low && spans[i].high == spans[i].low) {
                band.spans.clear();
                band.firstColumn = column;
            }
            band.spans.push_back(spans[i]);
            if (clear[i].high - clear[i].low <= band.clear.high - band.clear.low) continue;
            band.clear = clear[i];
            band.clearColumn = column;
        }
    }
    for (std::size_t i = 1; i < count; ++i) {
        std::vector<Span>& own = bands_[i].spans;
        const auto isThin = [](const Span& span) { return span.high == span.low; };
        while (own.size() > 1 && isThin(own.back()) && isThin(own[own.size() - 2])) own.pop_back();
        bands_[i].record = chronicle.tree().share(lineages.all[i].place);
        bands_[i].isRareKin = lineages.all[i].isRareKin;
    }
    bands_.erase(bands_.begin());
}

const MullerLayout::Band* MullerLayout::bandAt(double tick, double height) const {
    const auto found = std::find_if(bands_.rbegin(), bands_.rend(), [&](const Band& band) {
        const Span span = spanAt(band, tick);
        return span.low <= height && height < span.high;
    });
    return found == bands_.rend() ? nullptr : &*found;
}

const MullerLayout::Band* MullerLayout::find(Origin origin) const {
    const auto found = std::ranges::find(bands_, origin, [](const Band& band) { return band.record->origin(); });
    return found == bands_.end() ? nullptr : &*found;
}

MullerLayout::Span MullerLayout::spanAt(const Band& band, double tick) const {
    const auto first = ticks_.begin() + static_cast<std::ptrdiff_t>(band.firstColumn);
    const auto end = first + std::ssize(band.spans);
    const auto after = std::lower_bound(first, end, tick);
    if (after == end || tick < *first) return {};
    const auto i = static_cast<std::size_t>(after - first);
    if (i == 0) return band.spans[0];
    const double along = (tick - after[-1]) / (*after - after[-1]);
    return {std::lerp(band.spans[i - 1].low, band.spans[i].low, along),
            std::lerp(band.spans[i - 1].high, band.spans[i].high, along)};
}

}  // namespace robugs

#include "core/descent/descent_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/csv.h"

namespace robugs {
namespace {

std::string traitTitles(const TraitSet& traits) {
    std::vector<std::string> titles;
    for (std::size_t i = 0; i < kTraits.size(); ++i)
        if (traits[i]) titles.push_back(say(kTraits[i].title));
    return fmt::to_string(fmt::join(titles, ", "));
}

std::string traitKeys(const TraitSet& traits) {
    std::vector<std::string_view> keys;
    for (std::size_t i = 0; i < kTraits.size(); ++i)
        if (traits[i]) keys.push_back(kTraits[i].key);
    return fmt::to_string(fmt::join(keys, " "));
}

std::string worthFields(const DescentStep& step) {
    constexpr std::array kVerdicts{"same", "unclear", "worse", "better"};
    if (!step.worth) return ",,,,";
    const Worth& worth = *step.worth;
    return fmt::format("{:.3f},{:.3f},{:.2f},{:.2f},{}", worth.parentScore, worth.parentScore + worth.change.mean,
                       worth.percent(), worth.marginPercent(),
                       kVerdicts[static_cast<std::size_t>(worth.change.verdict)]);
}

}  // namespace

std::string traitWords(const DescentStep& step) {
    if (step.isFounder()) return traitTitles(step.gained);
    const std::string gains = step.gained.any() ? say("Gains: {0}.", {traitTitles(step.gained)}) : "";
    const std::string losses = step.lost.any() ? say("Loses: {0}.", {traitTitles(step.lost)}) : "";
    return gains + (gains.empty() || losses.empty() ? "" : " ") + losses;
}

std::string changeWords(const DescentStep& step) {
    if (step.isFounder()) return say("The founder, {0}.", {step.record->name});
    if (step.forgotten == 0) return step.change;
    return say("(Forgotten steps before this one: {0}.) {1}", {std::to_string(step.forgotten), step.change});
}

std::string worthWords(const DescentStep& step) {
    if (step.isSilent) return say("silent");
    if (!step.worth) return {};
    const Worth& worth = *step.worth;
    if (!worth.isClear()) return worth.change.verdict == Difference::Verdict::Same ? say("none") : say("unclear");
    const int decimals = worth.marginPercent() < 1 && std::abs(worth.percent()) < 10 ? 1 : 0;
    return fmt::format("{:+.{}f}% ± {:.{}f}", worth.percent(), decimals, worth.marginPercent(), decimals);
}

std::string tallyWords(std::span<const DescentStep> steps) {
    std::vector<std::string> kinds;
    const auto tally = [&](std::string_view words, const auto& holds) {
        if (const auto count = std::ranges::count_if(steps, holds))
            kinds.push_back(say(words, {std::to_string(count)}));
    };
    const auto isJudged = [](Difference::Verdict verdict) {
        return [verdict](const DescentStep& step) { return step.worth && step.worth->change.verdict == verdict; };
    };
    tally(phrase("{0} helped"), isJudged(Difference::Verdict::Better));
    tally(phrase("{0} harmed"), isJudged(Difference::Verdict::Worse));
    tally(phrase("{0} silent"), &DescentStep::isSilent);
    tally(phrase("{0} with no clear effect"),
          [](const DescentStep& step) { return step.worth && !step.worth->isClear(); });
    tally(phrase("{0} not tried"), &DescentStep::awaitsTrial);
    return fmt::to_string(fmt::join(kinds, ", "));
}

std::string descentCsv(const Descent& descent) {
    std::string csv =
        "step,tick,species,parts,change,silent,traits_gained,traits_lost,parent_score,score,worth,margin,verdict\n";
    for (const DescentStep& step : descent) {
        const SpeciesRecord& record = *step.record;
        csv += fmt::format("{},{},{},{},{},{:d},{},{},{}\n", record.mutations, record.born, csvField(record.name),
                           record.design->partCount(), csvField(step.change), step.isSilent, traitKeys(step.gained),
                           traitKeys(step.lost), worthFields(step));
    }
    return csv;
}

}  // namespace robugs

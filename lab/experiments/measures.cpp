#include "lab/experiments/measures.h"

#include <QCoreApplication>
#include <map>

#include "core/chronicle/census_csv.h"
#include "core/trials/findings.h"
#include "core/world/survey.h"
#include "playfields/robugs/robug_actions.h"
#include "ui/text.h"

namespace robugs {
namespace {

struct MeasureWords {
    Q_DECLARE_TR_FUNCTIONS(MeasureWords)
};

constexpr std::string_view kShareEnding = "/population";

MeasureChoice measureChoiceFor(const std::string& column) {
    const std::map<std::string_view, QString> titles{{"population", MeasureWords::tr("Population")},
                                                     {"food", MeasureWords::tr("Food on the field")},
                                                     {"births", MeasureWords::tr("Births so far")},
                                                     {"deaths", MeasureWords::tr("Deaths so far")},
                                                     {"eaten", MeasureWords::tr("Food eaten so far")},
                                                     {"species", MeasureWords::tr("Species alive")},
                                                     {"mean_parts", MeasureWords::tr("Mean parts")},
                                                     {"killed", MeasureWords::tr("Killed so far")},
                                                     {"starved", MeasureWords::tr("Starved so far")},
                                                     {"out_of_energy", MeasureWords::tr("Out of energy so far")},
                                                     {"mean_generation", MeasureWords::tr("Mean generation")},
                                                     {"mean_lifetime", MeasureWords::tr("Mean lifetime in ticks")},
                                                     {"mean_meals", MeasureWords::tr("Mean meals in a lifetime")},
                                                     {"mean_energy", MeasureWords::tr("Mean energy")},
                                                     {"marks", MeasureWords::tr("Marked cells")}};
    if (const auto found = titles.find(column); found != titles.end()) return {column, found->second};
    if (column == "commonest_count") return {column, MeasureWords::tr("The commonest species"), true};
    if (const auto* type = std::ranges::find(kTypeWords, column); type != kTypeWords.end()) {
        const QString name = RobugActions::nameOf(static_cast<RobugType>(type - kTypeWords.begin()));
        return {column, MeasureWords::tr("%1 robugs").arg(name), true};
    }
    if (const auto* trait = std::ranges::find(kTraits, column, &TraitInfo::key); trait != kTraits.end())
        return {column, MeasureWords::tr("Trait: %1").arg(translated(trait->title)), true};
    return {column, toQString(column), column.ends_with(" family")};
}

}  // namespace

PlottedMeasure PlottedMeasure::fromText(std::string text) {
    if (text.empty()) return {};
    const bool isShare = text.ends_with(kShareEnding);
    if (isShare) text.resize(text.size() - kShareEnding.size());
    return {std::move(text), isShare};
}

std::string PlottedMeasure::text() const {
    return isShare ? column + std::string(kShareEnding) : column;
}

QString PlottedMeasure::title() const {
    const MeasureChoice choice = measureChoiceFor(column);
    if (!choice.countsRobugs) return choice.title;
    return (isShare ? MeasureWords::tr("%1, % of the population") : MeasureWords::tr("%1, number alive"))
        .arg(choice.title);
}

std::vector<MeasureChoice> measuresOf(const Playfield& playfield) {
    std::vector<MeasureChoice> choices;
    for (const std::string& column : fieldsOfCsvLine(CensusCsv(familyTreeOf(playfield)).header()))
        if (column != "tick" && column != "commonest") choices.push_back(measureChoiceFor(column));
    return choices;
}

}  // namespace robugs

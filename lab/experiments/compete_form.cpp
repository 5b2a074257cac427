#include "lab/experiments/compete_form.h"

#include <QComboBox>
#include <QLabel>
#include <numeric>

#include "core/history/field_index.h"
#include "core/trials/competition.h"
#include "core/world/survey.h"
#include "playfields/robugs/robug_actions.h"
#include "ui/controls.h"
#include "ui/text.h"

namespace robugs {

CompeteForm::CompeteForm() : species_{new QComboBox, new QComboBox}, types_{makeFaintLabel({}), makeFaintLabel({})} {
    for (std::size_t side = 0; side < species_.size(); ++side) {
        const QString name = side == 0 ? "first" : "second";
        QComboBox* box = species_[side];
        box->setObjectName(name);
        box->setToolTip(side == 0 ? tr("One species, living or extinct. It gets half of the robugs.")
                                  : tr("The other half. The ancestors of the first species head the list."));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setPlaceholderText(tr("No species"));
        types_[side]->setObjectName(name + "Type");
        types_[side]->setWordWrap(true);
        addControl(side == 0 ? tr("S&pecies") : tr("&Against"), box);
        addControl({}, types_[side]);
    }
    connect(species_[0], &QComboBox::activated, this, [this] { offerSecond(chosen(1)); });
    connect(species_[1], &QComboBox::activated, this, &CompeteForm::showTypes);
    setReplicates({.firstSeed = 1, .seeds = 10, .ticks = 1000, .every = 20});
}

std::optional<std::size_t> CompeteForm::placeOf(std::size_t side) const {
    const QVariant place = species_[side]->currentData();
    return place.isValid() ? std::optional<std::size_t>(place.toULongLong()) : std::nullopt;
}

Origin CompeteForm::chosen(std::size_t side) const {
    const auto place = placeOf(side);
    return place ? tree_.origin(*place) : 0;
}

QString CompeteForm::entryFor(std::size_t place) const {
    const QString name = toQString(tree_[place].name);
    return counts_[place] != 0 ? tr("%1 (%2 alive)").arg(name, groupedNumber(counts_[place])) : name;
}

void CompeteForm::offer(const Frame& frame, Origin first, Origin second) {
    playfield_ = frame.playfield;
    tree_ = familyTreeOf(*playfield_);
    counts_ = withRepeatsJoined(countByOrigin(frame.index->headcount(), playfield_->designs, tree_), tree_);
    order_.resize(tree_.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, std::greater(), [this](std::size_t place) { return counts_[place]; });
    QComboBox& box = *species_[0];
    box.clear();
    for (const std::size_t place : order_) box.addItem(entryFor(place), qulonglong{place});
    const auto wanted = tree_.find(first);
    box.setCurrentIndex(wanted ? box.findData(qulonglong{*wanted}) : 0);
    offerSecond(second);
}

void CompeteForm::offerSecond(Origin wanted) {
    QComboBox& box = *species_[1];
    box.clear();
    if (const auto first = placeOf(0)) {
        std::vector<std::size_t> line;
        for (auto elder = tree_.ancestorOf(*first); elder; elder = tree_.ancestorOf(*elder)) line.push_back(*elder);
        std::ranges::reverse(line);
        for (const std::size_t elder : line) {
            const SpeciesRecord& record = tree_[elder];
            const std::uint64_t steps = tree_[*first].mutations - record.mutations;
            const QString kinship = !record.parentDesign ? tr("its founder")
                                    : steps == 1         ? tr("its parent")
                                                         : tr("%1 steps back").arg(groupedNumber(steps));
            box.addItem(tr("%1 (%2)").arg(toQString(record.name), kinship), qulonglong{elder});
        }
        for (const std::size_t place : order_)
            if (place != *first && !std::ranges::binary_search(line, place))
                box.addItem(entryFor(place), qulonglong{place});
        box.addItem(tr("Its own twin"), qulonglong{*first});
        const auto place = tree_.find(wanted);
        box.setCurrentIndex(place && place != first ? box.findData(qulonglong{*place}) : 0);
    }
    showTypes();
}

void CompeteForm::showTypes() {
    std::vector<Rival> rivals;
    for (std::size_t side = 0; side < types_.size(); ++side) {
        types_[side]->clear();
        if (const auto place = placeOf(side)) rivals.push_back(rivalIn(*playfield_, tree_[*place]));
    }
    for (std::size_t side = 0; side < rivals.size(); ++side) {
        const Rival& rival = rivals[side];
        const QString text = hasTrait(*rival.design, Trait::UsesEnemyRadar) && rival.takesForEnemy(rivals.at(1 - side))
                                 ? tr("Keeps its type, %1, so its enemy radar sees the other species.")
                                 : tr("Keeps its type, %1.");
        types_[side]->setText(text.arg(RobugActions::nameOf(rival.type)));
    }
    Q_EMIT edited();
}

StudyForm::Maker CompeteForm::maker() const {
    const auto first = placeOf(0);
    const auto second = placeOf(1);
    if (!first || !second) throw Error(tr("there is no species yet, so put robugs on the playfield").toStdString());
    checkSize(1);
    return [one = tree_.share(*first), other = tree_.share(*second), home = playfield_,
            plan = replicates()](const Playfield& playfield) {
        return std::make_shared<const Competition>(playfield, std::array{rivalIn(*home, *one), rivalIn(*home, *other)},
                                                   plan);
    };
}

}  // namespace robugs

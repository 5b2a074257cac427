#include "playfields/robugs/robug_selection.h"

#include <algorithm>

#include "playfields/playfield_document.h"
#include "playfields/transport.h"

namespace robugs {
namespace {

/// While more than this many robugs run, the summary is renewed only a few times a second.
constexpr std::size_t kRobugsSummarisedEveryFrame = 20'000;
constexpr int kLateSummaryMilliseconds = 300;

}  // namespace

RobugSelection::RobugSelection(const PlayfieldDocument& document) : document_(document) {
    lateSummary_.setSingleShot(true);
    lateSummary_.setInterval(kLateSummaryMilliseconds);
    connect(&lateSummary_, &QTimer::timeout, this, &RobugSelection::summarise);
    connect(&document, &PlayfieldDocument::frameChanged, this, &RobugSelection::followFrame);
}

void RobugSelection::set(const std::vector<RobugId>& ids) {
    if (ids == ids_) return;
    members_ = IdSet(ids);
    ids_ = members_.inOrder();
    summarise();
    Q_EMIT idsChanged();
}

void RobugSelection::add(std::vector<RobugId> ids) {
    ids.insert(ids.end(), ids_.begin(), ids_.end());
    set(ids);
}

void RobugSelection::toggle(RobugId id) {
    std::vector<RobugId> ids = ids_;
    if (std::erase(ids, id) == 0) ids.push_back(id);
    set(ids);
}

void RobugSelection::selectAll() {
    const std::span<const RobugId> ids = document_.index().ids();
    set({ids.begin(), ids.end()});
}

void RobugSelection::followFrame() {
    if (ids_.empty()) return;
    if (!document_.transport().isRunning() || document_.playfield().robugs.size() <= kRobugsSummarisedEveryFrame)
        summarise();
    else if (!lateSummary_.isActive())
        lateSummary_.start();
}

void RobugSelection::summarise() {
    const Playfield& playfield = document_.playfield();
    summary_ = {};
    const std::span<const RobugId> living = document_.index().ids();
    const std::span<const RobugTraits> traits = document_.index().traits();
    std::size_t eldest = 0;
    for (std::size_t i = 0; i < living.size() && summary_.count < ids_.size(); ++i) {
        if (!contains(living[i])) continue;
        if (summary_.count++ == 0) eldest = i;
        // The robugs themselves are slow to read, and in a mixed crowd are soon not needed.
        const Robug& robug = playfield.robugs[i];
        if (summary_.isOneSpecies && robug.design != playfield.robugs[eldest].design)
            summary_.isOneSpecies =
                playfield.designOf(robug).species() == playfield.designOf(playfield.robugs[eldest]).species();
        summary_.areAllProtected = summary_.areAllProtected && robug.isProtected;
        summary_.isOneType &= traits[i].type == traits[eldest].type;
        if (living[i] < living[eldest]) eldest = i;
    }
    if (summary_.count > 0) {
        summary_.eldest = playfield.robugs[eldest];
        summary_.eldestDesign = playfield.designs[summary_.eldest.design];
    } else {
        clear();
    }
    Q_EMIT summaryChanged();
}

}  // namespace robugs

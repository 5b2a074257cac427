#include "playfields/robug_selection.h"

#include <algorithm>

#include "playfields/playfield_document.h"

namespace robugs {
namespace {

/// A table of ids is worth having while at least one in this many is selected.
constexpr RobugId kSparsestIdTable = 128;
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

bool RobugSelection::contains(RobugId id) const {
    if (ids_.empty() || id < ids_.front() || id > ids_.back()) return false;
    return isSelected_.empty() ? std::binary_search(ids_.begin(), ids_.end(), id) : isSelected_[id - ids_.front()];
}

void RobugSelection::set(std::vector<RobugId> ids) {
    if (ids == ids_) return;
    isSelected_.clear();
    const auto [lowest, highest] = ids.empty() ? std::ranges::minmax_result<RobugId>{} : std::ranges::minmax(ids);
    if (!ids.empty() && (highest - lowest) / kSparsestIdTable < ids.size()) {
        // Reading the table back is much quicker than sorting a million ids.
        isSelected_.resize(highest - lowest + 1);
        for (const RobugId id : ids) isSelected_[id - lowest] = true;
        ids.clear();
        for (std::size_t i = 0; i < isSelected_.size(); ++i)
            if (isSelected_[i]) ids.push_back(lowest + i);
    } else {
        std::sort(ids.begin(), ids.end());
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    }
    ids_ = std::move(ids);
    summarise();
    Q_EMIT idsChanged();
}

void RobugSelection::add(std::vector<RobugId> ids) {
    ids.insert(ids.end(), ids_.begin(), ids_.end());
    set(std::move(ids));
}

void RobugSelection::toggle(RobugId id) {
    std::vector<RobugId> ids = ids_;
    if (std::erase(ids, id) == 0) ids.push_back(id);
    set(std::move(ids));
}

void RobugSelection::selectAll() {
    std::vector<RobugId> ids;
    ids.reserve(document_.playfield().robugs.size());
    for (const Robug& robug : document_.playfield().robugs) ids.push_back(robug.id);
    set(std::move(ids));
}

void RobugSelection::followFrame() {
    if (ids_.empty()) return;
    if (!document_.isRunning() || document_.playfield().robugs.size() <= kRobugsSummarisedEveryFrame)
        summarise();
    else if (!lateSummary_.isActive())
        lateSummary_.start();
}

void RobugSelection::summarise() {
    const Playfield& playfield = document_.playfield();
    summary_ = {};
    const Robug* eldest = nullptr;
    for (const Robug& robug : playfield.robugs) {
        if (summary_.count == ids_.size()) break;
        if (!contains(robug.id)) continue;
        if (eldest == nullptr) eldest = &robug;
        ++summary_.count;
        if (summary_.isOneSpecies && robug.design != eldest->design)
            summary_.isOneSpecies = playfield.designOf(robug).species() == playfield.designOf(*eldest).species();
        summary_.isOneType &= robug.type == eldest->type;
        summary_.areAllProtected &= robug.isProtected;
        if (robug.id < eldest->id) eldest = &robug;
    }
    if (eldest != nullptr) {
        summary_.eldest = *eldest;
        summary_.eldestDesign = playfield.designs[eldest->design];
    } else {
        clear();
    }
    Q_EMIT summaryChanged();
}

}  // namespace robugs

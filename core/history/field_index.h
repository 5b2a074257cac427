#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/history/place_list.h"
#include "core/world/playfield.h"

namespace robugs {

/// All that a robug's colour from afar may depend on. A view of a whole world reads every robug's, so keep it small.
struct RobugTraits {
    RobugType type = RobugType::Social;
};

constexpr RobugTraits traitsOf(const Robug& robug) {
    return {robug.type};
}

/// What views ask of a snapshot in every frame, in compact lists, since merely reading a million robugs takes as long
/// as a frame may. Each list is in the order of the playfield's own.
class FieldIndex {
public:
    /// The playfield must outlive it, unchanged.
    explicit FieldIndex(const Playfield& playfield);
    /// Keeps the playfield alive.
    explicit FieldIndex(std::shared_ptr<const Playfield> playfield);

    const Playfield& playfield() const { return playfield_; }
    /// Null unless it keeps the playfield alive.
    const std::shared_ptr<const Playfield>& sharedPlayfield() const { return keptAlive_; }
    /// Unlike its address, no index of another snapshot ever has the same.
    std::uint64_t serial() const { return serial_; }
    const PlaceList& robugPlaces() const { return robugPlaces_; }
    const PlaceList& missilePlaces() const { return missilePlaces_; }
    std::span<const RobugId> ids() const { return ids_; }
    std::span<const RobugTraits> traits() const { return traits_; }
    /// As headcountOf has it, without reading a robug.
    Headcount headcount() const;

    /// These two answer as Playfield's do.
    const Robug* findRobug(RobugId id) const;
    const Robug* robugAt(Point cell) const;

    /// These two visit in order. The region may reach off the map.
    template <class Visit>
    void forEachRobug(Rect region, const Visit& visit) const {
        for (const Robug* robug : fetch(playfield_.robugs, robugPlaces_, region)) visit(*robug);
    }
    template <class Visit>
    void forEachMissile(Rect region, const Visit& visit) const {
        for (const Missile* missile : fetch(playfield_.missiles, missilePlaces_, region)) visit(*missile);
    }

private:
    /// They lie far apart in memory, so all are asked for before any is needed.
    template <class Thing>
    static std::vector<const Thing*> fetch(const std::vector<Thing>& things, const PlaceList& places, Rect region) {
        std::vector<const Thing*> inside;
        places.forEachInside(region, [&](std::size_t i) { __builtin_prefetch(inside.emplace_back(&things[i])); });
        return inside;
    }

    const Playfield& playfield_;
    std::shared_ptr<const Playfield> keptAlive_;
    std::uint64_t serial_;
    PlaceList robugPlaces_;
    PlaceList missilePlaces_;
    std::vector<RobugId> ids_;
    std::vector<RobugTraits> traits_;
    Headcount headcount_;  // but for the food
};

}  // namespace robugs

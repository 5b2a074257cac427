#include "core/history/snapshots.h"

#include <algorithm>
#include <mutex>

#include "core/world/plain_fields.h"
#include "core/world/world.h"

namespace robugs {

struct SnapshotPool::Spare {
    std::unique_ptr<Playfield> exchange(std::unique_ptr<Playfield> other) {
        const std::scoped_lock lock(mutex);
        playfield.swap(other);
        return other;
    }

    std::mutex mutex;
    std::unique_ptr<Playfield> playfield;
};

SnapshotPool::SnapshotPool() : spare_(std::make_shared<Spare>()) {}

PlayfieldPtr SnapshotPool::take(const World& world) {
    std::unique_ptr<Playfield> playfield = spare_->exchange(nullptr);
    if (!playfield) playfield = std::make_unique<Playfield>();
    world.snapshotInto(*playfield);
    return {playfield.release(),
            [spare = spare_](Playfield* used) { spare->exchange(std::unique_ptr<Playfield>(used)); }};
}

bool sameContent(const Playfield& a, const Playfield& b) {
    if (!sameButForMapAndRobugs(a, b) || a.robugs.size() != b.robugs.size() || a.map != b.map) return false;
    const auto [x, y] = std::ranges::mismatch(a.robugs, b.robugs);
    return x == a.robugs.end() || (x->id != y->id && robugChanges(a.robugs, b.robugs).gone.empty());
}

bool sameButForMapAndRobugs(const Playfield& a, const Playfield& b) {
    return plainFields(a) == plainFields(b) && a.missiles == b.missiles && a.designs == b.designs;
}

RobugChanges robugChanges(const std::vector<Robug>& before, const std::vector<Robug>& after) {
    // An edit disturbs the order in few places, so only those are sorted.
    using Disturbed = std::vector<std::pair<RobugId, const Robug*>>;
    Disturbed were;
    Disturbed are;
    for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        if (i < before.size() && i < after.size() && before[i] == after[i]) continue;
        if (i < before.size()) were.emplace_back(before[i].id, &before[i]);
        if (i < after.size()) are.emplace_back(after[i].id, &after[i]);
    }
    std::ranges::sort(were);
    std::ranges::sort(are);
    const auto missingFrom = [](const Disturbed& others, const Disturbed& these) {
        std::vector<const Robug*> missing;
        auto other = others.begin();
        for (const auto& [id, robug] : these) {
            while (other != others.end() && other->first < id) ++other;
            if (other == others.end() || *other->second != *robug) missing.push_back(robug);
        }
        return missing;
    };
    return {missingFrom(are, were), missingFrom(were, are)};
}

}  // namespace robugs

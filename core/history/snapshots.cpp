#include "core/history/snapshots.h"

#include <algorithm>
#include <mutex>
#include <tuple>

#include "core/world/world.h"

namespace robugs {
namespace {

bool sameRobugsInAnyOrder(const std::vector<Robug>& a, const std::vector<Robug>& b) {
    if (a.size() != b.size()) return false;
    // An edit disturbs the order in few places, so only those are sorted.
    std::vector<const Robug*> restOfA;
    std::vector<const Robug*> restOfB;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (a[i] == b[i]) continue;
        if (a[i].id == b[i].id) return false;
        restOfA.push_back(&a[i]);
        restOfB.push_back(&b[i]);
    }
    const auto byId = [](const Robug* x, const Robug* y) { return x->id < y->id; };
    std::sort(restOfA.begin(), restOfA.end(), byId);
    std::sort(restOfB.begin(), restOfB.end(), byId);
    return std::equal(restOfA.begin(), restOfA.end(), restOfB.begin(),
                      [](const Robug* x, const Robug* y) { return *x == *y; });
}

}  // namespace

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
    const auto allButLists = [](const Playfield& p) {
        return std::tie(p.tick, p.nextId, p.seed, p.name, p.about, p.rules, p.map, p.missiles);
    };
    const auto sameDesign = [](const KeyedDesign& x, const KeyedDesign& y) {
        return x.key == y.key && x.design == y.design;
    };
    return allButLists(a) == allButLists(b) &&
           std::equal(a.designs.begin(), a.designs.end(), b.designs.begin(), b.designs.end(), sameDesign) &&
           sameRobugsInAnyOrder(a.robugs, b.robugs);
}

}  // namespace robugs

#pragma once

#include <memory>
#include <vector>

#include "core/history/frame.h"

namespace robugs {

/// Takes snapshots into the storage of one that nobody holds any more, since filling fresh pages of memory takes
/// longer than copying a million robugs. The snapshots may be dropped on any thread, and may outlive the pool.
class SnapshotPool {
public:
    SnapshotPool();

    PlayfieldPtr take(const World& world);

private:
    struct Spare;
    std::shared_ptr<Spare> spare_;
};

/// Whether two snapshots hold the same, whatever the order of their robugs. Quick when they differ in tick or map.
/// Their chronicles are not compared, since no edit changes one.
bool sameContent(const Playfield& a, const Playfield& b);

/// Whether all but the maps and the robugs is the same.
bool sameButForMapAndRobugs(const Playfield& a, const Playfield& b);

/// How two lists of robugs differ, whatever their order. A robug that changed is in both. Each is in order of id.
struct RobugChanges {
    std::vector<const Robug*> gone;
    std::vector<const Robug*> come;
};
RobugChanges robugChanges(const std::vector<Robug>& before, const std::vector<Robug>& after);

}  // namespace robugs

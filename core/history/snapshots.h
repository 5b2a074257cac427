#pragma once

#include <memory>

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
bool sameContent(const Playfield& a, const Playfield& b);

}  // namespace robugs

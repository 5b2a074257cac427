#include "core/host/parallel.h"
#include "core/world/held.h"
#include "core/world/world.h"

namespace robugs {

// Apart from the rest of World, so that only a program that asks for threads needs them.
void World::setThreads(int threads) {
    state_->threads = threadCount(threads);
    state_->inParallel = inParallel;
}

}  // namespace robugs

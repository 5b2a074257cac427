#include "core/host/parallel.h"
#include "tests/support/catch.h"
#include "tests/support/no_threads.h"

namespace robugs::test {

TEST_CASE("Threads that cannot be started are counted out, and end nothing") {
    CHECK(startableThreads(3) == 3);
#ifndef _WIN32
    const NoMoreThreads limit;
    CHECK(startableThreads(3) == 0);
#endif
}

}  // namespace robugs::test

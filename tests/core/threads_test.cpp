#include <pthread.h>

#include "core/host/parallel.h"
#include "tests/support/catch.h"

namespace robugs::test {

TEST_CASE("Threads that cannot be started are counted out, and end nothing") {
    CHECK(startableThreads(3) == 3);

    pthread_attr_t usual;
    pthread_attr_t greedy;
    REQUIRE(pthread_getattr_default_np(&usual) == 0);
    pthread_attr_init(&greedy);
    pthread_attr_setstacksize(&greedy, std::size_t{1} << 60);
    REQUIRE(pthread_setattr_default_np(&greedy) == 0);
    CHECK(startableThreads(3) == 0);
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&greedy);
    pthread_attr_destroy(&usual);
}

}  // namespace robugs::test

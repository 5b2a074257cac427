#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.h"

namespace robugs::test {

int runTests(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}

}  // namespace robugs::test

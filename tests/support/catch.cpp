#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.h"

#include <cstdlib>
#include <iostream>

namespace robugs::test {
namespace {

constexpr int kSkippedStatus = 77;

// Catch2 2 knows nothing of skipping.
std::string& skippedTests() {
    static std::string lines;
    return lines;
}

}  // namespace

void skip(const std::string& reason) {
    skippedTests() += "SKIPPED \"" + Catch::getResultCapture().getCurrentTestName() + "\": " + reason + '\n';
}

void skipForWantOf(const std::string& program) {
    if (std::getenv("ROBUGS_REQUIRE_PROGRAMS") != nullptr) FAIL(program << " is required, and is not installed");
    skip(program + " is not installed");
}

int runTests(int argc, char** argv) {
    const bool hasFailed = Catch::Session().run(argc, argv) != 0;
    std::cout << skippedTests();
    if (hasFailed) return EXIT_FAILURE;
    return skippedTests().empty() ? EXIT_SUCCESS : kSkippedStatus;
}

}  // namespace robugs::test

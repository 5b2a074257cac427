#pragma once

// Catch2 2 and 3 behind one header.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_session.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <catch2/interfaces/catch_interfaces_capture.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#define ROBUGS_CATCH_CONTAINS Catch::Matchers::ContainsSubstring
#else
#include <catch2/catch.hpp>
#define ROBUGS_CATCH_CONTAINS Catch::Matchers::Contains
#endif

#include <string>

namespace robugs::test {

/// For CHECK_THAT and CHECK_THROWS_WITH.
inline auto containing(const std::string& text) {
    return ROBUGS_CATCH_CONTAINS(text);
}

/// Notes that the test cannot go on, for a reason that is nobody's fault. Tag it as tests/CMakeLists.txt says.
void skip(const std::string& reason);
/// The same for a program that can be installed; but with ROBUGS_REQUIRE_PROGRAMS set, as in CI, the test fails.
void skipForWantOf(const std::string& program);

/// Runs the tests that the command line chooses. The status is 1 if any failed, or else 77 if any was skipped.
int runTests(int argc, char** argv);

}  // namespace robugs::test

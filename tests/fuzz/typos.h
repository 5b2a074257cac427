#pragma once

#include <random>
#include <string>

namespace robugs::test {

/// Changes one word, number or line. Unlike a change of bytes, that mostly leaves the syntax whole, and so reaches the
/// checks behind it.
std::string withTypo(std::string text, std::mt19937& dice);

}  // namespace robugs::test

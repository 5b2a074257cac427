#pragma once

#include <string>
#include <string_view>

namespace robugs {

/// Users' text as one field of a CSV file, which no spreadsheet will run as a formula.
std::string csvField(std::string_view text);

}  // namespace robugs

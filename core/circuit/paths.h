#pragma once

#include <string>
#include <string_view>

namespace robugs {

inline constexpr std::string_view kOrderKeyJoint = "--";

/// A path turned inside out: "outer/inner/part" gives "part--inner--outer". Parts take their turns in byte order of
/// these. A key is itself a valid name, so a part that leaves a chip can always be given one that keeps its turn.
std::string orderKey(std::string_view path);

}  // namespace robugs

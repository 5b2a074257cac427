#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace robugs::test {

enum class Reception : std::uint8_t {
    Refused,
    Accepted,
    AcceptedButHuge,  ///< within the limits, but too slow to be worth varying further
};

/// One of the readers of users' files, with all that must hold of what it accepts.
struct Reader {
    std::string_view name;
    /// Whatever loads is saved, loaded again and stepped. Throws if that fails or differs.
    Reception (*check)(const std::string& bytes);
    /// Good inputs to start from.
    std::vector<std::string> (*samples)();
};

std::span<const Reader> readers();

}  // namespace robugs::test

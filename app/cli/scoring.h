#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "app/cli/arguments.h"
#include "core/world/aim.h"

namespace robugs::cli {

/// The flags that say how a design is scored, which `breed` and `knockout` share.
class Scoring {
public:
    void declare(Arguments& arguments);
    /// Throws UsageError.
    Goal goal() const;
    std::uint64_t ticks() const { return ticks_.value_or(0); }
    int seeds() const;

private:
    std::string goal_;
    std::optional<std::uint64_t> ticks_;
    std::optional<std::uint64_t> seeds_;
};

/// A whole score has no decimal point.
nlohmann::ordered_json scoreJson(double score);

}  // namespace robugs::cli

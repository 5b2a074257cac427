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
    void declare(Arguments& arguments, Arguments::Need need = Arguments::Need::Required);
    bool isGiven() const { return !goal_.empty() || ticks_ || seeds_; }
    /// These throw UsageError.
    Goal goal() const;
    std::uint64_t ticks() const;
    int seeds() const;

private:
    std::string goal_;
    std::optional<std::uint64_t> ticks_;
    std::optional<std::uint64_t> seeds_;
};

/// A whole score has no decimal point.
nlohmann::ordered_json scoreJson(double score);

}  // namespace robugs::cli

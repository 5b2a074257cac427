#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/design.h"
#include "core/rules/robug.h"

namespace robugs {

struct KeyedDesign {
    std::string key;  ///< spelled like a part's name; no two alike in one playfield
    DesignPtr design;
    /// Made by mutation rather than by a person, so a running world drops it once nobody has it.
    bool isMutant = false;
    std::string chassis;  ///< the key of one of the arena's, or empty

    /// Compares designs by address.
    friend bool operator==(const KeyedDesign&, const KeyedDesign&) = default;
};

std::optional<DesignIndex> findDesign(const std::vector<KeyedDesign>& designs, std::string_view key);

/// A key that no design has yet: `wanted`, or it with a number.
std::string unusedKey(const std::vector<KeyedDesign>& designs, std::string_view wanted);

}  // namespace robugs

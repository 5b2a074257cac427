#include "core/rules/keyed_design.h"

#include <algorithm>
#include <unordered_set>

namespace robugs {

std::optional<DesignIndex> findDesign(const std::vector<KeyedDesign>& designs, std::string_view key) {
    const auto found = std::ranges::find(designs, key, &KeyedDesign::key);
    if (found == designs.end()) return std::nullopt;
    return static_cast<DesignIndex>(found - designs.begin());
}

std::string unusedKey(const std::vector<KeyedDesign>& designs, std::string_view wanted) {
    std::unordered_set<std::string_view> taken;
    for (const KeyedDesign& design : designs)
        if (design.key.starts_with(wanted)) taken.insert(design.key);
    std::string key(wanted);
    for (int number = 2; taken.contains(key); ++number) key = std::string(wanted) + "-" + std::to_string(number);
    return key;
}

}  // namespace robugs

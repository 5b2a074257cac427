#pragma once

#include <string_view>

#include "core/circuit/circuit.h"

namespace robugs {

/// Whether a part has no label, and only the name that the editor gave it, such as "and2".
inline bool hasAutomaticName(std::string_view name, const Part& part) {
    const std::string_view stem = part.kind == PartKind::Chip ? part.chip : info(part.kind).word;
    return part.label.empty() && name.starts_with(stem) &&
           name.find_first_not_of("0123456789", stem.size()) == std::string_view::npos;
}

}  // namespace robugs

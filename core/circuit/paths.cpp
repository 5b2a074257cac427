#include "core/circuit/paths.h"

#include <tuple>

#include "core/circuit/netlist.h"

namespace robugs {

std::string orderKey(std::string_view path) {
    std::string key;
    for (std::size_t slash = path.rfind('/'); slash != std::string_view::npos; slash = path.rfind('/')) {
        key.append(path.substr(slash + 1)).append(kOrderKeyJoint);
        path = path.substr(0, slash);
    }
    return key.append(path);
}

bool comesBefore(std::string_view path, std::string_view other) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    const std::string_view otherName = other.substr(other.rfind('/') + 1);
    if (!name.starts_with(otherName) && !otherName.starts_with(name)) return name < otherName;
    // Of two with one key, the one in more chips has the shorter path, and comes second.
    return std::tuple(orderKey(path), other.size(), path) < std::tuple(orderKey(other), path.size(), other);
}

}  // namespace robugs

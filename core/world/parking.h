#pragma once

#include <string>

namespace robugs {

/// How the keys begin under which a design's old circuits wait for their missiles to land. The key is all that tells
/// them from the user's own designs, even after the playfield is saved and reopened.
inline std::string parkingKey(const std::string& key) {
    return key + "--in-flight";
}

}  // namespace robugs

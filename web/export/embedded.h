#pragma once

#include <string_view>

// embed.cmake writes these. Both are empty in a build that has no WebAssembly.

namespace robugs::web {

/// With blanks such as %%title%%.
extern const std::string_view kBlankPage;
/// Compressed with gzip.
extern const std::string_view kModule;

}  // namespace robugs::web

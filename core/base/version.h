#pragma once

namespace robugs {

/// The program's version, such as "1.2.0". File formats have versions of their own.
const char* version();

}  // namespace robugs

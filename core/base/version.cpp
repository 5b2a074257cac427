#include "core/base/version.h"

namespace robugs {

const char* version() {
    return ROBUGS_VERSION;
}

}  // namespace robugs

#pragma once

#include <string>

namespace robugs::files {

/// A file's bytes as UTF-8 with LF line ends and no byte order mark. Throws FileError if they are not text.
std::string decodeText(std::string bytes, const std::string& fileName);

}  // namespace robugs::files

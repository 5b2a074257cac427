#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/formats/encoding.h"

namespace robugs {

/// All the bytes of a file. Throws FileError if it cannot be read or is larger than kMaxFileBytes.
std::string readFile(const std::filesystem::path& path);

/// The one way to save: to a temporary file beside the target, every write checked, synced, then renamed.
/// It follows a symbolic link, and keeps the old file's other names, owners, permissions and extended attributes,
/// copying in place of the rename where it must. A device or a pipe is only written to. On failure it throws
/// FileError, and the old file is as it was, unless such a copy broke off: then the message says where the whole is.
void saveFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace robugs

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace robugs {

inline constexpr std::size_t kMaxFileBytes = std::size_t{512} << 20;

}  // namespace robugs

namespace robugs::files {

/// Throws FileError if `bytes` is more than kMaxFileBytes.
void checkFileSize(std::uintmax_t bytes, const std::string& fileName);

/// A file's bytes as UTF-8 with LF line ends and no byte order mark. Throws FileError if they are not text.
std::string decodeText(std::string bytes, const std::string& fileName);

/// Its two halves, for a format whose comments may hold any bytes.
std::string uncheckedText(std::string bytes, const std::string& fileName);
void requireUtf8(std::string_view text, const std::string& fileName, std::size_t firstLine);

}  // namespace robugs::files

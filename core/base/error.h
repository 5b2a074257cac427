#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace robugs {

/// A refusal that can be shown to the user as it is. Whatever throws one has changed nothing.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file that cannot be read, understood or written. what() is "file:line: cause".
class FileError : public Error {
public:
    /// `line` counts from 1; 0 is the file as a whole.
    FileError(const std::string& file, std::size_t line, const std::string& cause)
        : Error((line != 0 ? file + ':' + std::to_string(line) : file) + ": " + cause), line_(line), cause_(cause) {}

    std::size_t line() const { return line_; }
    const char* cause() const { return cause_.what(); }

private:
    std::size_t line_;
    std::runtime_error cause_;  // unlike a string, it copies without throwing
};

}  // namespace robugs

#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>

// The calls that standard C++ lacks. Each system has them in a file of its own.

namespace robugs::system {

/// Null on failure, with errno set.
std::FILE* openToRead(const std::filesystem::path& path);
/// Creates a file that must not exist yet, for writing. Null on failure, with errno set.
std::FILE* createNewFile(const std::filesystem::path& path);
/// Opens a device or a pipe for writing. Null on failure, with errno set.
std::FILE* openDevice(const std::filesystem::path& path);
/// The number in a name such as /dev/fd/1, which stands for something that this program has open.
std::optional<int> descriptorNamed(const std::filesystem::path& path);
/// Writes on from wherever that has got to. Null on failure, with errno set.
std::FILE* openDescriptor(int descriptor);
/// Waits until what was flushed is on the disk. False on failure, with errno set.
bool syncFile(std::FILE* file);
/// Renames over any old file in one step, and makes that last where the system can. False on failure, with errno set.
bool replaceFile(const std::filesystem::path& source, const std::filesystem::path& target);
/// If not, errno is set.
bool isWritable(const std::filesystem::path& path);
/// Whether a file is in a sticky folder, where only its owner may replace it, and is someone else's.
bool isKeptByStickyFolder(const std::filesystem::path& path);

/// Gives `file` the owner, group, permissions and extended attributes of `original`. False if one would be lost.
/// On Windows it is the access list, and a link is lost too.
bool copyAttributes(const std::filesystem::path& original, std::FILE* file);

enum class Overwriting : std::uint8_t { Done, NotBegun, HalfDone };
/// Copies the bytes of `source` into the file `target` itself, having first reserved the room. Failure sets errno.
Overwriting overwrite(const std::filesystem::path& source, const std::filesystem::path& target);

bool isTerminal(std::FILE* stream);

/// From now on a write past the limit on file sizes fails, and does not end the program, and the standard streams
/// take UTF-8 as it is.
void prepareProgram();

/// Puts the calling thread behind the program's others, where the system can do that for just one thread.
void lowerThreadPriority();

/// While it lives, Ctrl-C, a polite kill and a hang-up only raise a flag and end any wait for a pipe, and a write to a
/// closed pipe only fails. There may be one at a time.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    static bool isRaised();
};

}  // namespace robugs::system

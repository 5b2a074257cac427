#ifndef _WIN32

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>

#include "core/base/error.h"
#include "core/files/disk.h"
#include "core/files/paths.h"
#include "core/files/pending_file.h"
#include "tests/support/catch.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/folders.h"

namespace robugs::test {

namespace fs = std::filesystem;

namespace {

/// Why a save fails on a disk that has room for only 1000 bytes of it.
std::string failureOnFullDisk(const fs::path& path, const std::string& bytes) {
    const FileSizeLimit limit(1000);
    try {
        saveFile(path, bytes);
    } catch (const FileError& error) {
        return error.what();
    }
    return "saved";
}

std::string objectionTo(const fs::path& path) {
    try {
        PendingFile::check(path);
    } catch (const FileError& error) {
        return error.what();
    }
    return "none";
}

std::pair<uid_t, gid_t> ownersOf(const fs::path& path) {
    struct stat facts{};
    REQUIRE(stat(path.c_str(), &facts) == 0);
    return {facts.st_uid, facts.st_gid};
}

}  // namespace

TEST_CASE("A full disk leaves the old file under all its names, and no temporary one", "[files][disk]") {
    const ScratchFolder folder;
    saveFile(folder / "old.pf", "precious");
    const bool isLinked = GENERATE(false, true);
    if (isLinked) fs::create_hard_link(folder / "old.pf", folder / "other.pf");
    for (const std::size_t size : {1001, 1'000'000})
        CHECK_THAT(failureOnFullDisk(folder / "old.pf", std::string(size, 'x')),
                   containing("old.pf") && containing("too large"));
    CHECK(readFile(folder / "old.pf") == "precious");
    CHECK(folder.entryCount() == (isLinked ? 2 : 1));
}

TEST_CASE("A save keeps the old file's permissions", "[files][disk]") {
    const ScratchFolder folder;
    saveFile(folder / "a.pf", "old");
    for (const auto permissions : {fs::perms{0600}, fs::perms{0666}, fs::perms{0750}}) {
        fs::permissions(folder / "a.pf", permissions);
        saveFile(folder / "a.pf", "new");
        CHECK(fs::status(folder / "a.pf").permissions() == permissions);
    }
}

TEST_CASE("A save follows a symbolic link, even to a file that is not there yet", "[files][disk]") {
    const ScratchFolder folder;
    fs::create_directory(folder / "inner");
    fs::create_symlink("inner/real.pf", folder / "link.pf");
    for (const std::string bytes : {"first", "second"}) {
        saveFile(folder / "link.pf", bytes);
        CHECK(fs::is_symlink(folder / "link.pf"));
        CHECK(readFile(folder / "inner/real.pf") == bytes);
    }
}

TEST_CASE("A save keeps the owner, the group and extended attributes", "[files][disk]") {
    const ScratchFolder folder;
    const fs::path path = folder / "a.pf";
    saveFile(path, "old");
    // As far as this user and this file system can have them.
    const bool isTagged = setxattr(path.c_str(), "user.tag", "red", 3, 0) == 0;
    const auto owners = chown(path.c_str(), 12345, 23456) == 0 ? std::pair<uid_t, gid_t>(12345, 23456) : ownersOf(path);
    saveFile(path, "new");
    CHECK(ownersOf(path) == owners);
    std::array<char, 8> tag{};
    getxattr(path.c_str(), "user.tag", tag.data(), tag.size());
    CHECK(std::string(tag.data()) == (isTagged ? "red" : ""));
}

TEST_CASE("A pipe, or a file that the program has open, is written to and not replaced", "[files][disk]") {
    const ScratchFolder folder;
    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK(objectionTo(folder / "pipe") == "none");
    const int reader = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    saveFile(folder / "pipe", "rows");
    std::array<char, 8> heard{};
    CHECK(read(reader, heard.data(), heard.size()) == 4);
    close(reader);
    CHECK(fs::is_fifo(folder / "pipe"));

    const int log = open((folder / "log").c_str(), O_WRONLY | O_CREAT, 0600);
    fs::create_symlink("/dev/fd/" + std::to_string(log), folder / "stdout");
    CHECK(write(log, "<", 1) == 1);
    saveFile(folder / "stdout", "rows");
    CHECK(write(log, ">", 1) == 1);
    close(log);
    CHECK(readFile(folder / "log") == "<rows>");
    CHECK_THAT(objectionTo(folder / "stdout"), containing("cannot be saved"));
}

TEST_CASE("What would stop a save is found beforehand", "[files][disk]") {
    const ScratchFolder folder;
    fs::create_symlink("gone/a.pf", folder / "dangling");
    fs::create_symlink("a.pf", folder / "waiting");
    fs::create_symlink("loop", folder / "loop");
    CHECK(objectionTo(folder / "waiting") == "none");
    CHECK(objectionTo(folder / std::string(255, 'n')) == "none");
    CHECK_THAT(objectionTo(folder / std::string(256, 'n')), containing("too long"));
    CHECK_THAT(objectionTo(folder / "dangling"), containing("dangling: cannot be saved: it is a link into a folder"));
    CHECK_THAT(objectionTo(folder / "loop"), containing("loop: cannot be saved"));
    CHECK_THAT(objectionTo(folder.path()), containing("it is a folder"));
    CHECK(folder.entryCount() == 3);

    saveFile(folder / "a.pf", "root's");
    fs::permissions(folder / "a.pf", fs::perms{0666});
    fs::permissions(folder.path(), fs::perms{01777});
    CHECK(objectionTo(folder / "a.pf") == "none");
    if (seteuid(12345) != 0) return;  // only root can play a second user
    const std::string objection = objectionTo(folder / "a.pf");
    REQUIRE(seteuid(0) == 0);
    CHECK_THAT(objection, containing("someone else's"));
}

TEST_CASE("A name with .. after a link means the same file when it is made plain", "[files][disk]") {
    const ScratchFolder folder;
    fs::create_directories(folder / "far/inner");
    fs::create_directory_symlink("far/inner", folder / "link");
    CHECK(plainPath(folder / "link/.././bug.rb") == fs::canonical(folder / "far") / "bug.rb");
    CHECK(plainPath(folder / "link/bug.rb") == folder / "link/bug.rb");
    saveFile(folder / "link/../bug.rb", "new");
    CHECK(readFile(folder / "far/bug.rb") == "new");
}

}  // namespace robugs::test

#endif

#include "core/files/disk.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>

#include "core/base/error.h"
#include "core/files/paths.h"
#include "core/files/pending_file.h"
#include "tests/support/catch.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/folders.h"

namespace robugs::test {

namespace {

namespace fs = std::filesystem;

std::ptrdiff_t entriesIn(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), fs::directory_iterator());
}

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

TEST_CASE("A save replaces all of a file and leaves nothing else behind", "[files][disk]") {
    const ScratchFolder folder;
    const fs::path path = folder / (std::string(250, 'n') + ".pf");  // no room left for a longer temporary name
    for (const std::string& bytes : {std::string(300'000, 'x'), std::string("a\0\r\n", 4), std::string()}) {
        saveFile(path, bytes);
        CHECK(readFile(path) == bytes);
        CHECK(entriesIn(folder.path()) == 1);
    }
}

TEST_CASE("A failed save says why, and leaves the old file and no temporary one", "[files][disk]") {
    const ScratchFolder folder;
    saveFile(folder / "old.pf", "precious");
    fs::create_directory(folder / "inner");

    for (const std::size_t size : {1001, 1'000'000})
        CHECK_THAT(failureOnFullDisk(folder / "old.pf", std::string(size, 'x')),
                   containing("old.pf") && containing("too large"));
    CHECK_THROWS_WITH(saveFile(folder / "missing/new.pf", "x"), containing("new.pf") && containing("No such"));
    CHECK_THROWS_AS(saveFile(folder / "inner", "x"), FileError);

    CHECK(readFile(folder / "old.pf") == "precious");
    CHECK(fs::is_empty(folder / "inner"));
    CHECK(entriesIn(folder.path()) == 2);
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

TEST_CASE("What cannot be read is named", "[files][disk]") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(readFile(folder / "absent.pf"), containing("absent.pf") && containing("No such"));
    CHECK_THROWS_AS(readFile(folder.path()), FileError);
}

TEST_CASE("A save in pieces changes nothing until it is committed", "[files][disk]") {
    const ScratchFolder folder;
    saveFile(folder / "a.csv", "old");
    const bool isCommitted = GENERATE(true, false);
    {
        PendingFile file(folder / "a.csv");
        file.write("ne");
        file.write("w");
        CHECK(readFile(folder / "a.csv") == "old");
        if (isCommitted) file.commit();
    }
    CHECK(readFile(folder / "a.csv") == (isCommitted ? "new" : "old"));
    CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("A save reaches every name of a file, or none", "[files][disk]") {
    const ScratchFolder folder;
    saveFile(folder / "a.pf", "old");
    fs::create_hard_link(folder / "a.pf", folder / "b.pf");
    for (const std::string& bytes : {std::string(300'000, 'x'), std::string(), std::string("short")}) {
        saveFile(folder / "a.pf", bytes);
        CHECK(readFile(folder / "b.pf") == bytes);
    }
    CHECK_THAT(failureOnFullDisk(folder / "a.pf", std::string(2000, 'x')), containing("too large"));
    CHECK(readFile(folder / "b.pf") == "short");
    CHECK(entriesIn(folder.path()) == 2);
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
    CHECK(entriesIn(folder.path()) == 3);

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

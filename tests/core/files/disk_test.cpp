#include "core/files/disk.h"

#include <sys/resource.h>

#include <csignal>

#include "core/base/error.h"
#include "core/files/pending_file.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

namespace {

namespace fs = std::filesystem;

std::ptrdiff_t entriesIn(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), fs::directory_iterator());
}

/// Why a save fails on a disk that has room for only 1000 bytes of it.
std::string failureOnFullDisk(const fs::path& path, const std::string& bytes) {
    rlimit usual{};
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    const rlimit tight{1000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &tight) == 0);
    std::string failure;
    try {
        saveFile(path, bytes);
    } catch (const FileError& error) {
        failure = error.what();
    }
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    REQUIRE(std::signal(SIGXFSZ, handler) != SIG_ERR);
    return failure;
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

}  // namespace robugs::test

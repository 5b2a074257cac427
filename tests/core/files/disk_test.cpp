#include "core/files/disk.h"

#include <fstream>

#include "core/base/error.h"
#include "core/files/pending_file.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

namespace fs = std::filesystem;

TEST_CASE("A save replaces all of a file and leaves nothing else behind", "[files][disk]") {
    const ScratchFolder folder;
    const fs::path path = folder / (std::string(250, 'n') + ".pf");  // no room left for a longer temporary name
    for (const std::string& bytes : {std::string(300'000, 'x'), std::string("a\0\r\n", 4), std::string()}) {
        saveFile(path, bytes);
        CHECK(readFile(path) == bytes);
        CHECK(folder.entryCount() == 1);
    }
}

TEST_CASE("A failed save says why, and leaves no temporary file", "[files][disk]") {
    const ScratchFolder folder;
    fs::create_directory(folder / "inner");

    CHECK_THROWS_WITH(saveFile(folder / "missing/new.pf", "x"), containing("new.pf") && containing("No such"));
    CHECK_THROWS_AS(saveFile(folder / "inner", "x"), FileError);

    CHECK(fs::is_empty(folder / "inner"));
    CHECK(folder.entryCount() == 1);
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
    CHECK(folder.entryCount() == 1);
}

TEST_CASE("A save reaches every name of a file", "[files][disk]") {
    const ScratchFolder folder;
    saveFile(folder / "a.pf", "old");
    fs::create_hard_link(folder / "a.pf", folder / "b.pf");
    for (const std::string& bytes : {std::string(300'000, 'x'), std::string(), std::string("short")}) {
        saveFile(folder / "a.pf", bytes);
        CHECK(readFile(folder / "b.pf") == bytes);
    }
    CHECK(folder.entryCount() == 2);
}

#ifdef _WIN32
TEST_CASE("A file that is read-only, or open elsewhere, stays as it was", "[files][disk]") {
    const ScratchFolder folder;
    const fs::path path = folder / "old.pf";
    saveFile(path, "precious");
    {
        const std::ifstream elsewhere(path);
        CHECK_THROWS_WITH(saveFile(path, "new"), containing("old.pf: cannot be saved"));
    }
    fs::permissions(path, fs::perms{0444});
    CHECK_THROWS_WITH(saveFile(path, "new"), containing("old.pf: cannot be saved"));
    fs::permissions(path, fs::perms{0666});
    CHECK(readFile(path) == "precious");
    CHECK(folder.entryCount() == 1);
}
#endif

}  // namespace robugs::test

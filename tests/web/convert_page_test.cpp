#include "core/files/disk.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"
#include "web/export/page.h"

namespace robugs::test {

TEST_CASE("convert makes a page of a playfield or a map, or says that this build cannot", "[cli][web]") {
    const ScratchFolder folder;
    saveFile(folder / "pen.map", "type octile\nheight 2\nwidth 3\nmap\n@..\n..T\n");
    const CommandResult result = runCli({"convert", folder / "pen.map", folder / "pen.HTM"});
    if (canWritePages()) {
        CHECK(result.status == 0);
        CHECK_THAT(readFile(folder / "pen.HTM"), containing("<title>pen</title>") && containing("#..\n..#\n"));
    } else {
        CHECK(result.status == 1);
        CHECK_THAT(result.err, containing("built without WebAssembly"));
        CHECK_FALSE(std::filesystem::exists(folder / "pen.HTM"));
    }
}

TEST_CASE("convert makes no page of a robug or of a bad playfield", "[cli][web]") {
    const ScratchFolder folder;
    saveFile(folder / "old.html", "mine");
    saveFile(folder / "bad.pf", "playfield = 1\nmap = 7\n");
    CHECK_THAT(runCli({"convert", sourcePath("examples/robugs/walker.rb"), folder / "old.html"}).err,
               containing("a web page needs a playfield"));
    CHECK_THAT(runCli({"convert", folder / "bad.pf", folder / "old.html"}).err, containing("bad.pf:2: "));
    CHECK(readFile(folder / "old.html") == "mine");
}

}  // namespace robugs::test

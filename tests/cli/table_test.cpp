#include <fstream>

#include "core/base/csv.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

CommandResult tableOfParts(const std::string& parts, std::vector<std::string> arguments = {}) {
    const ScratchFolder folder;
    std::ofstream(folder / "a.rb") << "robug = 1\n[parts]\n" << parts;
    arguments.insert(arguments.begin(), {"table", (folder / "a.rb").string()});
    return runCli(arguments);
}

}  // namespace

TEST_CASE("table prints detectors and memory in, actions and next memory out") {
    const CommandResult result = tableOfParts(
        "nose = {kind='bumper'}\ntwin = {kind='bumper'}\nt = {kind='toggle', in=['twin']}\ngun = {kind='gun', "
        "in=['t']}");
    CHECK(result.status == 0);
    CHECK(result.out ==
          "bumper.front  t | gun  next t\n"
          "0             0 | 0    0\n"
          "0             1 | 1    1\n"
          "1             0 | 0    1\n"
          "1             1 | 1    0\n");
}

TEST_CASE("table keeps pins in order, and their labels as text") {
    const std::string parts =
        "a = {kind='input', pin=2, label='=1,\"x\"'}\nb = {kind='input', pin=1, label='é'}\ny = {kind='output', "
        "in=['a']}";
    CHECK(tableOfParts(parts, {"--csv"}).out == "é,\"'=1,\"\"x\"\"\",y\n0,0,0\n0,1,1\n1,0,0\n1,1,1\n");
    CHECK(tableOfParts(parts).out.starts_with("é  =1,\"x\" | y\n0  0      | 0\n"));
}

TEST_CASE("table refuses what has no table, and says why") {
    std::string coins;
    for (int i = 0; i < 17; ++i) coins += "r" + std::to_string(i) + " = {kind='random'}\n";
    const CommandResult result = tableOfParts(coins);
    CHECK(result.status == 1);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, containing("a.rb: a table has at most 16 inputs"));
    CHECK(result.err.ends_with("this circuit has 17\n"));
    CHECK(tableOfParts("").status == 1);
    CHECK(runCli({"table", sourcePath("examples/playfields/maze.pf").string()}).status == 1);
}

TEST_CASE("table falls back on names where labels would be alike") {
    const std::string parts =
        "a = {kind='output', label='x'}\nb = {kind='output', label='x'}\nc = {kind='output', label='y'}";
    CHECK(tableOfParts(parts, {"--csv"}).out == "a,b,y\n0,0,0\n");
}

TEST_CASE("No CSV cell begins like a formula, wherever a spreadsheet splits the line") {
    CHECK(csvField("\tx") == "\"'\tx\"");
    CHECK(csvField("\rx") == "\"'\rx\"");
    CHECK(csvField("a\t=1") == "\"a\t'=1\"");
    CHECK(csvField("a\n@b") == "\"a\n'@b\"");
    CHECK(csvField("a-b") == "a-b");
}

}  // namespace robugs::test

#include <nlohmann/json.hpp>

#include "core/files/disk.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

TEST_CASE("grade marks a class in order, and gives each broken or cheating file its reason", "[cli][promises]") {
    const ScratchFolder folder;
    std::vector<std::string> command{"grade", sourcePath("tests/formats/v2/challenge.pf")};
    const auto hand = [&](const char* name, const std::string& parts) {
        saveFile(command.emplace_back(folder / name), "robug = 1\n[parts]\n" + parts);
    };
    hand("ada.rb", "go = {kind='on'}\nmotor = {kind='thruster', in=['go']}");
    hand("broken.rb", "go = {kind='onn'}");
    hand("sly.rb", "box = {kind='chip', chip='c'}\n[chips.c.parts]\nt = {kind='toggle'}");
    hand("big.rb",
         "a={kind='on'}\nb={kind='on'}\nc={kind='on'}\nd={kind='on'}\ne={kind='on'}\nf={kind='on'}\ng={kind='on'}");
    hand("id,le.rb", "");
    command.emplace_back(folder / "missing.rb");
    command.emplace_back("--json");
    const CommandResult run = runCli(command);
    REQUIRE(run.status == 0);
    nlohmann::json results = nlohmann::json::parse(run.out)["results"];
    REQUIRE(results.size() == 6);
    results[0].erase("robug");
    CHECK(results[0] == nlohmann::json::parse(R"({"passed": true, "parts": 2, "ticks": 5, "memory": 0,
        "cases": [{"passed": true, "score": 2, "ticks": 2}, {"passed": true, "score": 3, "ticks": 3}]})"));
    CHECK_THAT(results[1]["refused"].get<std::string>(), containing("broken.rb:3: unknown kind"));
    CHECK_THAT(results[2]["refused"].get<std::string>(), containing("sly.rb: part \"box/t\" is of the kind toggle"));
    CHECK_THAT(results[3]["refused"].get<std::string>(), containing("it has 7 parts"));
    CHECK(results[4]["passed"] == false);
    CHECK(results[5]["robug"] == (folder / "missing.rb").string());
    CHECK(results[5].contains("refused"));

    command.back() = "--csv";
    const std::string csv = runCli(command).out;
    CHECK(csv.starts_with("robug,passed,parts,ticks,memory,cases_passed,cases,refused\n"));
    CHECK_THAT(csv, containing("ada.rb,true,2,5,0,2,2,\n") && containing("id,le.rb\",false,0,40,0,0,2,\n"));

    command[1] = sourcePath("tests/formats/v1/trail.pf");
    CHECK(runCli(command).status == 1);
    CHECK_THAT(runCli(command).err, containing("trail.pf: this playfield has no [challenge]"));
}

}  // namespace robugs::test

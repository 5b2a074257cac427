// Checkpoints and shards of every released format stay in tests/formats.

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

std::string ofFormat1(const std::string& name) {
    return (sourcePath("tests/formats/v1") / name).string();
}

struct KeptSearch {
    std::string name;
    std::vector<std::string> flags;
    int evaluations;
    double best;

    CommandResult resume(const ScratchFolder& folder, const std::string& checkpoint, int budget) const {
        saveFile(folder / "search.toml", checkpoint);
        std::vector<std::string> words{"breed",
                                       ofFormat1(name + ".pf"),
                                       "--checkpoint",
                                       folder / "search.toml",
                                       "--out",
                                       folder / "best.rb",
                                       "--json",
                                       "--evaluations",
                                       std::to_string(budget)};
        words.insert(words.end(), flags.begin(), flags.end());
        return runCli(words);
    }
};

KeptSearch keptTrailSearch() {
    return {"trail", {"--design", "ant", "--goal", "eaten", "--ticks", "150"}, 35, 7};
}

KeptSearch keptSelfPlay() {
    return {"duel", {"--design", "any", "--goal", "wins", "--ticks", "20", "--seeds", "2"}, 84, 0.75};
}

}  // namespace

TEST_CASE("A checkpoint of format 1 opens with its champion and its evaluations, and goes on", "[cli][files]") {
    for (const KeptSearch& search : {keptTrailSearch(), keptSelfPlay()}) {
        INFO(search.name);
        const ScratchFolder folder;
        const std::string checkpoint = readFile(ofFormat1(search.name + ".checkpoint.toml"));
        const auto opened = nlohmann::json::parse(search.resume(folder, checkpoint, search.evaluations).out);
        CHECK(opened["evaluations"] == search.evaluations);
        CHECK(opened["best"] == search.best);
        const std::size_t parts = checkpoint.find("parts]", checkpoint.find("[champion."));
        const std::string champion = "robug = 1\n[" + checkpoint.substr(parts, checkpoint.find("\n\n", parts) - parts);
        CHECK(Design(loadCircuit(folder / "best.rb")).species() ==
              Design(parseCircuit(champion, "champion")).species());

        const auto later = nlohmann::json::parse(search.resume(folder, checkpoint, 400).out);
        CHECK(later["evaluations"] == 400);
        CHECK((search.name == "duel" || later["best"] > search.best));
    }
}

TEST_CASE("Shards of format 1 merge to the same tournament, also with one played today", "[cli][files]") {
    const auto whole = nlohmann::json::parse(readFile(ofFormat1("duel.merged.json")));
    const ScratchFolder folder;
    saveFile(folder / "today.json",
             runCli({"tournament", ofFormat1("duel.pf"), ofFormat1("rich.rb"), ofFormat1("chips.rb"),
                     ofFormat1("duel.bred.rb"), "--seeds", "2", "--shard", "2/2"})
                 .out);
    for (const std::string& second : {ofFormat1("duel.shard2.json"), (folder / "today.json").string()}) {
        const CommandResult result = runCli({"merge", ofFormat1("duel.shard1.json"), second, "--json"});
        REQUIRE(result.err.empty());
        auto merged = nlohmann::json::parse(result.out);
        for (auto& game : merged.at("games")) game.erase("seed_text");
        CHECK(merged.at("games") == whole.at("games"));
        for (std::size_t place = 0; place < 3; ++place) {
            const auto& row = merged.at("standings").at(place);
            const auto& kept = whole.at("standings").at(place);
            for (const char* key : {"robug", "wins", "draws", "losses"}) CHECK(row.at(key) == kept.at(key));
            for (const char* key : {"rating", "uncertainty"})
                CHECK(std::abs(row.at(key).get<double>() - kept.at(key).get<double>()) < 0.01);
        }
    }
}

TEST_CASE("A checkpoint or a shard of a newer format is refused", "[cli][files]") {
    const ScratchFolder folder;
    std::string checkpoint = readFile(ofFormat1("trail.checkpoint.toml"));
    checkpoint.replace(0, checkpoint.find('\n'), "breeding = 99");
    const CommandResult resumed = keptTrailSearch().resume(folder, checkpoint, 200);
    CHECK(resumed.status == 1);
    CHECK_THAT(resumed.err, containing("search.toml:1: this checkpoint is of a newer format"));
    CHECK(readFile(folder / "search.toml") == checkpoint);

    auto shard = nlohmann::json::parse(readFile(ofFormat1("duel.merged.json")));
    shard["tournament"] = 99;
    saveFile(folder / "newer.json", shard.dump());
    CHECK_THAT(runCli({"merge", folder / "newer.json"}).err, containing("newer.json: this shard is of a newer format"));
}

}  // namespace robugs::test

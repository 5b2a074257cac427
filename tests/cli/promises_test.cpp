// What scripts may rely on. These lists may grow, but whatever is in one stays.

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/files/disk.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

using PromisedNames = std::set<std::string>;

/// A command line, in which @ stands for the folder of kept files.
CommandResult runTyped(const std::string& line, const std::vector<std::string>& more = {}) {
    std::vector<std::string> words;
    std::istringstream typed(line);
    for (std::string word; typed >> word;)
        words.push_back(word.starts_with('@') ? (sourcePath("tests/formats/v1") / word.substr(1)).string() : word);
    words.insert(words.end(), more.begin(), more.end());
    return runCli(words);
}

/// The entries of a command's help that begin with one of some letters. Continued lines are indented further.
PromisedNames listedInHelp(const std::string& command, std::string_view firstLetters) {
    std::istringstream lines(runTyped(command + " --help").out);
    PromisedNames names;
    for (std::string line; std::getline(lines, line);) {
        const std::size_t start = line.find_first_not_of(' ');
        if (start > 0 && start < 20 && firstLetters.find(line[start]) != std::string_view::npos)
            names.insert(line.substr(start, line.find(' ', start) - start));
    }
    std::erase_if(names, [](const std::string& name) { return name.starts_with("-h,"); });
    return names;
}

/// Adds "path:type" for each value in the JSON, where # in a path is any place in a list.
void addShapes(const nlohmann::json& json, const std::string& path, PromisedNames& shapes) {
    if (!json.is_structured()) {
        if (!json.is_null()) shapes.insert(path + ':' + json.type_name());
        return;
    }
    for (const auto& item : json.items())
        addShapes(item.value(), path + '/' + (json.is_array() ? "#" : item.key()), shapes);
}

void addKeys(const nlohmann::json& json, PromisedNames& keys) {
    if (!json.is_structured()) return;
    for (const auto& item : json.items()) {
        if (json.is_object()) keys.insert(item.key());
        addKeys(item.value(), keys);
    }
}

std::string manualSection(const std::string& command) {
    const std::string page = readFile(sourcePath("docs/command-line.md"));
    const bool isShared = command == "match" || command == "tournament";
    const std::size_t start = page.find("\n## " + (isShared ? "match and tournament" : command) + '\n');
    return page.substr(start, page.find("\n## ", start + 1) - start);
}

void checkPromisedJson(const std::string& command, const CommandResult& result, const PromisedNames& promised) {
    INFO(command);
    REQUIRE(result.err.empty());
    const auto json = nlohmann::json::parse(result.out);
    PromisedNames shapes;
    addShapes(json, "", shapes);
    CHECK(shapes == promised);
    PromisedNames keys;
    addKeys(json, keys);
    for (const std::string& key : keys) CHECK_THAT(manualSection(command), containing('`' + key + '`'));
}

}  // namespace

TEST_CASE("The commands and their flags are the promised ones, and all are in the manual", "[cli][promises]") {
    const std::map<std::string, PromisedNames> promised{
        {"run", {"--set", "--use", "--threads", "--ticks", "--out", "--seed", "--csv", "--every", "--json"}},
        {"experiment",
         {"--set", "--use", "--threads", "--vary", "--seeds", "--seed", "--ticks", "--every", "--csv", "--json",
          "--shard"}},
        {"breed",
         {"--set", "--use", "--threads", "--design", "--goal", "--ticks", "--evaluations", "--against", "--target",
          "--keep-body", "--seeds", "--seed", "--checkpoint", "--out", "--json"}},
        {"knockout", {"--set", "--use", "--threads", "--design", "--goal", "--ticks", "--seeds", "--json"}},
        {"descent", {"--set", "--use", "--threads", "--robug", "--ticks", "--seeds", "--csv"}},
        {"match", {"--set", "--use", "--threads", "--seeds", "--seed", "--game", "--out", "--json"}},
        {"tournament",
         {"--set", "--use", "--threads", "--seeds", "--seed", "--game", "--out", "--json", "--csv", "--shard"}},
        {"collect", {"--json", "--csv", "--robugs"}},
        {"merge", {"--json", "--csv"}},
        {"grade", {"--json", "--csv"}},
        {"check", {}},
        {"table", {"--csv"}},
        {"convert", {"--robug", "--design", "--simplify", "--states"}}};
    PromisedNames commands;
    for (const auto& [command, flags] : promised) {
        INFO(command);
        commands.insert(command);
        CHECK(listedInHelp(command, "-") == flags);
        const std::string section = manualSection(command);
        for (const std::string& flag : flags)
            CHECK_THAT(section, containing(flag + ' ') || containing(flag + '`') || containing(flag + ']'));
    }
    CHECK(listedInHelp("", "abcdefghijklmnopqrstuvwxyz") == commands);
    CHECK(runTyped("--version").out.starts_with("robugs-cli "));
}

TEST_CASE("The JSON keys and their types are the promised ones, and all are in the manual", "[cli][promises]") {
    PromisedNames run{"/interrupted:boolean", "/ticks:number",      "/robug_ticks:number",
                      "/seconds:number",      "/population:number", "/births:number",
                      "/deaths:number",       "/eaten:number",      "/digest:string"};
    run.insert("/marks:number");
    for (const char* trait :
         {"steers_by_food_radar", "uses_enemy_radar", "armed", "shoots", "aims", "has_memory", "uses_chance",
          "uses_hunger", "lays_marks", "reads_marks", "sighted_hunter", "sighted_grazer"})
        run.insert(fmt::format("/traits/{}:number", trait));
    checkPromisedJson("run", runTyped("run @trail.pf --ticks 5 --json"), run);

    PromisedNames evolving = run;
    for (const char* key : {"killed", "starved", "out_of_energy", "mean_generation", "mean_lifetime", "mean_meals",
                            "mean_energy", "story/#/tick"})
        evolving.insert(fmt::format("/{}:number", key));
    for (const char* key : {"event", "trait", "text"}) evolving.insert(fmt::format("/story/#/{}:string", key));
    checkPromisedJson("run", runTyped("run @soup.pf --ticks 200 --set food_energy=1200 --json"), evolving);

    run.insert({"/verdict/tick:number", "/verdict/winner:string"});
    for (const char* key : {"robugs", "hit_points", "points", "fame"})
        for (const char* team : {"red", "blue"}) run.insert(fmt::format("/teams/{}/{}:number", team, key));
    // Blue is wiped out in this game, and still listed.
    const ScratchFolder folder;
    const std::string game = folder / "game.pf";
    REQUIRE(runTyped("match @duel.pf @duel.bred.rb @chips.rb --game 0 --out", {game}).status == 0);
    checkPromisedJson("run", runTyped("run --ticks 50 --json", {game}), run);

    checkPromisedJson("breed",
                      runTyped("breed @trail.pf --design ant --goal eaten --ticks 9 --evaluations 1 --json --out",
                               {folder / "best.rb"}),
                      {"/evaluations:number", "/best:number", "/start:number", "/generations:number", "/parts:number",
                       "/interrupted:boolean", "/seconds:number", "/unseen_seeds:number", "/unseen_best:number",
                       "/unseen_start:number", "/unseen_margin:number"});
    checkPromisedJson("knockout", runTyped("knockout @trail.pf --design ant --goal eaten --ticks 9 --seeds 2 --json"),
                      {"/score:number", "/parts/#/name:string", "/parts/#/score:number", "/parts/#/margin:number",
                       "/robugs:number", "/stand_ins:number"});
    checkPromisedJson("match", runTyped("match @duel.pf @duel.bred.rb @chips.rb --seeds 1 --json"),
                      {"/wins/#:number", "/draws:number"});

    PromisedNames tournament{
        "/tournament:number", "/fingerprint:string", "/entrants/#:string", "/seeds:number",
        "/seed:number",       "/two_rounds:boolean", "/seed_text:string",  "/games/#/seed_text:string"};
    for (const char* key : {"game", "players/#", "seed", "winner", "points/#", "hit_points/#", "ticks"})
        tournament.insert(fmt::format("/games/#/{}:number", key));
    checkPromisedJson("tournament", runTyped("tournament @duel.pf @duel.bred.rb @chips.rb --shard 1/2"), tournament);
    tournament.insert("/standings/#/robug:string");
    for (const char* key : {"entrant", "rating", "uncertainty", "wins", "draws", "losses"})
        tournament.insert(fmt::format("/standings/#/{}:number", key));
    checkPromisedJson("tournament", runTyped("tournament @duel.pf @duel.bred.rb @chips.rb --json"), tournament);
    checkPromisedJson("tournament", runTyped("merge @duel.shard1.json @duel.shard2.json --json"), tournament);
}

TEST_CASE("The CSV columns are the promised ones", "[cli][promises]") {
    CHECK(runTyped("descent @evolved.pf --seeds 0 --csv")
              .out.starts_with("step,tick,species,parts,change,silent,traits_gained,traits_lost,parent_score,score,"
                               "worth,margin,verdict"));
    CHECK(runTyped("merge @duel.merged.json --csv")
              .out.starts_with("place,robug,rating,uncertainty,wins,draws,losses\n"));
    const std::string collected = runTyped("collect @ --csv").out;
    CHECK(collected.starts_with("file,seed,edges,slow_turns,"));
    CHECK_THAT(collected, containing(",births_setting,") && containing(",tick,population,food,births,"));
    const auto table = nlohmann::json::parse(runTyped("collect @ --json").out);
    for (const char* text : {"/columns/0", "/rows/0/file", "/skipped/0/file", "/skipped/0/why"})
        CHECK(table.at(nlohmann::json::json_pointer(text)).is_string());
    const ScratchFolder folder;
    REQUIRE(runTyped("run @trail.pf --ticks 0 --csv", {folder / "census.csv"}).status == 0);
    CHECK_THAT(readFile(folder / "census.csv"),
               containing("tick,population,food,births,deaths,eaten,species,mean_parts,independent,social,green,red,"
                          "blue,yellow,commonest,commonest_count,"));
}

TEST_CASE("Wrong arguments exit with 2, and refused files with 1", "[cli][promises]") {
    for (const char* line :
         {"", "rnu", "check", "run @trail.pf --ticks 1 --every 2", "run @trail.pf --ticks 1 --json=no",
          "breed @trail.pf --design ant --goal eatn --ticks 1 --evaluations 1 --out no/best.rb",
          "breed @trail.pf --design ant --goal eaten --ticks 1 --evaluations 1 --out no/best.rb --target x",
          "match @duel.pf @rich.rb", "match @duel.pf @rich.rb @rich.rb @rich.rb",
          "match @duel.pf @rich.rb @rich.rb --game 0", "tournament @duel.pf @rich.rb",
          "tournament @duel.pf @rich.rb @rich.rb --shard 3/2",
          "tournament @duel.pf @rich.rb @rich.rb --shard 1/2 --csv", "merge @duel.merged.json --json --csv",
          "collect @ --json --csv"}) {
        INFO(line);
        CHECK(runTyped(line).status == 2);
    }
    CHECK(runTyped("run @trail.pf --ticks 1 --out", {""}).status == 2);
    for (const char* line : {"check @missing.rb", "run @rich.rb --ticks 1", "match @trail.pf @rich.rb @rich.rb",
                             "merge @duel.shard1.json", "table @trail.pf", "collect @trail.pf"}) {
        INFO(line);
        CHECK(runTyped(line).status == 1);
    }
}

}  // namespace robugs::test

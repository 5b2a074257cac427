// What holds for every example.

#include <map>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/formats/sample.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

/// Of a playfield that repeats, one tile is enough here.
Playfield samplePlayfield(const std::filesystem::path& path) {
    return std::get<Playfield>(parseSample(readFile(path), path.string()));
}

}  // namespace

TEST_CASE("Every example has a name, an about and a test case named after its file", "[examples]") {
    std::string tests;
    for (const auto& source : sourceFiles("tests/examples", ".cpp")) tests += readFile(source);
    for (const char* folder : {"examples/robugs", "examples/chips", "examples/playfields"}) {
        for (const auto& path : sourceFiles(folder, "")) {
            INFO(path.string());
            CHECK(std::visit([](const auto& content) { return !content.name.empty() && !content.about.empty(); },
                             parseSample(readFile(path), path.string())));
            const std::string shelf = path.parent_path().filename() == "chips" ? "chips/" : "";
            const bool tested =
                tests.find("TEST_CASE(\"" + shelf + path.filename().string() + '"') != std::string::npos;
            CHECK(tested);
        }
    }
}

TEST_CASE("A playfield's design that is named like an example robug is that robug", "[examples]") {
    std::map<std::string, Species> library;
    for (const auto& path : sourceFiles("examples/robugs", ".rb")) {
        const Design design(loadCircuit(path));
        CHECK(library.emplace(design.circuit().name, design.species()).second);
    }
    int compared = 0;
    for (const auto& path : sourceFiles("examples/playfields", ".pf")) {
        for (const auto& [key, design, isMutant, chassis] : samplePlayfield(path).designs) {
            const auto namesake = library.find(design->circuit().name);
            if (namesake == library.end()) continue;
            INFO(path.string() << ", design " << key);
            CHECK(design->species() == namesake->second);
            ++compared;
        }
    }
    CHECK(compared > 0);
}

TEST_CASE("Every example playfield reaches its pinned digest on every machine", "[examples]") {
    // A new digest is right only if the example or the rules were meant to change.
    const std::map<std::string, std::uint64_t> afterFiftyTicks{
        {"arena.pf", 0x9c2a79f3f2badd93},
        {"big-country.pf", 0xeb6dfc41135fe84b},
        {"castle.pf", 0x5d39fdd679f9240a},
        {"fireworks.pf", 0x7bedff5912f6112b},
        {"four-armies.pf", 0x74202c5cabfbbfe8},
        {"maze.pf", 0xa067a65db0ab5301},
        {"meadow.pf", 0x6b5cef247f47c71e},
        {"outbreak.pf", 0x5008b6e52bba5207},
        {"zoo.pf", 0x64b3223f6f69a77f},
        {"predator-prey.pf", 0xec402ee724f8efea},
        {"primordial-soup.pf", 0x5669b5fac1949a79},
        {"origin-of-hunters.pf", 0x472c3c9f9460443c},
        {"seasons.pf", 0x5161351607670149},
        {"ant-trails.pf", 0xa846d7bffe73042d},
        {"lab-complexity.pf", 0x9326512127b8254c},
        {"lab-drift.pf", 0x050a3e11621d1233},
        {"lab-mutation-rate.pf", 0xaa2a660e6b054adb},
        {"labyrinth.pf", 0x0c5d721d542a9751},
        {"langtons-ant.pf", 0x66dbfb4791dfdf41},
        {"turmites.pf", 0x74f723a543f51ef7},
        {"conquest.pf", 0x894d3659b6b64b12},
        {"king-of-the-hill.pf", 0x4410ebebab1f9b8a},
        {"proving-ground.pf", 0x16edef612715ecb3},
        {"skirmish.pf", 0x8bad3a49bd352547},
        {"million.pf", 0xfb54be8504e3aeb9},
    };
    for (const auto& path : sourceFiles("examples/playfields", ".pf")) {
        World world(samplePlayfield(path));
        while (world.tick() < 50) world.step();
        const std::string name = path.filename().string();
        const std::uint64_t reached = digest(world.snapshot());
        INFO("{\"" << name << "\", 0x" << std::hex << reached << "},");
        CHECK((afterFiftyTicks.contains(name) && afterFiftyTicks.at(name) == reached));
    }
}

}  // namespace robugs::test

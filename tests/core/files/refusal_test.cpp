// Whatever is wrong with a file is refused with the file, the line and the cause.

#include <fmt/format.h>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/core/files/pen.h"
#include "tests/core/history/scarce_memory.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

namespace {

std::string refusalOf(std::string bytes) {
    try {
        parseContent(std::move(bytes), "bad");
    } catch (const FileError& error) {
        return error.what();
    }
    return "accepted";
}

struct Spoiling {
    std::string_view from;
    std::string_view to;
    int line;
    std::string mention;
};

void checkRefusals(std::string_view clean, const std::vector<Spoiling>& spoilings) {
    for (const auto& [from, to, line, mention] : spoilings) {
        INFO(from << " -> " << to);
        const std::string text = replaced(clean, from, to);
        CHECK_THAT(refusalOf(text), containing(fmt::format("bad:{}: ", line)) && containing(mention));
        CHECK(refusalOf(replaced(text, "\n", "\r\n")) == refusalOf(text));
    }
}

std::string mapText(int width, int height) {
    std::string text = "playfield = 1\nmap = '''\n";
    for (int y = 0; y < height; ++y) text += std::string(width, '.') + '\n';
    return text + "'''\n";
}

}  // namespace

TEST_CASE("Faulty marks, soil and energy are refused with their line and cause", "[files]") {
    checkRefusals(kPastureText, {
                                    {"ab..", "ac..", 7, "unknown character in marks"},
                                    {"x...\n", "x....\n", 8, "as large as the map"},
                                    {"x...\n", "", 6, "as large as the map"},
                                    {"1 0 b 3", "1 0 a 3", 11, "no a at 1 0"},
                                    {"1 0 b 3", "9 0 b 3", 11, "no b at 9 0"},
                                    {"1 0 b 3", "1 0 b", 11, "x y"},
                                    {"1 0 b 3", "1 0 b 1000000", 11, "age"},
                                    {"f123", "f125", 14, "unknown character in fertile"},
                                    {"energy=70", "energy=0", 18, "energy"},
                                    {"energy=70", "energy=1000000001", 18, "energy"},
                                    {"part_cost = 0.125", "part_cost = -1", 22, "part_cost"},
                                    {"\"hungry\", ", "\"hungy\", ", 24, "hungry"},
                                });
}

TEST_CASE("A faulty robug is refused with its line and cause", "[files]") {
    checkRefusals(kDodgerText, {
                                   {"robug = 1", "robug = 3", 1, "newer"},
                                   {"robug = 1", "robug = 0", 1, "version"},
                                   {"robug = 1", "robug = 'one'", 1, "version"},
                                   {"name", "nmae", 2, R"("name")"},
                                   {R"("Dödger 🐞")", "7", 2, "name"},
                                   {"[parts]", "[prats]", 5, R"("parts")"},
                                   {"[parts]", "[parts", 5, "]"},
                                   {"bumper", "bumber", 6, R"("bumper")"},
                                   {"facing", "faceing", 6, R"("facing")"},
                                   {"left", "lfet", 6, R"("left")"},
                                   {R"(kind = "bumper", )", "", 6, "kind"},
                                   {"[2, 4]", "[2]", 6, "at"},
                                   {"[2, 4]", "[2, 4.5]", 6, "at"},
                                   {"[2, 4]", "[2, 99999999999]", 6, "at"},
                                   {"at = [2, 4]", "in = ['both']", 6, "input"},
                                   {R"("nose", "nose")", R"("nose", "Nose")", 7, "Nose"},
                                   {R"("nose", "nose")", R"("nose", "turn")", 7, "output"},
                                   {R"("nose", "nose")", R"("nose", "nose", "", "", "", "", "", "", "")", 7, "input"},
                                   {R"(["both"])", "3", 8, "in"},
                                   {"turn =", "'a b' =", 8, "a b"},
                                   {"turn =", "nose =", 8, "nose"},
                               });
}

TEST_CASE("A faulty playfield is refused with its line and cause", "[files]") {
    checkRefusals(kPenText, {
                                {"playfield = 1", "playfield = 3\nwarp = 9", 1, "newer"},
                                {"seed", "sede", 3, R"("seed")"},
                                {"seed = 7", "seed = -1", 3, "seed"},
                                {"tick = 5", "tick = -5", 4, "tick"},
                                {"next_id = 3", "next_id = 1.5", 5, "next_id"},
                                {"#....*.#", "#..o.*.#", 8, R"("o")"},
                                {"#......#", "#.....#", 9, "7"},
                                {"#......#", "\n\n#.......#", 11, "9"},
                                {"1 1 east", "8 1 east", 13, "outside"},
                                {"1 1 east", "1 4294967297 east", 13, "4294967297"},
                                {"1 1 east", "-1 1 east", 13, "-1"},
                                {"1 1 east", "0 0 east", 13, "wall"},
                                {"1 1 east", "5 1 east", 13, "food"},
                                {"east", "eats", 13, R"("east")"},
                                {"east dodger", "east doger", 13, R"("dodger")"},
                                {"east dodger", "east Dodger", 13, R"("dodger")"},
                                {"social", "socail", 13, R"("social")"},
                                {" social id=1 hunger=2 memory=flip", "", 13, "type"},
                                {"id=1", "id=0", 13, "id"},
                                {"id=1", "id=99999999999999999999", 13, "id"},
                                {"hunger=2", "hunger=x", 13, "hunger"},
                                {"hunger=2", "hunger=99999999999", 13, "hunger"},
                                {"hunger=2", "hungry=2", 13, "hunger"},
                                {"memory=flip", "memory=flop", 13, "flop"},
                                {"memory=flip", "memory=nose", 13, "nose"},
                                {"6 2 west", "1 1 west", 14, "robug"},
                                {"id=2", "id=1", 14, "id"},
                                {"protected id", "protcted id", 14, R"("protected")"},
                                {"3 2 west", "3 3 west", 17, "wall"},
                                {"3 2 west", "3 9 west", 17, "outside"},
                                {"left=13", "left=0", 17, "8192"},
                                {"left=13", "left=8193", 17, "8192"},
                                {" left=13", "", 17, "left"},
                                {" shooter=2", "", 17, "shooter"},
                                {"captured", "capture", 20, R"("captured")"},
                                {"radar_range", "radar_rnage", 21, R"("radar_range")"},
                                {"radar_range = 9", "radar_range = 0", 21, "8192"},
                                {"radar_range = 9", "radar_range = 4294967305", 21, "8192"},
                                {"radar_range = 9", "radar_range = 9.5", 21, "radar_range"},
                                {"radar_range = 9", "missile_speed = 65", 21, "64"},
                                {"0.5", "-0.5", 22, "food_growth"},
                                {"0.5", "nan", 22, "food_growth"},
                                {"0.5", "1000000.5", 22, "food_growth"},
                                {"births = false", "births = 7", 23, "births"},
                                {R"(name = "Wall)", R"(naem = "Wall)", 25, R"("name")"},
                                {R"(["nose"])", R"(["noze"])", 28, "noze"},
                            });
}

TEST_CASE("A file that is no robug or playfield is refused as such", "[files]") {
    CHECK_THAT(refusalOf(std::string("\x00\x01\x60\x1A\xFF\x80\x00\x00", 8)), containing("1992"));
    CHECK_THAT(refusalOf(replaced(kDodgerText, "ö", "\xF6")), containing("UTF-8"));
    for (const char* text : {"", "# nothing\n", "title = 'other'"})
        CHECK_THAT(refusalOf(text), containing("robug") && containing("playfield"));
    CHECK_THAT(refusalOf("playfield = 1"), containing("map"));
    CHECK_THROWS_WITH(parseCircuit(std::string(kPenText), "a.rb"), containing("a.rb") && containing("playfield"));
    CHECK_THROWS_WITH(parsePlayfield(std::string(kDodgerText), "a.pf"), containing("a.pf") && containing("robug"));
}

TEST_CASE("A no-break space in a robug's line is named as the cause", "[files]") {
    CHECK_THAT(refusalOf(mapText(2, 2) + "robugs = '0\u00A00 east d red'\n[designs.d]"), containing("no-break space"));
}

TEST_CASE("Limits are exact", "[files]") {
    CHECK(refusalOf(mapText(kMaxSide, 2)) == "accepted");
    CHECK(refusalOf(mapText(2, kMaxSide)) == "accepted");
    for (const auto& [width, height] : {Point{kMaxSide + 1, 2}, {2, kMaxSide + 1}, {1, 2}, {2, 1}, {0, 0}})
        CHECK_THAT(refusalOf(mapText(width, height)), containing("8192"));

    // One chain, so that reading it must not recurse from part to part either.
    std::string chain = "robug = 1\n[parts]\np0 = {kind='on'}\n";
    for (std::size_t i = 1; i < kMaxParts; ++i) chain += fmt::format("p{} = {{kind='not', in=['p{}']}}\n", i, i - 1);
    CHECK(Netlist(parseCircuit(chain, "chain.rb")).nodes.size() == kMaxParts);
    CHECK_THAT(refusalOf(chain + "more = {kind='on'}"), containing("100") && containing("parts"));

    std::string crowd = mapText(2, 2) + "robugs = '''\n";
    for (int i = 0; i <= kMaxRobugs; ++i) crowd += "0 0 east d red\n";
    CHECK_THAT(refusalOf(crowd + "'''\n[designs.d]"), containing("4,194,304"));

    const ScratchFolder folder;
    saveFile(folder / "huge.pf", kPenText);
    std::filesystem::resize_file(folder / "huge.pf", kMaxFileBytes + 1);
    CHECK_THROWS_WITH(loadContent(folder / "huge.pf"), containing("huge.pf") && containing("512"));
}

TEST_CASE("A playfield that is too large to save is refused before its text is made", "[files]") {
    const std::string longName(1 << 20, 'n');
    const bool isKeyLong = GENERATE(true, false);
    Circuit circuit;
    circuit.parts[isKeyLong ? "bit" : longName] = {.kind = PartKind::Toggle};
    Playfield field{.map = Map(600, 2)};
    field.designs.push_back({isKeyLong ? longName : "key", makeDesign(circuit)});
    for (int x = 0; x < field.map.width(); ++x) {
        Robug& robug = field.robugs.emplace_back();
        robug.at = {x, 0};
        robug.id = field.nextId++;
        robug.memory.set(0);
    }
    limitAllocations(8 << 20);
    CHECK_THROWS_WITH(fileText(field), containing("512 MiB"));
    limitAllocations(0);
}

TEST_CASE("Very deep keys and values are refused, not a crash", "[files]") {
    std::string dots;
    std::string quotedDots;
    for (int i = 0; i < 50'000; ++i) {
        dots += "a.";
        quotedDots += "'a' . ";
    }
    for (const std::string& line : {dots + "a = 1", "[" + dots + "a]", "x = {" + dots + "a = 1}", quotedDots + "a = 1",
                                    "x = " + std::string(50'000, '[')})
        CHECK_THAT(refusalOf("robug = 1\n" + line), containing("bad:2: "));
}

TEST_CASE("A file that is cut short or has a byte changed is refused, or runs", "[files]") {
    int refused = 0;
    const auto tryOut = [&](const std::string& text) {
        INFO(text);
        try {
            World(parsePlayfield(text, "damaged.pf")).step();
        } catch (const FileError&) {
            ++refused;
        }
    };
    for (std::size_t at = 0; at < kPenText.size(); ++at) {
        tryOut(std::string(kPenText.substr(0, at)));
        for (const char other : {'0', '9', '\n', '#', ' ', '\xC3'})
            tryOut(std::string(kPenText).replace(at, 1, 1, other));
    }
    CHECK(refused > std::ssize(kPenText));
}

TEST_CASE("Reading and writing can be cancelled", "[files]") {
    const Progress cancel = [](double) { return false; };
    CHECK_THROWS_AS(parsePlayfield(std::string(kPenText), "pen.pf", cancel), Cancelled);
    CHECK_THROWS_AS(fileText(parsePlayfield(std::string(kPenText), "pen.pf"), cancel), Cancelled);
}

}  // namespace robugs::test

// Files as people type and save them read exactly like clean ones, and what is saved reads back the same.

#include <algorithm>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/core/files/pen.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/folders.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {

namespace {

std::string utf16Bytes(std::string_view utf8, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : u'\uFEFF' + std::filesystem::path(std::u8string(utf8.begin(), utf8.end())).u16string()) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(bigEndian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

std::vector<std::string> encodingsOf(std::string_view text) {
    return {"\xEF\xBB\xBF" + std::string(text),
            replaced(text, "\n", "\r\n"),
            replaced(text, "\n", "\r"),
            utf16Bytes(text, false),
            utf16Bytes(text, true),
            utf16Bytes(replaced(text, "\n", "\r\n"), false),
            std::string(text.substr(0, text.size() - 1)),
            "# A comment\n\n" + std::string(text)};
}

Playfield penWith(std::string_view from, std::string_view to) {
    return parsePlayfield(replaced(kPenText, from, to), "pen.pf");
}

}  // namespace

TEST_CASE("Byte order marks, line ends and UTF-16 read like a clean file", "[files]") {
    const Playfield pen = parsePlayfield(std::string(kPenText), "pen.pf");
    CHECK(pen.name == "Pën 🐞");
    for (const std::string& bytes : encodingsOf(kPenText)) CHECK(difference(pen, parsePlayfield(bytes, "a")) == "");
    const Circuit dodger = parseCircuit(std::string(kDodgerText), "dodger.rb");
    for (const std::string& bytes : encodingsOf(kDodgerText)) CHECK(parseCircuit(bytes, "a") == dodger);
}

TEST_CASE("Letter case, spacing and comments read like a clean file", "[files]") {
    const Playfield clean = parsePlayfield(std::string(kPenText), "pen.pf");
    const std::vector<std::pair<std::string, std::string>> spellings{
        {"east", "East"},
        {"social", "SOCIAL"},
        {"protected", "Protected"},
        {"captured", "Captured"},
        {"bumper", "BUMPER"},
        {"id=1 hunger=2 memory=", "ID=1 Hunger=2 MEMORY="},
        {"shooter=2 left=13", "Left=13 Shooter=2"},
        {"#....*.#", " \t#....*.# \t"},
        {"#....*.#", "\n  \n#....*.#\n"},
        {"1 1 east dodger", "\n\t 1\t1   east \t dodger"},
        {"id=2", "id=2  \t\n\n"},
        {"id=2", "id=2 # the red one, id=7\n# 2 2 west dodger red"},
        {"left=13", "left=13# nearly spent"},
        {"\n'''", "\n    '''"},
        {"'''", R"(""")"},
        {R"(kind = "bumper")", R"(kind = "bumper", facing = "Front", in = [])"},
    };
    for (const auto& [from, to] : spellings) {
        INFO(to);
        CHECK(difference(clean, penWith(from, to)) == "");
    }
}

TEST_CASE("A file reads the same after a TOML tool has sorted its keys", "[files]") {
    CHECK(parseCircuit("name = 'Walker'\nrobug = 1\n[parts.go]\nkind = 'on'", "sorted.rb") ==
          parseCircuit("robug = 1\nname = 'Walker'\n[parts]\ngo = { kind = 'on' }", "plain.rb"));
    CHECK(parsePlayfield("map = \"..\\n.#\\n\"\nname = 'Pen'\nplayfield = 1", "sorted.pf").map.count(Cell::Wall) == 1);
    CHECK_THROWS_WITH(parseContent("name = 'Walker'\nrobug = 3", "newer"), containing("newer:2: format version 3"));
    CHECK_THROWS_WITH(parseContent("robug = 1\nplayfield = 1", "both"), containing("both:2: unknown key"));
}

TEST_CASE("The content, not the extension, says what a file is", "[files]") {
    const ScratchFolder folder;
    for (const char* name : {"plain", "a.txt", "a.RB", "a.pf", "grüße 1.rb"}) {
        saveFile(folder / name, kPenText);
        CHECK(std::holds_alternative<Playfield>(loadContent(folder / name)));
        saveFile(folder / name, kDodgerText);
        CHECK(std::holds_alternative<Circuit>(loadContent(folder / name)));
    }
}

TEST_CASE("What a playfield leaves out has its default", "[files]") {
    CHECK(difference(Playfield(), parsePlayfield("playfield = 1\nmap = '''\n..\n..\n'''", "least.pf")) == "");
    CHECK(penWith("food_growth = 0.5", "food_growth = 3").rules.foodGrowthThousandths == 3000);
}

TEST_CASE("next_id is raised past every id and shooter, and then gives out the missing ids in order", "[files]") {
    CHECK(penWith("id=2", "id=40").nextId == 41);
    CHECK(penWith("shooter=2", "shooter=50").nextId == 51);
    const Playfield field = penWith("robugs = '''", "robugs = '''\n3 1 east dodger red\n2 1 east dodger red");
    CHECK(field.nextId == 5);
    CHECK(field.robugAt({3, 1})->id == 3);
    CHECK(field.robugAt({2, 1})->id == 4);
}

TEST_CASE("The same content gives the same bytes, and they read back as that content", "[files]") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        Playfield field = randomPlayfield(seed);
        const std::string text = fileText(field);
        REQUIRE(difference(field, parsePlayfield(text, "saved.pf")) == "");
        REQUIRE(fileText(parsePlayfield(text, "saved.pf")) == text);
        std::ranges::reverse(field.robugs);
        std::ranges::stable_sort(field.missiles, std::greater(), &Missile::shooter);
        REQUIRE(fileText(field) == text);

        const Circuit& circuit = field.designs.back().design->circuit();
        REQUIRE(parseCircuit(fileText(circuit), "saved.rb") == circuit);
    }
}

TEST_CASE("Awkward texts and names survive saving", "[files]") {
    const std::vector<std::string> texts{"'''",
                                         R"(""" \ \n \u0041 ")",
                                         "\nline\r\nends\r\n",
                                         " \ttabs and spaces\t ",
                                         std::string("nul\0 bell\a escape\x1B delete\x7F", 25),
                                         "日本語 🐞 \uFEFF \u2028 \u0085",
                                         "x\"\n[rules]\nmap = '''\n# {0} %s <b>",
                                         std::string(5000, '.'),
                                         std::string(5000, '[')};
    for (const std::string& text : texts) {
        INFO(text);
        Circuit circuit{text, text, {}};
        for (const char* name : {"-", "0", "1e5", "true", "kind", "parts"}) circuit.parts[name].label = text;
        CHECK(parseCircuit(fileText(circuit), "saved.rb") == circuit);

        Playfield field{.name = text, .about = text, .nextId = 2};
        field.designs = {{"protected", makeDesign(circuit)}};
        field.robugs = {{.id = 1}};
        CHECK(difference(field, parsePlayfield(fileText(field), "saved.pf")) == "");
    }
}

TEST_CASE("Every thousandth of food growth survives saving", "[files]") {
    Playfield field;
    for (const int first : {0, 999'999'700}) {
        for (int thousandths = first; thousandths <= first + 300; ++thousandths) {
            field.rules.foodGrowthThousandths = thousandths;
            REQUIRE(parsePlayfield(fileText(field), "saved.pf").rules.foodGrowthThousandths == thousandths);
        }
    }
}

}  // namespace robugs::test

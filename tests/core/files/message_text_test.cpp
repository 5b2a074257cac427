#include "core/formats/message_text.h"

#include "core/files/files.h"
#include "tests/support/catch.h"

namespace robugs {
namespace {

std::string withMessageMargin(const std::string& text, const std::string& margin) {
    std::string lines = margin;
    for (const char letter : text) lines += letter == '\n' ? '\n' + margin : std::string(1, letter);
    return lines;
}

}  // namespace

TEST_CASE("file text survives the ways in which messages wrap it") {
    const std::string file =
        "# mine\nrobug = 1\nabout = '''\n  two\n\nlines'''\n[parts]\na = { kind = \"on\", label = \"```\" }";
    const std::string bare = file.substr(file.find("robug"));
    for (const std::string& message :
         {file, "```\n" + file + "\n```", "Look:\n\n```toml\r\n" + file + "\r\n```\r\nNice?", "Look ```" + bare + "```",
          "```\nother code\n```\nand\n```\n" + file + "\n``` there", withMessageMargin(file, "    "),
          withMessageMargin(file, "\xC2\xA0\xC2\xA0"), withMessageMargin("```\n" + file + "\n```", "> ")}) {
        INFO(message);
        CHECK(parseCircuit(unwrapMessage(message), "message") == parseCircuit(file, "file"));
        CHECK_FALSE(messageHoldsPlayfield(message));
    }
    CHECK(messageHoldsPlayfield("```\n  playfield=1"));
}

TEST_CASE("a fault in a message is told by its line there, and other text is left alone") {
    CHECK_THROWS_WITH(parseCircuit(unwrapMessage("Hi\n```\nrobug = 1\nnmae = \"x\"\n```"), "message"),
                      test::containing("message:4"));
    for (const char* text : {"", "```", "> hello\n", "robug"}) CHECK(unwrapMessage(text) == text);
}

TEST_CASE("web mail's no-break spaces are spaces, and a name keeps its own") {
    const auto mailed = [](const std::string& text) {
        std::string mail;
        for (const char letter : text) mail += letter == ' ' ? std::string("\u00A0") : std::string(1, letter);
        return mail;
    };
    const std::string robug = "robug = 1\nname = 'A  b'\n[parts]\ngo    = { kind = 'on' }\n";
    CHECK(parseCircuit(unwrapMessage(mailed(robug)), "mail") == parseCircuit(robug, "file"));
    const std::string field =
        mailed("playfield = 1\nmap = '''\n  ..\n  ..\n'''\nrobugs = '1  0 east b red'\n[designs.b]");
    CHECK(messageHoldsPlayfield(field));
    CHECK(parsePlayfield(unwrapMessage(field), "mail").robugs.at(0).at == Point{1, 0});

    const Circuit french{.name = "Quoi\u00A0?"};
    CHECK(parseCircuit(unwrapMessage(fileText(french)), "mail").name == french.name);
}

}  // namespace robugs

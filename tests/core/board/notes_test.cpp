#include "core/board/notes.h"

#include "core/board/board.h"
#include "core/board/edits.h"
#include "core/board/layout.h"
#include "tests/support/catch.h"

namespace robugs {
namespace {

void checkNotesAreClear(const Circuit& circuit) {
    const Board board(circuit);
    std::vector<Rect> taken;
    for (const BoardPart& part : board.parts()) taken.push_back(enclosing(part.shape.body, part.shape.caption));
    for (const Note& note : circuit.notes) {
        for (const Rect other : taken) {
            const Rect shared = overlap(other, noteArea(note));
            CHECK(shared.width() * shared.height() == 0);
        }
        taken.push_back(noteArea(note));
        CHECK(overlap(board.bounds(), taken.back()) == taken.back());
    }
}

}  // namespace

TEST_CASE("a note wraps between words, keeps its own lines, and is cut short when very long") {
    using Lines = std::vector<std::string>;
    CHECK(noteLines("Turns right at anything that it bumps into.\n\nÜber") ==
          Lines{"Turns right at anything that it", "bumps into.", "", "Über"});
    CHECK(noteLines(std::string(33, 'x')) == Lines{std::string(32, 'x'), "x"});
    CHECK(noteLines(std::string(100'000, 'x')).back().ends_with("…"));
}

TEST_CASE("new notes and tidied notes are clear of parts and of one another") {
    Circuit circuit;
    for (int i = 0; i < 9; ++i) addPart(circuit, {.kind = PartKind::And, .at = Point{4 * i, 3 * i}});
    for (int i = 0; i < 7; ++i) addNote(circuit, {3 * i, i}, std::string(20 * i + 1, 'n'));
    checkNotesAreClear(circuit);
    for (Note& note : circuit.notes) note.at = {2, 2};
    tidy(circuit);
    checkNotesAreClear(circuit);
    const Circuit once = circuit;
    tidy(circuit);
    CHECK(circuit == once);
}

}  // namespace robugs

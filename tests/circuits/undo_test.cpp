#include "circuits/circuit_document.h"
#include "core/board/board.h"
#include "tests/circuits/bench.h"

namespace robugs::test {

TEST_CASE("undo goes all the way back and forth, and keeps no board for each step") {
    CircuitDocument document(wallDodger());
    std::vector<Circuit> states{document.circuit()};
    std::vector<std::weak_ptr<const Board>> boards;
    for (int step = 0; step < 8; ++step) {
        boards.emplace_back(document.board());
        Circuit after = document.circuit();
        after.parts["extra" + std::to_string(step)] = {.kind = PartKind::On};
        document.edit("Add", after);
        states.push_back(document.circuit());
    }
    CHECK(std::ranges::count(boards, false, &std::weak_ptr<const Board>::expired) == 2);
    document.undo();
    CHECK(document.board() == boards.back().lock());
    document.redo();

    for (std::size_t state = states.size() - 1; state-- > 0;) {
        document.undo();
        CHECK(document.circuit() == states[state]);
    }
    CHECK_FALSE(document.isModified());
    for (std::size_t state = 1; state < states.size(); ++state) {
        document.redo();
        CHECK(document.circuit() == states[state]);
    }
}

}  // namespace robugs::test

#include "core/board/board.h"

#include <bit>
#include <map>
#include <set>

#include "core/base/chance.h"
#include "core/board/edits.h"
#include "core/board/layout.h"
#include "core/circuit/design.h"
#include "core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs {
namespace {

/// Any wiring at all, loops included, with parts turned every way and none placed.
Circuit tangledCircuit(Dice& dice, int count) {
    Circuit circuit;
    std::vector<std::string> outputs;
    for (int i = 0; i < count; ++i) {
        const PartInfo& kind = allParts()[i == 0 ? 0 : dice.below(allParts().size())];
        const std::string name = "p" + std::to_string(i);
        circuit.parts[name] = {.kind = kind.kind,
                               .facing = turned(Facing::Front, dice.percent(20) ? dice.below(4) : 0)};
        if (kind.hasOutput()) outputs.push_back(name);
    }
    for (auto& [name, part] : circuit.parts)
        for (int pin = 0; pin < info(part.kind).inputs; ++pin)
            if (dice.percent(90)) part.setInput(pin, outputs[dice.below(outputs.size())]);
    return circuit;
}

Circuit circuitOfParts(const std::string& parts) {
    return parseCircuit("robug = 1\n[parts]\n" + parts, "test");
}

int overlappingParts(const Circuit& circuit) {
    int count = 0;
    for (const auto& [aName, a] : circuit.parts) {
        for (const auto& [bName, b] : circuit.parts) {
            const Point apart = a.at.value() - b.at.value();
            count += aName < bName && std::abs(apart.x) < kPartPitch && std::abs(apart.y) < kPartPitch ? 1 : 0;
        }
    }
    return count;
}

/// For each grid point, the ways that each net leaves it, as bits by heading.
using WireMap = std::map<Point, std::map<int, int>>;

WireMap mapOfWires(const Board& board) {
    WireMap map;
    for (const Wire& wire : board.wires()) {
        for (std::size_t i = 1; i < wire.path.size(); ++i) {
            const Point run = wire.path[i] - wire.path[i - 1];
            REQUIRE((run.x == 0) != (run.y == 0));
            Heading heading = run.y < 0 ? Heading::North : Heading::South;
            if (run.x != 0) heading = run.x > 0 ? Heading::East : Heading::West;
            for (Point at = wire.path[i - 1]; at != wire.path[i]; at = at + unitStep(heading)) {
                map[at][wire.source] |= 1 << static_cast<int>(heading);
                map[at + unitStep(heading)][wire.source] |= 1 << static_cast<int>(turned(heading, 2));
            }
        }
    }
    return map;
}

/// Returns the number of crossings.
int checkRouting(const Board& board) {
    const WireMap map = mapOfWires(board);
    std::set<std::pair<Point, int>> pins;
    for (const Wire& wire : board.wires()) {
        REQUIRE(wire.path.empty() == wire.isLink);
        if (wire.isLink) continue;
        CHECK(wire.path.back() == board.end(wire).at);
        if (wire.startsAtJunction)
            CHECK(std::popcount(static_cast<unsigned>(map.at(wire.path.front()).at(wire.source))) >= 3);
        else
            CHECK(wire.path.front() == board.start(wire).at);
        pins.insert({{board.start(wire).at, wire.source}, {board.end(wire).at, wire.source}});
    }
    int crossings = 0;
    int faults = 0;
    for (const auto& [at, nets] : map) {
        for (const BoardPart& part : board.parts())
            if (part.shape.body.contains(at) && !pins.contains({at, nets.begin()->first})) ++faults;
        if (nets.size() == 1) continue;
        ++crossings;
        if (nets.size() > 2 || std::set{nets.begin()->second, nets.rbegin()->second} != std::set{0b0101, 0b1010})
            ++faults;
    }
    CHECK(faults == 0);
    return crossings;
}

}  // namespace

TEST_CASE("any circuit is laid out without overlaps, and wired around its parts", "[board]") {
    for (int seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        const Circuit circuit = tangledCircuit(dice, dice.between(1, 24));
        const Board board(circuit);
        CHECK(overlappingParts(board.circuit()) == 0);
        CHECK(Design(board.circuit()).species() == Design(circuit).species());
        checkRouting(board);
        CHECK(mapOfWires(Board(board.circuit())) == mapOfWires(board));
    }
}

TEST_CASE("parts that have a place keep it, even at the edge of the board", "[board]") {
    for (int seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        Circuit circuit = tangledCircuit(dice, 12);
        const Point at = seed % 2 == 0 ? Point{2, 2} : Point{kMaxBoardCoordinate, kMaxBoardCoordinate};
        circuit.parts.at("p3").at = at;
        layOut(circuit);
        CHECK(circuit.parts.at("p3").at == at);
        CHECK(overlappingParts(circuit) == 0);
        CHECK(parseCircuit(fileText(circuit), "saved") == circuit);
    }
}

TEST_CASE("a circuit that needs no crossing gets none, and flows to the right", "[board]") {
    const Board board(circuitOfParts(R"(a = { kind = "bumper" }
b = { kind = "random" }
c = { kind = "food_radar" }
d = { kind = "and", in = ["c", "a"] }
e = { kind = "gun", in = ["b"] }
f = { kind = "thruster", in = ["d"] })"));
    CHECK(checkRouting(board) == 0);
    for (const Wire& wire : board.wires()) CHECK(board.start(wire).at.x < board.end(wire).at.x);
}

TEST_CASE("every example robug is fully routed", "[board]") {
    const auto files = test::sourceFiles("examples/robugs", ".rb");
    REQUIRE_FALSE(files.empty());
    for (const auto& file : files) {
        INFO(file);
        checkRouting(Board(loadCircuit(file)));
    }
}

TEST_CASE("a ring of as many parts as a design can hold gets a board", "[board]") {
    Circuit circuit;
    for (std::size_t i = 0; i < kMaxParts; ++i)
        circuit.parts["n" + std::to_string(i)] = {.kind = PartKind::Not,
                                                  .inputs = {"n" + std::to_string((i + 1) % kMaxParts)}};
    const Board board(circuit);
    CHECK(board.wires().size() == kMaxParts);
    CHECK(board.bounds().width() < 10 * board.bounds().height());
    CHECK_THROWS_WITH(addPart(circuit, {}), test::containing("100000 parts"));
}

TEST_CASE("edits keep a circuit sound", "[board]") {
    Circuit circuit;
    CHECK(addPart(circuit, {.kind = PartKind::Bumper}) == "bumper");
    CHECK(addPart(circuit, {.kind = PartKind::Bumper}) == "bumper2");
    const Pin trigger{addPart(circuit, {.kind = PartKind::Gun, .at = Point{16, 0}})};
    connectWire(circuit, "bumper2", trigger);
    connectWire(circuit, "bumper2", trigger);
    CHECK(circuit.parts.size() == 3);
    connectWire(circuit, "bumper", trigger);
    CHECK(sourceOf(circuit, trigger) == "or");
    CHECK(circuit.parts.at("or").inputs == std::vector<std::string>{"bumper", "bumper2"});

    CHECK(pasteParts(circuit, copyParts(circuit, {"bumper", "or"}), {}) == PartNames{"bumper3", "or2"});
    CHECK(circuit.parts.at("or2").inputs == std::vector<std::string>{"bumper3"});
    moveParts(circuit, {"gun"}, {-16, 0});
    CHECK(overlappingParts(circuit) == 0);

    removeParts(circuit, {"or"});
    CHECK(circuit.parts.at("gun").inputs.empty());
    CHECK_FALSE(findFault(circuit));
}

}  // namespace robugs

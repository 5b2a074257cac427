#include "core/files/verilog.h"

#include "tests/support/catch.h"

namespace robugs::test {

TEST_CASE("Verilog has a wire for each part, a register for each memory and rounds for each loop", "[files]") {
    Circuit circuit;
    circuit.parts = {{"a-nose", {.kind = PartKind::Bumper}},
                     {"hold", {.kind = PartKind::Or, .inputs = {"a-nose", "hold"}}},
                     {"flip", {.kind = PartKind::Toggle, .inputs = {"hold"}}},
                     {"wire", {.kind = PartKind::Nand, .inputs = {"flip"}}},
                     {"gun", {.kind = PartKind::Gun, .inputs = {"wire"}}}};
    const std::string text = verilogText(circuit);
    for (const char* line :
         {"module robug(input clock, input [0:0] senses, output [0:0] actions);", "wire p_a$nose = senses[0];",
          "repeat (1) begin\n      p_hold = p_a$nose | p_hold;", "wire p_wire = ~(p_flip & 1'b0);",
          "assign actions[0] = p_wire;", "m_flip <= m_flip ^ p_hold;", "m_hold <= p_hold;"})
        CHECK_THAT(text, containing(line));
}

}  // namespace robugs::test

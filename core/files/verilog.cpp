#include "core/files/verilog.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/circuit/netlist.h"

namespace robugs {
namespace {

/// A part's output is `p_name`, and what it remembers is `m_name`.
class VerilogWriter {
public:
    explicit VerilogWriter(const Circuit& circuit) : netlist_(circuit) {}

    std::string text() {
        for (const int node : netlist_.remembered) body_ += fmt::format("  reg m_{} = 1'b0;\n", name(node));
        forEachNode([&](int node) { writeSource(node); });
        for (const Netlist::Stage& stage : netlist_.stages) writeStage(stage);
        forEachNode([&](int node) { writeEffector(node); });
        if (actions_ == 0) body_ += "  assign actions = 1'b0;\n";
        for (const int node : netlist_.remembered)
            body_ += fmt::format("  always @(posedge clock) m_{} <= {};\n", name(node), nextMemory(node));
        return fmt::format("module robug(input clock, input [{}:0] senses, output [{}:0] actions);\n{}endmodule\n",
                           std::max(senses_ - 1, 0), std::max(actions_ - 1, 0), body_);
    }

private:
    template <class Use>
    void forEachNode(const Use& use) const {
        for (int node = 0; node < std::ssize(netlist_.nodes); ++node) use(node);
    }

    PartKind kind(int node) const { return netlist_.nodes[node].kind; }

    /// Verilog has no hyphen in names, and a part's name has no dollar.
    std::string name(int node) const {
        std::string spelled = netlist_.names[node];
        std::ranges::replace(spelled, '-', '$');
        return spelled;
    }

    std::string input(int node, int pin) const {
        const int source = netlist_.nodes[node].inputs[pin];
        return source == Netlist::kNone ? "1'b0" : "p_" + name(source);
    }

    std::string gateExpression(int node) const {
        const std::string a = input(node, 0);
        const std::string b = input(node, 1);
        switch (kind(node)) {
        case PartKind::And: return fmt::format("{} & {}", a, b);
        case PartKind::Or: return fmt::format("{} | {}", a, b);
        case PartKind::Xor: return fmt::format("{} ^ {}", a, b);
        case PartKind::Nand: return fmt::format("~({} & {})", a, b);
        case PartKind::Nor: return fmt::format("~({} | {})", a, b);
        case PartKind::Xnor: return fmt::format("~({} ^ {})", a, b);
        default: return "~" + a;
        }
    }

    std::string nextMemory(int node) const {
        if (kind(node) == PartKind::Toggle) return fmt::format("m_{} ^ {}", name(node), input(node, 0));
        return kind(node) == PartKind::Delay ? input(node, 0) : "p_" + name(node);
    }

    void writeWire(int node, const std::string& value) {
        body_ += fmt::format("  wire p_{} = {};\n", name(node), value);
    }

    void writeSource(int node) {
        const PartRole role = info(kind(node)).role;
        if (kind(node) == PartKind::On)
            writeWire(node, "1'b1");
        else if (role == PartRole::Memory)
            writeWire(node, "m_" + name(node));
        else if (role == PartRole::Detector || role == PartRole::Source)
            writeWire(node, fmt::format("senses[{}]", senses_++));
    }

    void writeStage(const Netlist::Stage& stage) {
        const auto gates = std::span(netlist_.gates).subspan(stage.begin, stage.end - stage.begin);
        if (!stage.isLoop) {
            for (const int gate : gates) writeWire(gate, gateExpression(gate));
            return;
        }
        for (const int gate : gates) body_ += fmt::format("  reg p_{};\n", name(gate));
        body_ += "  always @* begin\n";
        for (const int gate : gates) body_ += fmt::format("    p_{0} = m_{0};\n", name(gate));
        body_ += fmt::format("    repeat ({}) begin\n", stage.rounds());
        for (const int gate : gates) body_ += fmt::format("      p_{} = {};\n", name(gate), gateExpression(gate));
        body_ += "    end\n  end\n";
    }

    void writeEffector(int node) {
        if (info(kind(node)).role != PartRole::Effector) return;
        body_ += fmt::format("  assign actions[{}] = {};  // part {}\n", actions_++, input(node, 0), name(node));
    }

    Netlist netlist_;
    std::string body_;
    int senses_ = 0;
    int actions_ = 0;
};

}  // namespace

std::string verilogText(const Circuit& circuit) {
    return VerilogWriter(circuit).text();
}

}  // namespace robugs

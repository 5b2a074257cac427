#include "core/exchange/verilog.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/words.h"
#include "core/exchange/clocked_logic.h"

namespace robugs {
namespace {

using exchange::ClockedLogic;

// Those of Verilog, SystemVerilog and Icarus, since tools differ in which they take a .v file for.
// clang-format off
constexpr auto kVerilogKeywords = std::to_array<std::string_view>({
    "accept_on", "alias", "always", "always_comb", "always_ff", "always_latch", "and", "assert", "assign", "assume",
    "automatic", "before", "begin", "bind", "bins", "binsof", "bit", "bool", "break", "buf", "bufif0", "bufif1",
    "byte", "case", "casex", "casez", "cell", "chandle", "checker", "class", "clocking", "cmos", "config", "const",
    "constraint", "context", "continue", "cover", "covergroup", "coverpoint", "cross", "deassign", "default",
    "defparam", "design", "disable", "dist", "do", "edge", "else", "end", "endcase", "endchecker", "endclass",
    "endclocking", "endconfig", "endfunction", "endgenerate", "endgroup", "endinterface", "endmodule", "endpackage",
    "endprimitive", "endprogram", "endproperty", "endsequence", "endspecify", "endtable", "endtask", "enum",
    "event", "eventually", "expect", "export", "extends", "extern", "final", "first_match", "for", "force",
    "foreach", "forever", "fork", "forkjoin", "function", "generate", "genvar", "global", "highz0", "highz1", "if",
    "iff", "ifnone", "ignore_bins", "illegal_bins", "implements", "implies", "import", "incdir", "include",
    "initial", "inout", "input", "inside", "instance", "int", "integer", "interconnect", "interface", "intersect",
    "join", "join_any", "join_none", "large", "let", "liblist", "library", "local", "localparam", "logic",
    "longint", "macromodule", "matches", "medium", "modport", "module", "nand", "negedge", "nettype", "new",
    "nexttime", "nmos", "nor", "noshowcancelled", "not", "notif0", "notif1", "null", "or", "output", "package",
    "packed", "parameter", "pmos", "posedge", "primitive", "priority", "program", "property", "protected", "pull0",
    "pull1", "pulldown", "pullup", "pulsestyle_ondetect", "pulsestyle_onevent", "pure", "rand", "randc", "randcase",
    "randsequence", "rcmos", "real", "realtime", "ref", "reg", "reject_on", "release", "repeat", "restrict",
    "return", "rnmos", "rpmos", "rtran", "rtranif0", "rtranif1", "s_always", "s_eventually", "s_nexttime",
    "s_until", "s_until_with", "scalared", "sequence", "shortint", "shortreal", "showcancelled", "signed", "small",
    "soft", "solve", "specify", "specparam", "static", "string", "strong", "strong0", "strong1", "struct", "super",
    "supply0", "supply1", "sync_accept_on", "sync_reject_on", "table", "tagged", "task", "this", "throughout",
    "time", "timeprecision", "timeunit", "tran", "tranif0", "tranif1", "tri", "tri0", "tri1", "triand", "trior",
    "trireg", "type", "typedef", "union", "unique", "unique0", "unsigned", "until", "until_with", "untyped", "use",
    "uwire", "var", "vectored", "virtual", "void", "wait", "wait_order", "wand", "weak", "weak0", "weak1", "while",
    "wildcard", "wire", "with", "within", "wone", "wor", "wreal", "xnor", "xor"});
// clang-format on
static_assert(std::ranges::is_sorted(kVerilogKeywords));

// Verilator takes these for its own even when they are escaped.
constexpr auto kVerilatorNames = std::to_array<std::string_view>({"mailbox", "process", "semaphore", "super", "this"});

// An escaped identifier may hold any printable ASCII, but preprocessors find macros, strings and comments in it.
std::string nearestVerilogName(std::string_view text) {
    std::string name;
    for (const char c : text) {
        if ((c & 0xC0) == 0x80) continue;  // the rest of a UTF-8 character
        const bool opensComment = name.ends_with('/') && (c == '/' || c == '*');
        name += c <= ' ' || c > '~' || c == '`' || c == '"' || opensComment ? '_' : c;
    }
    if (std::ranges::count(kVerilatorNames, std::string_view(name)) != 0) name += '_';
    // Icarus has its own meanings for a lone # and @.
    return name.empty() || name == "#" || name == "@" ? "_" : name;
}

std::string verilogWire(const std::string& name) {
    if (name.empty()) return "1'b0";
    const bool isPlain = isName(name) && name.find('-') == std::string::npos && (name[0] < '0' || name[0] > '9') &&
                         !std::ranges::binary_search(kVerilogKeywords, std::string_view(name));
    return isPlain ? name : '\\' + name + ' ';
}

// Verilator refuses a port that is named like its module. The module gives way, since ports' names stand for parts.
std::string verilogModuleName(const ClockedLogic& logic) {
    std::string name = logic.name;
    while (name == logic.clock || std::ranges::count(logic.inputs, name) != 0 ||
           std::ranges::count(logic.outputs, name, &ClockedLogic::Sink::name) != 0)
        name += "_top";
    return name;
}

std::string verilogExpression(const ClockedLogic::Gate& gate) {
    const std::string a = verilogWire(gate.inputs[0]);
    const std::string b = verilogWire(gate.inputs[1]);
    switch (gate.kind) {
    case PartKind::And: return fmt::format("{} & {}", a, b);
    case PartKind::Or: return fmt::format("{} | {}", a, b);
    case PartKind::Xor: return fmt::format("{} ^ {}", a, b);
    case PartKind::Nand: return fmt::format("~({} & {})", a, b);
    case PartKind::Nor: return fmt::format("~({} | {})", a, b);
    case PartKind::Xnor: return fmt::format("~({} ^ {})", a, b);
    case PartKind::Not: return '~' + a;
    default: return "1'b1";
    }
}

}  // namespace

std::string verilogText(const Circuit& circuit) {
    const ClockedLogic logic(circuit, {.nearest = nearestVerilogName});
    std::vector<std::string> ports;
    ports.reserve(logic.inputs.size() + logic.outputs.size() + 1);
    for (const std::string& port : logic.inputs) ports.push_back("\n    input wire " + verilogWire(port));
    for (const ClockedLogic::Sink& port : logic.outputs) ports.push_back("\n    output wire " + verilogWire(port.name));
    if (!logic.registers.empty() && !logic.hasClockPin) ports.push_back("\n    input wire " + verilogWire(logic.clock));

    // Verilator renames a port that is a word of C++, but stops at its own warning about that.
    std::string out = "// Written by Robugs. One tick is one cycle of the clock.\n// verilator lint_off SYMRSVDWORD\n";
    out += fmt::format("module {} ({}\n);\n", verilogWire(verilogModuleName(logic)), fmt::join(ports, ","));
    for (const ClockedLogic::Sink& reg : logic.registers)
        out += fmt::format("    reg {} = 1'b0;\n", verilogWire(reg.name));
    for (const ClockedLogic::Gate& gate : logic.gates)
        out += fmt::format("    wire {} = {};\n", verilogWire(gate.output), verilogExpression(gate));
    for (const ClockedLogic::Sink& port : logic.outputs)
        out += fmt::format("    assign {} = {};\n", verilogWire(port.name), verilogWire(port.source));
    if (!logic.registers.empty()) {
        out += fmt::format("    always @(posedge {}) begin\n", verilogWire(logic.clock));
        for (const ClockedLogic::Sink& reg : logic.registers)
            out += fmt::format("        {} <= {};\n", verilogWire(reg.name), verilogWire(reg.source));
        out += "    end\n";
    }
    return out + "endmodule\n";
}

}  // namespace robugs

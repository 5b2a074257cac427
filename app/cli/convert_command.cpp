#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/output_files.h"
#include "core/base/words.h"
#include "core/exchange/robug_pins.h"
#include "core/files/convert.h"

namespace robugs::cli {
namespace {

class ConvertCommand : public Command {
public:
    std::string name() const override { return "convert"; }
    std::string summary() const override { return "Convert from BLIF and Moving AI maps, and to BLIF and Verilog"; }

    void declare(Arguments& arguments) override {
        arguments.text("in", "IN", in_, "A .blif, .map, .rb or .pf file", Arguments::Need::Required);
        arguments.text("out", "OUT", out_, "A .rb, .blif, .v or .sv file for a circuit; a .pf file for a map",
                       Arguments::Need::Required);
        arguments.flag("--robug", asRobug_, "Turn pins with names such as bumper_front and rotate_left into parts");
    }

    int run(const Console& console) override {
        requireSavable({out_}, {});
        Warnings warnings;
        Content content = importContent(in_, ProgressLine(console, "Reading").listener(), &warnings);
        for (const std::string& warning : warnings) console.err << warning << '\n';
        if (asRobug_) content = makeRobug(content, console);
        saveUninterrupted(out_, exportText(content, out_, ProgressLine(console, "Writing").listener()));
        return 0;
    }

private:
    Circuit makeRobug(const Content& content, const Console& console) const {
        const auto* chip = std::get_if<Circuit>(&content);
        if (chip == nullptr) throw FileError(in_, 0, "--robug needs a circuit, and this is a playfield");
        WiredRobug robug = wireRobugPins(*chip);
        if (robug.pinsWired == 0)
            throw FileError(in_, 0,
                            "no pin is named after a part, as the input bumper_front and the output rotate_left are");
        for (const std::string& pin : robug.pinsLeft)
            console.err << in_ << ": " << inQuotes(pin) << " names no part, so it stays a pin\n";
        return std::move(robug.circuit);
    }

    std::string in_;
    std::string out_;
    bool asRobug_ = false;
};

}  // namespace

std::unique_ptr<Command> makeConvertCommand() {
    return std::make_unique<ConvertCommand>();
}

}  // namespace robugs::cli

#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/output_files.h"
#include "app/cli/world_setup.h"
#include "core/analysis/sentences.h"
#include "core/base/words.h"
#include "core/exchange/robug_pins.h"
#include "core/files/convert.h"
#include "core/files/disk.h"
#include "core/formats/encoding.h"
#include "core/simplifier/simplify.h"
#include "core/states/discovery.h"
#include "web/export/page.h"

namespace robugs::cli {
namespace {

class ConvertCommand : public Command {
public:
    std::string name() const override { return "convert"; }
    std::string summary() const override {
        return "Convert between .rb, BLIF, KISS2, Verilog and maps, simplify, or make a web page";
    }

    void declare(Arguments& arguments) override {
        arguments.text("in", "IN", in_, "A .blif, .kiss2, .map, .rb or .pf file", Arguments::Need::Required);
        arguments.text("out", "OUT", out_,
                       "A .rb, .blif, .kiss2, .v or .sv file for a circuit; a .pf or .html file for a map or playfield",
                       Arguments::Need::Required);
        arguments.flag("--robug", asRobug_, "Turn pins with names such as bumper_front and rotate_left into parts");
        arguments.text("--design", "KEY", design_, "Take this design out of a playfield");
        arguments.flag("--simplify", simplifies_, "Make the circuit as small as can be, and say what it does");
        arguments.flag("--states", asStates_, "Redraw the circuit as the smallest state machine that acts alike");
    }

    int run(const Console& console) override {
        requireSavable({out_}, {});
        Warnings warnings;
        Content content = read(ProgressLine(console, "Reading").listener(), warnings);
        for (const std::string& warning : warnings) console.err << warning << '\n';
        if (!design_.empty()) content = designIn(content);
        if (asRobug_) content = makeRobug(content, console);
        const std::string account = simplifies_ ? simplifyIn(content, console) : std::string();
        if (asStates_) content = statesOf(content, console);
        saveUninterrupted(out_, textOf(content, ProgressLine(console, "Writing").listener()));
        console.out << account;
        return 0;
    }

private:
    Content read(const Progress& progress, Warnings& warnings) {
        if (!isPageFile(out_) || isForeignFile(in_)) return importContent(in_, progress, &warnings);
        source_ = files::decodeText(readFile(in_), in_);
        return parseContent(source_, in_, progress);
    }

    std::string textOf(const Content& content, const Progress& progress) const {
        if (!isPageFile(out_)) return exportText(content, out_, progress);
        const auto* playfield = std::get_if<Playfield>(&content);
        if (playfield == nullptr) throw FileError(in_, 0, "a web page needs a playfield, and this is a circuit");
        return source_.empty() ? pageText(*playfield, progress) : pageText(*playfield, source_, progress);
    }

    Circuit designIn(const Content& content) const {
        const auto* playfield = std::get_if<Playfield>(&content);
        if (playfield == nullptr) throw FileError(in_, 0, "--design needs a playfield, and this is a circuit");
        return playfield->designs[requireDesign(*playfield, design_)].design->circuit();
    }

    std::string simplifyIn(Content& content, const Console& console) const {
        auto* circuit = std::get_if<Circuit>(&content);
        if (circuit == nullptr) throw FileError(in_, 0, "--simplify needs a circuit; choose one with --design KEY");
        ProgressLine line(console, "Simplifying");
        std::string account = simplify(*circuit, [&line] { line.show(0); }) + "\n\n";
        for (const Sentence& sentence : sentencesOf(*circuit))
            account += (sentence.part.empty() ? "" : sentence.part + ": ") + sentence.text + '\n';
        return account;
    }

    Circuit statesOf(const Content& content, const Console& console) const {
        const auto* circuit = std::get_if<Circuit>(&content);
        if (circuit == nullptr) throw FileError(in_, 0, "--states needs a circuit; choose one with --design KEY");
        ProgressLine line(console, "Finding states");
        try {
            return DiscoveredStates(*circuit, [&line] { line.show(0); }).machine();
        } catch (const Error& error) {
            throw FileError(in_, 0, std::string("the circuit cannot be drawn as states: ") + error.what());
        }
    }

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
    std::string source_;  ///< the text of `in_`, where a web page can hold it as it is
    std::string design_;
    bool asRobug_ = false;
    bool asStates_ = false;
    bool simplifies_ = false;
};

}  // namespace

std::unique_ptr<Command> makeConvertCommand() {
    return std::make_unique<ConvertCommand>();
}

}  // namespace robugs::cli

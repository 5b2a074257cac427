#include <fmt/format.h>

#include <ostream>

#include "app/cli/commands.h"
#include "core/files/files.h"

namespace robugs::cli {
namespace {

std::string counted(std::size_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string describe(const Circuit& circuit) {
    return "a robug of " + counted(circuit.parts.size(), "part");
}

std::string describe(const Playfield& playfield) {
    return fmt::format("a playfield of {} by {} with {} and {}", playfield.map.width(), playfield.map.height(),
                       counted(playfield.robugs.size(), "robug"), counted(playfield.designs.size(), "design"));
}

class CheckCommand : public Command {
public:
    std::string name() const override { return "check"; }
    std::string summary() const override { return "Say whether .rb and .pf files are valid, and if not, why"; }

    void declare(Arguments& arguments) override {
        arguments.texts("files", "FILE", files_, "The files to check", Arguments::Need::Required);
    }

    int run(const Console& console) override {
        int status = 0;
        for (const std::string& file : files_) {
            try {
                const Content content = loadContent(file, ProgressLine(console, "Checking").listener());
                console.out << file << ": ok, " << std::visit([](const auto& c) { return describe(c); }, content)
                            << '\n';
            } catch (const Error& error) {
                console.err << error.what() << '\n';
                status = 1;
            }
        }
        return status;
    }

private:
    std::vector<std::string> files_;
};

}  // namespace

std::unique_ptr<Command> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

}  // namespace robugs::cli

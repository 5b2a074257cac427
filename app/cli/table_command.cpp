#include "app/cli/commands.h"
#include "core/analysis/behaviour_table.h"
#include "core/files/files.h"

namespace robugs::cli {
namespace {

class TableCommand : public Command {
public:
    std::string name() const override { return "table"; }
    std::string summary() const override { return "Print what a circuit does for all that it can sense and remember"; }

    void declare(Arguments& arguments) override {
        arguments.text("file", "FILE", file_, "The robug or chip (.rb)", Arguments::Need::Required);
        arguments.flag("--csv", csv_, "Separate the columns by commas");
    }

    int run(const Console& console) override {
        const BehaviourTable table = tableOf(loadCircuit(file_));
        if (csv_)
            table.writeCsv(console.out);
        else
            table.writeText(console.out);
        return 0;
    }

private:
    BehaviourTable tableOf(const Circuit& circuit) const {
        try {
            return BehaviourTable(circuit);
        } catch (const Error& error) {
            throw FileError(file_, 0, error.what());
        }
    }

    std::string file_;
    bool csv_ = false;
};

}  // namespace

std::unique_ptr<Command> makeTableCommand() {
    return std::make_unique<TableCommand>();
}

}  // namespace robugs::cli

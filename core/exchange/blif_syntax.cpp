#include "core/exchange/blif_syntax.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "core/base/words.h"
#include "core/formats/encoding.h"
#include "core/formats/text_lines.h"

namespace robugs::blif {
namespace {

// Timing, and the remarks that Yosys can add: none of them changes what a circuit computes.
constexpr auto kSkippedCommands = std::to_array<std::string_view>({".area",
                                                                   ".delay",
                                                                   ".wire_load_slope",
                                                                   ".wire",
                                                                   ".input_arrival",
                                                                   ".default_input_arrival",
                                                                   ".output_required",
                                                                   ".default_output_required",
                                                                   ".input_drive",
                                                                   ".default_input_drive",
                                                                   ".output_load",
                                                                   ".default_output_load",
                                                                   ".max_input_load",
                                                                   ".default_max_input_load",
                                                                   ".input_required",
                                                                   ".output_arrival",
                                                                   ".and_gate_delay",
                                                                   ".cycle",
                                                                   ".clock_event",
                                                                   ".attr",
                                                                   ".attrib",
                                                                   ".param",
                                                                   ".cname"});

constexpr auto kRefusedCommands = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".gate", "it needs a cell library. Write the logic as .names, as ABC does after \"unmap\""},
    {".mlatch", "it needs a cell library. Write it as a .latch"},
    {".search", "put every model in the one file"},
    {".start_kiss", "write the state machine as .names and .latch"},
});

class ModelParser {
public:
    ModelParser(std::string_view text, const std::string& fileName) : rest_(text), fileName_(fileName) {}

    std::vector<Model> parse(const Progress& progress) {
        const auto size = static_cast<double>(rest_.size());
        for (std::size_t count = 0; !rest_.empty(); ++count) {
            if (count % 4096 == 0) report(progress, 1 - static_cast<double>(rest_.size()) / size);
            takeStatement();
            if (!words_.empty()) readStatement();
        }
        if (models_.empty()) throw FileError(fileName_, 0, "this is not a BLIF file: it holds no model");
        return std::move(models_);
    }

private:
    enum class Place : std::uint8_t { Outside, InModel, InTable, InDontCares };

    [[noreturn]] void fail(const std::string& cause) const { throw FileError(fileName_, line_, cause); }

    void takeStatement() {
        line_ = linesTaken_ + 1;
        std::string joined;
        for (bool continues = true; continues && !rest_.empty(); ++linesTaken_) {
            std::string_view line = files::takeUntil(rest_, '\n');
            line = line.substr(0, line.find('#'));
            continues = files::trimmed(line).ends_with('\\');
            joined += continues ? line.substr(0, line.rfind('\\')) : line;
        }
        files::requireUtf8(joined, fileName_, line_);
        words_.clear();
        for (std::string_view rest = files::trimmed(joined); !rest.empty();) words_.emplace_back(files::takeWord(rest));
    }

    void readStatement() {
        const std::string& first = words_.front();
        if (isWord(first, ".model")) {
            if (words_.size() > 2) fail(".model takes one name");
            models_.push_back({.name = words_.size() == 2 ? words_[1] : "", .line = line_});
            place_ = Place::InModel;
        } else if (isWord(first, ".end")) {
            place_ = Place::Outside;
        } else if (place_ == Place::InDontCares) {
            return;
        } else if (first.starts_with('.')) {
            if (models_.empty())
                models_.push_back({.line = line_});
            else if (place_ == Place::Outside)
                fail(inQuotes(first) + " comes after .end, and before any further .model");
            place_ = Place::InModel;
            readCommand(first, models_.back());
        } else if (place_ == Place::InTable) {
            readRow(models_.back().tables.back());
        } else {
            fail(inQuotes(first) + " is neither a BLIF command nor a row of a .names table");
        }
    }

    void readCommand(std::string_view command, Model& model) {
        if (isWord(command, ".inputs")) return readPins(model.inputs);
        if (isWord(command, ".outputs")) return readPins(model.outputs);
        if (isWord(command, ".clock")) return readPins(model.clocks);
        if (isWord(command, ".names")) return beginTable(model);
        if (isWord(command, ".latch")) return readLatch(model);
        if (isWord(command, ".subckt")) return readInstance(model);
        if (isWord(command, ".conn")) {
            if (words_.size() != 3) fail(".conn takes two wires");
            model.tables.push_back({.inputs = {words_[1]}, .output = words_[2], .rows = {"1"}, .line = line_});
        } else if (isWord(command, ".blackbox")) {
            model.isBlackBox = true;
        } else if (isWord(command, ".exdc")) {
            place_ = Place::InDontCares;
        } else if (!findWord(command, kSkippedCommands)) {
            for (const auto& [refused, why] : kRefusedCommands)
                if (isWord(command, refused)) fail(fmt::format("{} is not supported: {}", refused, why));
            fail(fmt::format("the command {} is not supported", inQuotes(command)));
        }
    }

    void readPins(std::vector<Pin>& pins) const {
        for (const std::string& name : std::span(words_).subspan(1)) pins.push_back({name, line_});
    }

    void beginTable(Model& model) {
        if (words_.size() < 2) fail(".names needs the name of its output");
        model.tables.push_back(
            {.inputs = {words_.begin() + 1, words_.end() - 1}, .output = words_.back(), .line = line_});
        place_ = Place::InTable;
    }

    void readRow(Table& table) const {
        const std::string row = fmt::format("{}", fmt::join(words_.begin(), words_.end() - 1, ""));
        const std::string& gives = words_.back();
        if (row.size() != table.inputs.size() || row.find_first_not_of("01-") != std::string::npos ||
            (gives != "0" && gives != "1"))
            fail(fmt::format("a row of {} needs 0, 1 or - for each of its {} inputs, then a space and 0 or 1; not {}",
                             inQuotes(table.output), table.inputs.size(),
                             inQuotes(fmt::format("{}", fmt::join(words_, " ")))));
        if (!table.rows.empty() && table.rowsGive != (gives == "1"))
            fail(fmt::format("the table of {} mixes rows that give 1 with rows that give 0", inQuotes(table.output)));
        table.rowsGive = gives == "1";
        table.rows.push_back(row);
    }

    void readLatch(Model& model) const {
        static constexpr std::array<std::string_view, 5> kTypes{"re", "fe", "ah", "al", "as"};
        if (words_.size() < 3 || words_.size() > 6)
            fail(".latch takes an input, an output, perhaps a type and a clock, and perhaps a start value");
        Latch latch{.input = words_[1], .output = words_[2], .line = line_};
        if (words_.size() >= 5) {
            const std::string& type = words_[3];
            if (!findWord(type, kTypes)) fail(unknownWord("latch type", type, kTypes));
            latch.onFallingEdge = isWord(type, "fe");
            if (!latch.onFallingEdge && !isWord(type, "re"))
                fail(fmt::format("latch {} is {} ({}), which is not supported: memory changes only on a clock's edge",
                                 inQuotes(latch.output), isWord(type, "as") ? "asynchronous" : "level-sensitive",
                                 type));
            if (words_[4] != "NIL") latch.clock = words_[4];
        }
        if (words_.size() % 2 == 0) {
            const std::string& start = words_.back();
            if (start.size() != 1 || start[0] < '0' || start[0] > '3')
                fail(fmt::format("latch {} must start at 0, 1, 2 or 3, not {}", inQuotes(latch.output),
                                 inQuotes(start)));
            latch.startsTrue = start == "1";
            latch.hasStartValue = latch.startsTrue || start == "0";
        }
        model.latches.push_back(std::move(latch));
    }

    void readInstance(Model& model) const {
        if (words_.size() < 2) fail(".subckt needs the name of a model");
        Instance& instance = model.instances.emplace_back(Instance{.model = words_[1], .line = line_});
        for (const std::string& word : std::span(words_).subspan(2)) {
            const std::size_t equals = word.find('=');
            if (equals == 0 || equals >= word.size() - 1) fail(".subckt takes pin=wire, not " + inQuotes(word));
            instance.connections.emplace_back(word.substr(0, equals), word.substr(equals + 1));
        }
    }

    std::string_view rest_;
    const std::string& fileName_;
    std::size_t linesTaken_ = 0;
    std::size_t line_ = 0;  ///< on which the statement begins
    std::vector<std::string> words_;
    Place place_ = Place::Outside;
    std::vector<Model> models_;
};

}  // namespace

std::vector<Model> parseModels(std::string_view text, const std::string& fileName, const Progress& progress) {
    return ModelParser(text, fileName).parse(progress);
}

}  // namespace robugs::blif

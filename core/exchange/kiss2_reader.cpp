#include <fmt/format.h>

#include <map>

#include "core/base/words.h"
#include "core/board/state_layout.h"
#include "core/circuit/unique_names.h"
#include "core/exchange/kiss2.h"
#include "core/formats/encoding.h"
#include "core/formats/text_lines.h"
#include "core/states/compile.h"

namespace robugs {
namespace {

struct KissRow {
    static constexpr int kAnyState = -1;

    std::string inputs;
    int from = kAnyState;
    int to = kAnyState;
    std::string outputs;
    std::size_t line = 0;
};

/// What both patterns say, unless one has a 0 where the other has a 1.
std::optional<std::string> jointPattern(std::string a, std::string_view b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (a[i] != '-' && b[i] != '-' && a[i] != b[i]) return std::nullopt;
        if (a[i] == '-') a[i] = b[i];
    }
    return a;
}

class KissReader {
public:
    explicit KissReader(const std::string& fileName) : fileName_(fileName) {}

    void read(std::string_view text) {
        bool hasEnded = false;
        files::forEachLine({text, 1}, [&](std::string_view line, std::size_t number) {
            line_ = number;
            line = files::takeUntil(line, '#');
            std::vector<std::string_view> words;
            for (std::string_view word = files::takeWord(line); !word.empty(); word = files::takeWord(line))
                words.push_back(word);
            if (words.empty()) return;
            if (isWord(words[0], ".e") || isWord(words[0], ".end") || isWord(words[0], ".end_kiss"))
                hasEnded = true;
            else if (hasEnded && !isWord(words[0], ".code"))
                fail("something follows the end of the machine");
            else if (words[0].starts_with('.'))
                readCommand(words);
            else
                readRow(words);
        });
        line_ = 0;
        if (names_.empty()) fail("there is no row that names a state");
        requireCount(".p", rows_.size(), "rows");
        // A state too many is a misspelled one, but one that no row names does no harm.
        if (commands_.contains(".s") && names_.size() > countOf(".s")) requireCount(".s", names_.size(), "states");
    }

    Circuit machine(const Progress& progress) {
        Circuit circuit{.name = model_};
        UniqueNames taken;
        inputs_ = addPins(circuit, PartKind::Input, taken);
        outputs_ = addPins(circuit, PartKind::Output, taken);
        for (std::string& input : inputs_) input = expressionWord(circuit, input);

        // The start changes places with the first state.
        const int start = startState();
        const auto placeOf = [start](int state) { return state == start ? 0 : state == 0 ? start : state; };
        std::vector<std::vector<std::size_t>> lines(names_.size());
        for (int place = 0; place < std::ssize(names_); ++place) {
            report(progress, place / static_cast<double>(names_.size()));
            const int state = placeOf(place);
            DrawnState& drawn = circuit.states.emplace_back(DrawnState{names_[state]});
            for (const KissRow& row : rowsFrom(state)) {
                drawn.arrows.push_back(arrowOf(row, placeOf(row.to == KissRow::kAnyState ? state : row.to)));
                lines[place].push_back(row.line);
            }
        }
        try {
            compileStates(circuit);
        } catch (const DiagramError& fault) {
            line_ = fault.place.isArrow() ? lines[fault.place.state][fault.place.arrow] : 0;
            fail(fault.what());
        }
        arrangeStates(circuit.states, [&progress] { report(progress, 1); });
        return circuit;
    }

private:
    struct Command {
        std::vector<std::string_view> words;
        std::size_t line = 0;
    };

    [[noreturn]] void fail(const std::string& cause) const { throw FileError(fileName_, line_, cause); }

    void readCommand(const std::vector<std::string_view>& words) {
        static constexpr std::array<std::string_view, 10> kKnown{".i",   ".o",  ".p",     ".s",          ".r",
                                                                 ".ilb", ".ob", ".model", ".start_kiss", ".code"};
        constexpr std::size_t kCounts = 4;
        const std::optional<std::size_t> known = findWord(words[0], kKnown);
        if (!known) fail(unknownWord("command", words[0], kKnown));
        const std::string_view command = kKnown[*known];
        if (command == ".code") return;
        if (*known < kCounts && (words.size() != 2 || !parseWhole(words[1])))
            fail(fmt::format("{} needs one whole number", command));
        if (command == ".r" && words.size() != 2) fail(".r needs the name of one state");
        if (command == ".model" && words.size() > 1) model_ = words[1];
        if (!commands_.try_emplace(command, Command{{words.begin() + 1, words.end()}, line_}).second)
            fail(fmt::format("there is a second {}", command));
        if (*known < 2 && countOf(command) > kMaxMachinePins)
            fail(fmt::format("a machine has {} inputs and as many outputs at most", kMaxMachinePins));
    }

    std::size_t countOf(std::string_view command) const {
        const auto found = commands_.find(command);
        if (found == commands_.end()) fail(fmt::format("{} must come before the first row", command));
        return parseWhole(found->second.words.front()).value_or(0);
    }

    void requireCount(std::string_view command, std::size_t found, std::string_view what) {
        if (!commands_.contains(command) || countOf(command) == found) return;
        line_ = commands_.at(command).line;
        fail(fmt::format("{} promises {} {}, but there are {}", command, countOf(command), what, found));
    }

    void readRow(std::vector<std::string_view> words) {
        const std::size_t inputs = countOf(".i");
        const std::size_t outputs = countOf(".o");
        if (inputs == 0) words.insert(words.begin(), std::string_view());
        if (outputs == 0) words.emplace_back();
        if (words.size() != 4) fail("a row needs its inputs, the present state, the next state and its outputs");
        for (const auto& [pattern, length, what] :
             {std::tuple(words[0], inputs, "inputs"), {words[3], outputs, "outputs"}})
            if (pattern.size() != length || pattern.find_first_not_of("01-") != std::string_view::npos)
                fail(fmt::format("the {} must be {} of 0, 1 and -, not {}", what, length, inQuotes(pattern)));
        if (rows_.size() == kMaxDrawnArrows) fail(fmt::format("a machine has {} rows at most", kMaxDrawnArrows));
        rows_.push_back(
            {std::string(words[0]), stateNamed(words[1]), stateNamed(words[2]), std::string(words[3]), line_});
    }

    int stateNamed(std::string_view name) {
        if (name == "*") return KissRow::kAnyState;
        const auto [entry, isNew] = numbers_.try_emplace(name, static_cast<int>(names_.size()));
        if (isNew && (names_.size() == kMaxDrawnStates || name.size() > kMaxStateNameBytes))
            fail(fmt::format("a machine has {} states at most, with names of up to {} bytes", kMaxDrawnStates,
                             kMaxStateNameBytes));
        if (isNew) names_.emplace_back(name);
        return entry->second;
    }

    int startState() {
        const auto reset = commands_.find(".r");
        if (reset == commands_.end()) {
            const auto first =
                std::ranges::find_if(rows_, [](const KissRow& row) { return row.from != KissRow::kAnyState; });
            return first == rows_.end() ? 0 : first->from;
        }
        line_ = reset->second.line;
        const std::string_view name = reset->second.words.front();
        if (!numbers_.contains(name))
            fail(unknownWord("state", name, std::vector<std::string_view>(names_.begin(), names_.end())));
        return numbers_.at(name);
    }

    std::vector<std::string> addPins(Circuit& circuit, PartKind kind, UniqueNames& taken) {
        const bool isInput = kind == PartKind::Input;
        const std::size_t count = countOf(isInput ? ".i" : ".o");
        const Command& titles = commands_[isInput ? ".ilb" : ".ob"];
        line_ = titles.line;
        if (line_ != 0 && titles.words.size() != count)
            fail(fmt::format("there must be {} names here, one for each column", count));
        std::vector<std::string> names;
        for (std::size_t pin = 0; pin < count; ++pin) {
            const std::string title =
                line_ != 0 ? std::string(titles.words[pin]) : (isInput ? "in" : "out") + std::to_string(pin);
            const std::string& name = names.emplace_back(taken.take(isName(title) ? title : nameFrom(title, "pin")));
            circuit.parts[name] = {
                .kind = kind, .label = name == title ? std::string() : title, .pin = static_cast<int>(pin)};
        }
        return names;
    }

    /// The first arrow that applies wins, so where a row adds to an earlier one, what both say goes before that.
    std::vector<KissRow> rowsFrom(int state) {
        constexpr std::size_t kMostRowsOfAState = 4096;
        std::vector<KissRow> rows;
        for (const KissRow& row : rows_) {
            if (row.from != state && row.from != KissRow::kAnyState) continue;
            line_ = row.line;
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const KissRow earlier = rows[i];
                const std::optional<std::string> inputs = jointPattern(earlier.inputs, row.inputs);
                if (!inputs) continue;
                const std::optional<std::string> outputs = jointPattern(earlier.outputs, row.outputs);
                if (!outputs || (std::min(earlier.to, row.to) != KissRow::kAnyState && earlier.to != row.to))
                    fail(fmt::format("this contradicts line {}, in the state {} with the inputs {}", earlier.line,
                                     inQuotes(names_[state]), *inputs));
                if (*outputs != earlier.outputs || (earlier.to == KissRow::kAnyState && row.to != earlier.to))
                    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(i++),
                                {*inputs, state, std::max(earlier.to, row.to), *outputs, row.line});
            }
            rows.push_back(row);
            if (rows.size() > kMostRowsOfAState || ++arrows_ > kMaxDrawnArrows)
                fail(
                    fmt::format("a state has {} arrows at most, and a machine {}", kMostRowsOfAState, kMaxDrawnArrows));
        }
        return rows;
    }

    DrawnArrow arrowOf(const KissRow& row, int to) const {
        DrawnArrow arrow{to};
        for (std::size_t i = 0; i < row.inputs.size(); ++i)
            if (row.inputs[i] != '-')
                arrow.when.append(arrow.when.empty() ? "" : " and ")
                    .append(row.inputs[i] == '0' ? "not " : "")
                    .append(inputs_[i]);
        for (std::size_t i = 0; i < row.outputs.size(); ++i)
            if (row.outputs[i] == '1') arrow.does.push_back(outputs_[i]);
        return arrow;
    }

    const std::string& fileName_;
    std::size_t line_ = 0;
    std::map<std::string_view, Command> commands_;
    std::string model_;
    std::vector<KissRow> rows_;
    std::map<std::string_view, int> numbers_;
    std::vector<std::string> names_;
    std::vector<std::string> inputs_;  // as conditions name them
    std::vector<std::string> outputs_;
    std::size_t arrows_ = 0;
};

}  // namespace

Circuit parseKiss2(std::string bytes, const std::string& fileName, const Progress& progress) {
    const std::string text = files::decodeText(std::move(bytes), fileName);
    KissReader reader(fileName);
    reader.read(text);
    return reader.machine(progress);
}

}  // namespace robugs

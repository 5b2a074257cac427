#include "core/formats/bench_table_format.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/formats/text_lines.h"

namespace robugs::files {
namespace {

constexpr std::size_t kMostBenchColumns = 64;
constexpr std::size_t kMostBenchRows = 4096;

std::vector<std::string> benchNamesIn(std::string_view text) {
    std::vector<std::string> names;
    for (std::string_view name = takeWord(text); !name.empty(); name = takeWord(text)) {
        if (name.find_first_of("'|") != std::string_view::npos ||
            std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == 127; }))
            throw Error(fmt::format("{} cannot name a column", inQuotes(name)));
        if (std::ranges::count(names, name) > 0)
            throw Error(fmt::format("the column {} is there twice", inQuotes(name)));
        if (names.size() == kMostBenchColumns)
            throw Error(fmt::format("a table has at most {} columns on each side", kMostBenchColumns));
        names.emplace_back(name);
    }
    return names;
}

std::string benchValuesIn(std::string_view text, std::size_t count, std::string_view allowed) {
    std::string values(text);
    std::erase_if(values, [](char c) { return c == ' ' || c == '\t'; });
    if (values.size() != count || values.find_first_not_of(allowed) != std::string::npos)
        throw Error("a row of the table needs 0 or 1 for each input, a |, and 0, 1 or - for each output");
    return values;
}

}  // namespace

BenchTable readBenchTable(const TextBlock& block, const std::string& fileName) {
    BenchTable table;
    forEachLine(block, [&](std::string_view line, std::size_t number) {
        try {
            const std::string_view before = takeUntil(line, '|');
            if (table.outputs.empty()) {
                table = {benchNamesIn(before), benchNamesIn(line)};
                if (table.outputs.empty()) throw Error("a table begins with its inputs, a | and its outputs");
                return;
            }
            if (table.rows.size() == kMostBenchRows)
                throw Error(fmt::format("a table has at most {} rows", kMostBenchRows));
            table.rows.push_back(benchValuesIn(before, table.inputs.size(), "01"));
            table.rows.back() += benchValuesIn(line, table.outputs.size(), "01-");
        } catch (const Error& error) {
            throw FileError(fileName, number, error.what());
        }
    });
    if (table.rows.empty())
        throw FileError(fileName, block.firstLine, "a table needs a line of names, and a row for each tick");
    return table;
}

std::string benchTableText(const BenchTable& table) {
    std::vector<std::string> names = table.inputs;
    names.insert(names.end(), table.outputs.begin(), table.outputs.end());
    std::string out;
    for (std::size_t row = 0; !names.empty() && row <= table.rows.size(); ++row) {
        for (std::size_t i = 0; i < names.size(); ++i)
            out += fmt::format("{}{:{}} ", i == table.inputs.size() ? "| " : "",
                               row == 0 ? names[i] : table.rows[row - 1].substr(i, 1), names[i].size());
        out.erase(out.find_last_not_of(' ') + 1);
        out += '\n';
    }
    return out;
}

}  // namespace robugs::files

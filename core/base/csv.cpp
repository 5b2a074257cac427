#include "core/base/csv.h"

namespace robugs {

// A spreadsheet would run text that begins like a formula. One that splits at semicolons or tabs ignores quotes in
// mid-line.
std::string csvField(std::string_view text) {
    constexpr std::string_view kFormulaStarts = "=+-@\t\r";
    std::string field;
    bool mayBeginCell = true;
    for (const char c : text) {
        if (mayBeginCell && kFormulaStarts.find(c) != std::string_view::npos) field += '\'';
        field.append(c == '"' ? 2 : 1, c);
        mayBeginCell = c == ';' || c == '\t' || c == '\r' || c == '\n' || (mayBeginCell && (c == ' ' || c == '"'));
    }
    return field.find_first_of(",\";\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace robugs

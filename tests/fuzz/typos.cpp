#include "tests/fuzz/typos.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "core/circuit/parts.h"

namespace robugs::test {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kWordLetters = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kEdgeNumbers =
    "0 1 2 3 -1 7 8 63 64 65 100 255 256 1000 8192 32767 65535 65536 1000000 10000000 -10000000 1000000000 2147483647 "
    "2147483648 4294967295 4294967296 9223372036854775806 9223372036854775807 18446744073709551614 "
    "18446744073709551615 0.5 1e308 nan inf";

/// The longest runs of characters that `belongs` accepts.
template <class Belongs>
std::vector<std::string_view> runsIn(std::string_view text, const Belongs& belongs) {
    std::vector<std::string_view> runs;
    for (auto from = text.begin(); (from = std::find_if(from, text.end(), belongs)) != text.end();) {
        const auto to = std::find_if_not(from, text.end(), belongs);
        runs.emplace_back(from, to);
        from = to;
    }
    return runs;
}

std::vector<std::string_view> runsOf(std::string_view text, std::string_view letters) {
    return runsIn(text, [&](char c) { return letters.find(c) != std::string_view::npos; });
}

std::vector<std::string_view> runsBetween(std::string_view text, char separator) {
    return runsIn(text, [&](char c) { return c != separator; });
}

}  // namespace

std::string withTypo(std::string text, std::mt19937& dice) {
    const auto any = [&](const std::vector<std::string_view>& runs) {
        return runs.empty() ? std::string_view(text).substr(0, 0) : runs[dice() % runs.size()];
    };
    const auto anyLine = [&] { return any(runsBetween(text, '\n')); };
    const auto anyWord = [&] { return any(runsOf(text, kWordLetters)); };

    std::string_view old;
    std::string fresh;
    switch (dice() % 6) {
    case 0:
    case 1:
        old = any(runsOf(text, kDigits));
        fresh = any(runsBetween(kEdgeNumbers, ' '));
        break;
    case 2:
        old = anyWord();
        fresh = anyWord();
        break;
    case 3:
        old = anyWord();
        fresh = allParts()[dice() % allParts().size()].word;
        break;
    case 4: old = anyLine(); break;
    default: old = anyLine().substr(0, 0); fresh = std::string(anyLine()) + '\n';
    }
    return text.replace(old.data() - text.data(), old.size(), fresh);
}

}  // namespace robugs::test

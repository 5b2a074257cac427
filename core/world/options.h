#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/words.h"
#include "core/rules/rules.h"

namespace robugs {

/// How an option's whole-number value is meant.
enum class OptionKind : std::uint8_t {
    Flag,         ///< 0 or 1
    Choice,       ///< a place in `choices`
    Whole,        ///< itself
    Thousandths,  ///< a number with three decimals, times 1000
    List,         ///< a bit for each of `choices`
};

/// One row of the table of options, which the files, the dialogs, `--set` and the digest all read.
struct OptionInfo {
    std::string_view key;    ///< in files
    std::string_view group;  ///< the heading that it stands under
    std::string_view title;
    std::string_view help;
    OptionKind kind;
    int minimum;
    int maximum;
    Words choices;
    int (*get)(const Rules&);
    void (*set)(Rules&, int);  ///< does not check the range
};

std::span<const OptionInfo> allOptions();

/// Throws Error, naming the nearest key, if there is no such option.
const OptionInfo& findOption(std::string_view key);

/// An option's value as a person types it: `true`, `wrap`, `16`, `0.25`, `guns+hungry`, `none`.
std::string optionText(const OptionInfo& option, const Rules& rules);

/// The choices that a list holds.
std::vector<std::string_view> listedChoices(const OptionInfo& option, int value);

/// The reverse of optionText. Throws Error on an unknown word or a value out of range.
void setOption(Rules& rules, const OptionInfo& option, std::string_view text);

/// Throws Error if any option is out of range.
void checkRules(const Rules& rules);

}  // namespace robugs

#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

// The core's share of the interface's text. scripts/translate collects what is written inside `phrase` and `say`.

namespace robugs {

/// Marks a text in a table. Whoever shows it passes it through `say`.
constexpr std::string_view phrase(std::string_view english) {
    return english;
}

/// A text in the user's language, with {0}, {1} and so on filled in.
std::string say(std::string_view english, std::initializer_list<std::string_view> fillings = {});

/// Until this is called, `say` speaks English. The translator may be called on any thread.
void setTranslator(std::string (*translator)(std::string_view english));

}  // namespace robugs

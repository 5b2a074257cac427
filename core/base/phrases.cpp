#include "core/base/phrases.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <atomic>

namespace robugs {
namespace {

std::atomic<std::string (*)(std::string_view)> chosenTranslator = nullptr;

}  // namespace

std::string say(std::string_view english, std::initializer_list<std::string_view> fillings) {
    const auto translator = chosenTranslator.load();
    std::string text = translator != nullptr ? translator(english) : std::string(english);
    if (fillings.size() == 0) return text;

    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const std::string_view filling : fillings) arguments.push_back(filling);
    try {
        return fmt::vformat(text, arguments);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, arguments);  // the translation has a slip in its braces
    }
}

void setTranslator(std::string (*translator)(std::string_view english)) {
    chosenTranslator = translator;
}

}  // namespace robugs

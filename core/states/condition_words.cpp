// The members of Conditions that write one out.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "core/analysis/expression.h"
#include "core/states/conditions.h"

namespace robugs {
namespace {

using Cubes = std::vector<Conditions::Cube>;

/// Words that are joined by one connective, or a single one.
struct Wording {
    std::string text;
    std::string_view connective;

    /// With brackets unless it needs none there. Nobody should have to know what binds first.
    std::string within(std::string_view outer) const {
        return connective.empty() || connective == outer ? text : '(' + text + ')';
    }
};

Wording joinedBy(std::string_view connective, const std::vector<Wording>& wordings) {
    if (wordings.size() == 1) return wordings.front();
    std::string text;
    for (const Wording& wording : wordings)
        text += (text.empty() ? "" : fmt::format(" {} ", connective)) + wording.within(connective);
    return {text, connective};
}

Wording literalWording(int literal, const std::vector<std::string>& words) {
    return {(literal % 2 == 0 ? "" : "not ") + words[literal / 2]};
}

/// Takes the commonest literal out of the cubes that have it, again and again.
Wording factored(Cubes cubes, const std::vector<std::string>& words) {
    std::vector<Wording> cases;
    while (!cubes.empty()) {
        std::map<int, int> counts;
        for (const Conditions::Cube& cube : cubes)
            for (const int literal : cube) ++counts[literal];
        const int commonest = std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; })->first;
        Cubes sharing;
        Cubes others;
        for (Conditions::Cube& cube : cubes)
            (std::erase(cube, commonest) != 0 ? sharing : others).push_back(std::move(cube));
        std::vector factors{literalWording(commonest, words)};
        if (std::ranges::none_of(sharing, &Conditions::Cube::empty))
            factors.push_back(factored(std::move(sharing), words));
        cases.push_back(joinedBy("and", factors));
        cubes = std::move(others);
    }
    return joinedBy("or", cases);
}

std::size_t effortToRead(std::string_view text) {
    constexpr std::size_t kOfDoubleNegation = 20;
    std::size_t effort = text.size();
    for (std::size_t at = 0; text.starts_with("not (") && at != std::string_view::npos; at = text.find("not ", at + 1))
        effort += at == 0 ? 0 : kOfDoubleNegation;
    return effort;
}

}  // namespace

std::string Conditions::text(Id condition) {
    constexpr std::size_t kMostCubes = 400;
    if (condition == kNever || condition == kAlways) return condition == kAlways ? "on" : "off";
    std::optional<std::string> shortest;
    const auto consider = [&shortest](const auto& write) {
        try {
            std::string text = write();
            if (text.size() <= kMaxExpressionLength && (!shortest || effortToRead(text) < effortToRead(*shortest)))
                shortest = std::move(text);
        } catch (const TooIntricate&) {
            return;  // another form may do
        }
    };
    consider([&] { return factored(cover(condition, kMostCubes), words_).text; });
    consider([&] { return fmt::format("not ({})", factored(cover(opposite(condition), kMostCubes), words_).text); });
    if (const Node top = nodes_[condition]; top.low > kAlways && top.high == opposite(top.low)) {
        consider([&] {
            const std::string rest = text(top.low);
            return fmt::format(fmt::runtime(rest.find(' ') == std::string::npos ? "{} xor {}" : "{} xor ({})"),
                               words_[top.variable], rest);
        });
    }
    if (!shortest) throw TooIntricate();
    return *shortest;
}

std::string Conditions::example(Id condition) const {
    std::vector<Wording> literals;
    while (condition != kAlways) {
        const Node& node = nodes_[condition];
        literals.push_back(literalWording(2 * node.variable + (node.high == kNever ? 1 : 0), words_));
        condition = node.high == kNever ? node.low : node.high;
    }
    return literals.empty() ? "on" : joinedBy("and", literals).text;
}

}  // namespace robugs

#include "core/states/language.h"

#include <fmt/format.h>

#include "core/analysis/nodes.h"
#include "core/base/words.h"

namespace robugs {
namespace {

constexpr std::string_view kStateBlanks = " \t\r\n";

std::vector<Deed> everyEffector() {
    std::vector<Deed> deeds;
    for (const PartInfo& kind : allParts())
        for (int quarters = 0; kind.role == PartRole::Effector && quarters < (kind.directed ? 4 : 1); ++quarters)
            deeds.push_back({{}, kind.kind, turned(Facing::Front, quarters)});
    return deeds;
}

std::string_view takeFirstWord(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(kStateBlanks), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(kStateBlanks));
    text.remove_prefix(word.size());
    return word;
}

/// What people write for an effector when they go by the palette, or by how they would say it.
std::string meantEffector(std::string_view word, std::string_view rest) {
    if (isWord(word, "turn")) return "rotate_" + std::string(takeFirstWord(rest));
    if (word.starts_with("turn_") || word.starts_with("turn.")) return "rotate_" + std::string(word.substr(5));
    if (isWord(word, "forward") || isWord(word, "move") || isWord(word, "go")) return "thruster.front";
    if (isWord(word, "fire") || isWord(word, "shoot")) return "gun.front";
    return std::string(word) + ".front";
}

}  // namespace

Circuit pinsOf(const Circuit& circuit) {
    Circuit pins;
    for (const auto& [name, part] : circuit.parts)
        if (info(part.kind).role == PartRole::Pin)
            pins.parts.emplace(name, Part{.kind = part.kind, .label = part.label, .pin = part.pin});
    return pins;
}

std::vector<std::string> effectorWords() {
    std::vector<std::string> words;
    for (const Deed& deed : everyEffector()) words.push_back(detectorName(deed.kind, deed.facing));
    return words;
}

StateLanguage::StateLanguage(const Circuit& machine) : scope_(pinsOf(machine)) {
    for (int coin = 1; coin <= kNamedCoins; ++coin)
        scope_.parts.try_emplace("coin" + std::to_string(coin), Part{PartKind::Random});
}

Expression StateLanguage::condition(std::string_view text) const {
    if (text.find_first_not_of(kStateBlanks) == std::string_view::npos) return {Term()};
    try {
        Expression terms = parseExpression(text, scope_);
        if (std::ranges::any_of(terms, [](const Term& term) { return info(term.kind).role == PartRole::Memory; }))
            throw Error("a condition cannot remember; add a state instead");
        return terms;
    } catch (const ExpressionError& error) {
        throw Error(fmt::format("in {}, {}", inQuotes(text), error.what()));
    }
}

Deed StateLanguage::deed(std::string_view text) const {
    static const std::vector<std::string> kEffectors = effectorWords();
    const std::string_view word = takeFirstWord(text);
    std::vector<std::string_view> known(kEffectors.begin(), kEffectors.end());
    Deed deed;
    if (const auto pin = scope_.parts.find(word); pin != scope_.parts.end() && pin->second.kind == PartKind::Output) {
        deed.pin = word;
    } else if (const auto effector = findWord(word, known)) {
        deed = everyEffector()[*effector];
    } else {
        const std::vector<std::string> outputs = pinoutOf(scope_).outputs;
        known.insert(known.end(), outputs.begin(), outputs.end());
        // "gun" is nearer to "gun.front" than to any short word.
        const auto whole = std::ranges::find(known, meantEffector(word, text));
        throw Error(unknownWord("effector or output", word, whole == known.end() ? Words(known) : Words(whole, 1)));
    }
    const std::string_view link = takeFirstWord(text);
    if (!link.empty() && (!isWord(link, "if") || text.find_first_not_of(kStateBlanks) == std::string_view::npos))
        throw Error(fmt::format("only \"if\" and a condition can follow {}", inQuotes(word)));
    deed.when = condition(text.substr(std::min<std::size_t>(1, text.size())));
    return deed;
}

}  // namespace robugs

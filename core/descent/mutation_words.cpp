#include "core/descent/mutation_words.h"

#include "core/analysis/nodes.h"
#include "core/base/phrases.h"
#include "core/chronicle/circuit_diff.h"

namespace robugs {
namespace {

std::string rewiringSentence(const PartChange& change, const Circuit& before, const Circuit& after) {
    const std::string name = captionOf(after, change.name);
    const std::string was = captionOf(before, change.before.input(change.input));
    const std::string is = captionOf(after, change.after.input(change.input));
    if (is.empty()) return say("“{0}” no longer reads “{1}”.", {name, was});
    if (was.empty()) return say("“{0}” now reads “{1}”.", {name, is});
    if (was == is) return say("“{0}” reads another “{1}”.", {name, is});
    return say("“{0}” reads “{1}” instead of “{2}”.", {name, is, was});
}

std::string changeSentence(const PartChange& change, const Circuit& before, const Circuit& after) {
    const std::string& name = change.name;
    const std::string was = kindTitle(change.before);
    const std::string is = kindTitle(change.after);
    const bool isNameless = goesByKind(name, change.after);
    switch (change.kind) {
    case PartChange::Kind::Added:
        return isNameless ? say("Gained “{0}”.", {is}) : say("Gained “{0}” ({1}).", {name, is});
    case PartChange::Kind::Removed:
        return isNameless ? say("Lost “{0}”.", {was}) : say("Lost “{0}” ({1}).", {name, was});
    case PartChange::Kind::Changed: return say("“{0}” changed from {1} to {2}.", {captionOf(after, name), was, is});
    case PartChange::Kind::Turned:
        if (isNameless) return say("“{0}” turned into “{1}”.", {was, is});
        return say("“{0}” turned from {1} to {2}.",
                   {name, say(word(change.before.facing)), say(word(change.after.facing))});
    case PartChange::Kind::Rewired: break;
    }
    return rewiringSentence(change, before, after);
}

}  // namespace

std::string mutationWords(const SpeciesRecord& record) {
    constexpr std::size_t kMostSentences = 6;
    if (!record.parentDesign) return {};
    // Of their genomes, since a design would keep its circuit for good.
    const Circuit before = record.parentDesign->genome().circuit();
    const Circuit after = record.design->genome().circuit();
    const std::vector<PartChange> changes = circuitDiff(before, after);
    std::string words;
    for (std::size_t i = 0; i < std::min(changes.size(), kMostSentences); ++i)
        words += (i == 0 ? "" : " ") + changeSentence(changes[i], before, after);
    if (changes.size() > kMostSentences)
        words += ' ' + say("And {0} more.", {std::to_string(changes.size() - kMostSentences)});
    return words;
}

}  // namespace robugs

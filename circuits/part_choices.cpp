#include "circuits/part_choices.h"

#include <QRegularExpression>
#include <algorithm>

#include "circuits/part_art.h"
#include "ui/text.h"

namespace robugs {
namespace {

QStringList searchWordsOf(const QString& text) {
    static const QRegularExpression kGap(R"([\s,._-]+)");
    return text.toCaseFolded().split(kGap, Qt::SkipEmptyParts);
}

/// Lower is likelier: the whole name, its start, or its words in any order. None if it does not match.
std::optional<int> matchRankOf(const PartChoice& choice, const QStringList& typed) {
    const QStringList title = searchWordsOf(choice.title);
    const QStringList inFiles = searchWordsOf(toQString(info(choice.part.kind).word));
    for (const QString& wanted : typed)
        if (std::ranges::none_of(title + inFiles, [&](const QString& word) { return word.startsWith(wanted); }))
            return std::nullopt;
    if (typed == title || typed == inFiles) return 0;
    return title.join(' ').startsWith(typed.join(' ')) ? 1 : 2;
}

std::vector<PartChoice> everyPartChoice() {
    std::vector<PartChoice> choices;
    for (const PartInfo& kind : allParts()) {
        for (int turns = 0; turns < (kind.directed ? 4 : 1); ++turns) {
            const Part part{.kind = kind.kind, .facing = turned(Facing::Front, turns)};
            choices.push_back({partTitle(part), part});
        }
    }
    return choices;
}

}  // namespace

std::vector<PartChoice> partsMatching(const QString& typed) {
    const QStringList words = searchWordsOf(typed);
    std::vector<PartChoice> choices = everyPartChoice();
    std::erase_if(choices, [&](const PartChoice& choice) { return !matchRankOf(choice, words); });
    std::ranges::stable_sort(choices, {}, [&](const PartChoice& choice) { return matchRankOf(choice, words); });
    return choices;
}

}  // namespace robugs

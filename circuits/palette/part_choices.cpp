#include "circuits/palette/part_choices.h"

#include <QRegularExpression>
#include <algorithm>

#include "circuits/chips/chip_library.h"
#include "circuits/render/part_art.h"
#include "ui/examples.h"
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

PartChoice chipChoice(const std::string& key, const Circuit& chip) {
    return {toQString(chip.name.empty() ? key : chip.name).simplified().left(60),
            exampleText(toQString(chip.about)).left(600),
            {.kind = PartKind::Chip}};
}

std::vector<PartChoice> everyPartChoice(const ChipTable& ownChips) {
    std::vector<PartChoice> choices;
    for (const PartInfo& kind : allParts()) {
        for (int turns = 0; turns < (kind.directed ? 4 : 1); ++turns) {
            const Part part{.kind = kind.kind, .facing = turned(Facing::Front, turns)};
            choices.push_back({partTitle(part), translated(kind.help), part});
        }
    }
    for (const auto& [key, chip] : ownChips) choices.emplace_back(chipChoice(key, *chip)).part.chip = key;
    for (const auto& [name, chip] : libraryChips())
        if (std::ranges::none_of(ownChips, [wanted = &chip](const auto& own) { return *own.second == *wanted; }))
            choices.emplace_back(chipChoice(name, chip)).libraryChip = &chip;
    return choices;
}

}  // namespace

std::vector<PartChoice> partsMatching(const QString& typed, const ChipTable& ownChips) {
    const QStringList words = searchWordsOf(typed);
    std::vector<PartChoice> choices = everyPartChoice(ownChips);
    std::erase_if(choices, [&](const PartChoice& choice) { return !matchRankOf(choice, words); });
    std::ranges::stable_sort(choices, {}, [&](const PartChoice& choice) { return matchRankOf(choice, words); });
    return choices;
}

}  // namespace robugs

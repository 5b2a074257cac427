#include "playfields/species/species_words.h"

#include <QStringList>

#include "core/board/layout.h"
#include "core/chronicle/family_tree.h"
#include "ui/text.h"

namespace robugs {

QString SpeciesWords::origin(const SpeciesRecord& record) {
    if (!record.parentDesign) return tr("A founder: it came from no other species here.");
    constexpr qsizetype kMostSentences = 6;
    QStringList sentences;
    const std::vector<PartChange> changes = changesFromParent(record);
    for (const PartChange& change : changes)
        if (sentences.size() < kMostSentences) sentences << sentence(change);
    if (std::ssize(changes) > kMostSentences)
        sentences << tr("And %L1 more.").arg(std::ssize(changes) - kMostSentences);
    return sentences.join(' ');
}

Circuit SpeciesWords::annotatedCircuit(const SpeciesRecord& record) {
    Circuit circuit = record.design->circuit();
    circuit.name = record.name;
    if (!record.parentDesign) return circuit;
    circuit.about = tr("Evolved by tick %L1. Mutations since its founder: %L2.")
                        .arg(record.born)
                        .arg(record.mutations)
                        .toStdString();
    circuit.notes.push_back({{}, tr("Unlike its parent: %1").arg(origin(record)).toStdString()});
    tidy(circuit);
    return circuit;
}

QString SpeciesWords::sentence(const PartChange& change) {
    const QString name = toQString(change.name);
    switch (change.kind) {
    case PartChange::Kind::Added: return tr("Gained “%1” (%2).").arg(name, partTitle(change.after));
    case PartChange::Kind::Removed: return tr("Lost “%1” (%2).").arg(name, partTitle(change.before));
    case PartChange::Kind::Changed:
        return tr("“%1” changed from %2 to %3.").arg(name, partTitle(change.before), partTitle(change.after));
    case PartChange::Kind::Turned:
        return tr("“%1” turned from %2 to %3.")
            .arg(name, translated(word(change.before.facing)), translated(word(change.after.facing)));
    case PartChange::Kind::Rewired: break;
    }
    const QString was = toQString(change.before.input(change.input));
    const QString is = toQString(change.after.input(change.input));
    if (is.isEmpty()) return tr("“%1” no longer reads “%2”.").arg(name, was);
    return was.isEmpty() ? tr("“%1” now reads “%2”.").arg(name, is)
                         : tr("“%1” reads “%2” instead of “%3”.").arg(name, is, was);
}

}  // namespace robugs

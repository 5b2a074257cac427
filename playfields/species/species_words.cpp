#include "playfields/species/species_words.h"

#include "core/board/layout.h"
#include "core/chronicle/family_tree.h"
#include "core/descent/mutation_words.h"
#include "ui/text.h"

namespace robugs {

QString SpeciesWords::origin(const SpeciesRecord& record) {
    if (!record.parentDesign) return tr("A founder: it came from no other species here.");
    return toQString(mutationWords(record));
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

}  // namespace robugs

#pragma once

#include "app/desktop/challenges/levels.h"
#include "circuits/circuit_document.h"

namespace robugs {

/// The player's circuit for one level. Each edit is remembered between runs, so closing it loses nothing.
class ChallengeCircuit : public CircuitDocument {
public:
    explicit ChallengeCircuit(const Level& level) : CircuitDocument(circuitAsLeft(level)), level_(level) {
        connect(this, &CircuitDocument::circuitChanged, this, [this] { rememberCircuit(level_, circuit()); });
    }

    bool isModified() const override { return !path().isEmpty() && CircuitDocument::isModified(); }
    bool hasTask() const override { return true; }
    bool offers(PartKind kind) const override {
        // Chips are only clutter until there are gates to pack.
        if (info(kind).group != PartGroup::Chips) return level_.challenge().allows(kind);
        return level_.challenge().allows(PartKind::Nand);
    }
    std::vector<Circuit> earnedChips() const override { return chipsEarnedBefore(level_); }

private:
    Level level_;
};

}  // namespace robugs

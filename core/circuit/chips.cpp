#include "core/circuit/chips.h"

#include "core/base/words.h"

namespace robugs {
namespace {

class ChipAdoption {
public:
    ChipAdoption(ChipTable& table, const ChipTable& offered) : table_(table), known_(table), offered_(offered) {}

    /// Recurses no deeper than kMaxChipDepth.
    void adoptPartsOf(Circuit& circuit) {
        for (auto& [name, part] : circuit.parts) {
            if (part.kind != PartKind::Chip) continue;
            if (!newKeys_.contains(part.chip)) {
                Circuit definition = *offered_.at(part.chip);
                adoptPartsOf(definition);
                newKeys_[part.chip] = enter(part.chip, std::move(definition));
            }
            part.chip = newKeys_.at(part.chip);
        }
    }

    std::string enter(const std::string& wish, Circuit definition) {
        if (const auto namesake = known_.find(wish); namesake != known_.end() && *namesake->second == definition)
            return wish;
        for (const auto& [key, chip] : known_)
            if (*chip == definition) return key;
        std::string key = wish;
        for (int number = 2; table_.contains(key); ++number) key = wish + std::to_string(number);
        table_.emplace(key, std::make_shared<const Circuit>(std::move(definition)));
        return key;
    }

private:
    ChipTable& table_;
    ChipTable known_;  // the table as it was
    const ChipTable& offered_;
    std::map<std::string, std::string> newKeys_;
};

}  // namespace

void dropUnusedChips(Circuit& circuit) {
    if (circuit.chips.empty()) return;
    ChipTable used;
    for (std::vector<const Circuit*> open{&circuit}; !open.empty();) {
        const Circuit& next = *open.back();
        open.pop_back();
        for (const auto& [name, part] : next.parts) {
            if (part.kind != PartKind::Chip) continue;
            const auto [entry, isNew] = used.try_emplace(part.chip, circuit.chips.at(part.chip));
            if (isNew) open.push_back(entry->second.get());
        }
    }
    circuit.chips = std::move(used);
}

Circuit chipAsCircuit(const Circuit& circuit, const std::string& key) {
    Circuit chip = *circuit.chips.at(key);
    chip.chips = circuit.chips;
    dropUnusedChips(chip);
    return chip;
}

void adoptChips(Circuit& circuit, Circuit& guest) {
    ChipAdoption(circuit.chips, guest.chips).adoptPartsOf(guest);
    guest.chips.clear();
}

std::string defineChip(Circuit& circuit, Circuit chip) {
    adoptChips(circuit, chip);
    const std::string wish = nameFrom(chip.name, "chip");
    return ChipAdoption(circuit.chips, circuit.chips).enter(wish, std::move(chip));
}

}  // namespace robugs

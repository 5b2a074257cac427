#include "core/board/chip_edits.h"

#include <algorithm>

namespace robugs {
namespace {

/// Follows a change of one definition's pins on a board that uses it.
class PinChange {
public:
    PinChange(std::string key, const Pinout& before, const Pinout& after)
        : key_(std::move(key)), outputs_(after.outputs.begin(), after.outputs.end()) {
        std::map<std::string_view, std::size_t> oldPlaces;
        for (const std::string& name : before.inputs) oldPlaces.emplace(name, oldPlaces.size());
        for (const std::string& name : after.inputs)
            oldInputs_.push_back(oldPlaces.contains(name) ? oldPlaces.at(name) : before.inputs.size());
    }

    bool touches(const Circuit& circuit) const {
        return std::ranges::any_of(circuit.parts, [this](const auto& entry) { return entry.second.chip == key_; });
    }

    void apply(Circuit& circuit, const ChipTable& chips) const {
        PartNames instances;
        for (auto& [name, part] : circuit.parts) {
            if (part.chip != key_) continue;
            instances.insert(name);
            const Part old = part;
            part.inputs.clear();
            part.linked = 0;
            for (std::size_t pin = 0; pin < oldInputs_.size(); ++pin) {
                if (old.input(oldInputs_[pin]).empty()) continue;
                part.setInput(pin, old.inputs[oldInputs_[pin]]);
                part.setLinked(pin, old.isLinked(oldInputs_[pin]));
            }
        }
        changeEveryInput(circuit, [&](const std::string& source) {
            return instances.contains(sourcePart(source)) && !outputs_.contains(sourceOutput(source)) ? "" : source;
        });
        if (instances.size() <= kMostInstancesToMove)
            for (const std::string& name : instances) stepClear(circuit, name, chips);
    }

private:
    static constexpr std::size_t kMostInstancesToMove = 100;

    /// A chip that has grown moves off its neighbours.
    static void stepClear(Circuit& circuit, const std::string& name, const ChipTable& chips) {
        Part& chip = circuit.parts.at(name);
        if (!chip.at) return;
        std::vector<Point> own;
        std::vector<Point> others;
        for (const auto& [other, part] : circuit.parts)
            if (part.at) addFootprint(other == name ? own : others, part, chips);
        chip.at = chip.at.value_or(Point{}) + Room(std::move(others)).shiftFor(own, {});
    }

    std::string key_;
    PartNames outputs_;
    std::vector<std::size_t> oldInputs_;  // the former place of each input; past the end for a new one
};

}  // namespace

Circuit openChip(const Circuit& circuit, const std::string& key) {
    Circuit opened = *circuit.chips.at(key);
    opened.chips = circuit.chips;
    return opened;
}

void storeChip(Circuit& circuit, const std::string& key, Circuit opened) {
    const Pinout before = pinoutOf(*circuit.chips.at(key));
    const Pinout after = pinoutOf(opened);
    circuit.chips.merge(opened.chips);
    opened.chips.clear();
    circuit.chips[key] = std::make_shared<const Circuit>(std::move(opened));
    if (before.inputs == after.inputs && before.outputs == after.outputs) return;

    const PinChange change(key, before, after);
    change.apply(circuit, circuit.chips);
    for (auto& [otherKey, chip] : circuit.chips) {
        if (!change.touches(*chip)) continue;
        Circuit changed = *chip;
        change.apply(changed, circuit.chips);
        chip = std::make_shared<const Circuit>(std::move(changed));
    }
}

void reorderPin(Circuit& circuit, const std::string& name, int places) {
    Pinout pinout = pinoutOf(circuit);
    std::vector<std::string>& pins = circuit.parts.at(name).kind == PartKind::Input ? pinout.inputs : pinout.outputs;
    const auto from = std::ranges::find(pins, name) - pins.begin();
    if (from == std::ssize(pins)) return;
    const auto to = std::clamp<std::ptrdiff_t>(from + places, 0, std::ssize(pins) - 1);
    if (to == from) return;
    pins.erase(pins.begin() + from);
    pins.insert(pins.begin() + to, name);
    for (int pin = 0; pin < std::ssize(pins); ++pin) circuit.parts.at(pins[pin]).pin = pin;
}

}  // namespace robugs

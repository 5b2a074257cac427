#include "core/history/circuit_patch.h"

#include <algorithm>

namespace robugs {
namespace {

/// Calls `visit(key, before, after)` for each key of either map, with null for a value that one lacks.
template <class Table, class Visit>
void forEachKeyOfBoth(const Table& from, const Table& to, const Visit& visit) {
    auto before = from.begin();
    auto after = to.begin();
    while (before != from.end() || after != to.end()) {
        const bool wasThere = before != from.end() && (after == to.end() || before->first <= after->first);
        const bool isThere = after != to.end() && (before == from.end() || after->first <= before->first);
        visit(wasThere ? before->first : after->first, wasThere ? &before->second : nullptr,
              isThere ? &after->second : nullptr);
        if (wasThere) ++before;
        if (isThere) ++after;
    }
}

}  // namespace

CircuitPatch::CircuitPatch(const Circuit& from, const Circuit& to) {
    if (from.name != to.name) name_ = to.name;
    if (from.about != to.about) about_ = to.about;
    if (from.states != to.states) states_ = to.states;
    forEachKeyOfBoth(from.parts, to.parts, [this](const std::string& name, const Part* before, const Part* after) {
        if (after == nullptr)
            parts_.emplace_back(name, std::nullopt);
        else if (before == nullptr || *before != *after)
            parts_.emplace_back(name, *after);
    });
    forEachKeyOfBoth(from.chips, to.chips, [this](const std::string& key, const auto* before, const auto* after) {
        if (after == nullptr)
            chips_.emplace_back(key, nullptr);
        else if (before == nullptr)
            chips_.emplace_back(key, std::make_unique<const CircuitPatch>(Circuit(), **after));
        else if (*before != *after && **before != **after)
            chips_.emplace_back(key, std::make_unique<const CircuitPatch>(**before, **after));
    });
    parts_.shrink_to_fit();

    const auto [fromFirst, toFirst] = std::ranges::mismatch(from.notes, to.notes);
    const auto toLast = std::mismatch(to.notes.rbegin(), std::make_reverse_iterator(toFirst), from.notes.rbegin(),
                                      std::make_reverse_iterator(fromFirst))
                            .first.base();
    notes_ = {toFirst - to.notes.begin(), to.notes.end() - toLast, {toFirst, toLast}};
}

Circuit CircuitPatch::appliedTo(Circuit circuit) const {
    if (name_) circuit.name = *name_;
    if (about_) circuit.about = *about_;
    if (states_) circuit.states = *states_;
    for (const auto& [name, part] : parts_) {
        if (part)
            circuit.parts.insert_or_assign(name, *part);
        else
            circuit.parts.erase(name);
    }
    for (const auto& [key, patch] : chips_) {
        if (!patch) {
            circuit.chips.erase(key);
            continue;
        }
        std::shared_ptr<const Circuit>& chip = circuit.chips[key];
        chip = std::make_shared<const Circuit>(patch->appliedTo(chip ? *chip : Circuit()));
    }
    std::vector<Note>& notes = circuit.notes;
    const auto gap = notes.erase(notes.begin() + notes_.keptBefore, notes.end() - notes_.keptAfter);
    notes.insert(gap, notes_.notes.begin(), notes_.notes.end());
    return circuit;
}

std::size_t CircuitPatch::bytes() const {
    std::size_t total = sizeof *this + (name_ ? name_->size() : 0) + (about_ ? about_->size() : 0);
    for (const auto& [name, part] : parts_) {
        total += sizeof(std::string) + sizeof part + name.size();
        if (!part) continue;
        total += part->label.size() + part->chip.size();
        for (const std::string& source : part->inputs) total += sizeof(std::string) + source.size();
    }
    for (const auto& [key, patch] : chips_) total += sizeof(std::string) + key.size() + (patch ? patch->bytes() : 0);
    for (const Note& note : notes_.notes) total += sizeof note + note.text.size();
    if (!states_) return total;
    const auto addTexts = [&total](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) total += sizeof(std::string) + text.size();
    };
    for (const DrawnState& state : *states_) {
        total += sizeof state + state.name.size() + state.arrows.size() * sizeof(DrawnArrow);
        addTexts(state.does);
        for (const DrawnArrow& arrow : state.arrows) {
            total += arrow.when.size();
            addTexts(arrow.does);
        }
    }
    return total;
}

}  // namespace robugs

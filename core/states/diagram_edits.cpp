#include "core/states/diagram_edits.h"

#include <ranges>

#include "core/base/words.h"
#include "core/board/state_layout.h"
#include "core/circuit/unique_names.h"
#include "core/states/compile.h"

namespace robugs {
namespace {

/// Keeps the states in `order`, with the arrows between them.
void keepStates(std::vector<DrawnState>& states, const std::vector<int>& order) {
    std::vector numbers(states.size(), -1);
    std::vector<DrawnState> kept;
    for (const int state : order) {
        numbers[state] = static_cast<int>(kept.size());
        kept.push_back(std::move(states[state]));
    }
    for (DrawnState& state : kept) {
        for (DrawnArrow& arrow : state.arrows) arrow.to = numbers[arrow.to];
        std::erase_if(state.arrows, [](const DrawnArrow& arrow) { return arrow.to < 0; });
    }
    states = std::move(kept);
}

void shiftState(DrawnState& state, Point shift) {
    const Point at = state.at.value_or(Point{}) + shift;
    state.at = Point{std::clamp(at.x, -kMaxBoardCoordinate, kMaxBoardCoordinate),
                     std::clamp(at.y, -kMaxBoardCoordinate, kMaxBoardCoordinate)};
}

void replaceWord(std::string& text, const std::string& word, const std::string& other) {
    const auto isInWord = [&text](std::size_t at) {
        return at < text.size() && (text[at] == '.' || isName({&text[at], 1}));
    };
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
        if (isInWord(at - 1) || isInWord(at + word.size())) continue;
        text.replace(at, word.size(), other);
        at += other.size() - 1;
    }
}

void renameInTexts(std::vector<DrawnState>& states, const std::string& word, const std::string& other) {
    for (DrawnState& state : states) {
        for (std::string& deed : state.does) replaceWord(deed, word, other);
        for (DrawnArrow& arrow : state.arrows) {
            replaceWord(arrow.when, word, other);
            for (std::string& deed : arrow.does) replaceWord(deed, word, other);
        }
    }
}

}  // namespace

bool isBlankForStates(const Circuit& circuit) {
    return circuit.states.empty() && std::ranges::all_of(circuit.parts, [](const auto& named) {
               return info(named.second.kind).role == PartRole::Pin && named.second.inputs.empty();
           });
}

std::string freeStateName(const std::vector<DrawnState>& states) {
    for (std::size_t number = states.size() + 1;; ++number)
        if (std::string name = say("state {0}", {std::to_string(number)});
            std::ranges::count(states, name, &DrawnState::name) == 0)
            return name;
}

void removeFromDiagram(std::vector<DrawnState>& states, const DiagramPlaces& places) {
    for (const DiagramPlace place : std::views::reverse(places))
        if (place.isArrow()) states[place.state].arrows.erase(states[place.state].arrows.begin() + place.arrow);
    std::vector<int> order;
    for (int state = 0; state < std::ssize(states); ++state)
        if (!places.contains({state})) order.push_back(state);
    keepStates(states, order);
}

void moveStates(std::vector<DrawnState>& states, const DiagramPlaces& places, Point shift) {
    for (const DiagramPlace place : places)
        if (!place.isArrow()) shiftState(states[place.state], shift);
}

void makeStartState(std::vector<DrawnState>& states, int state) {
    std::vector order{state};
    for (int other = 0; other < std::ssize(states); ++other)
        if (other != state) order.push_back(other);
    keepStates(states, order);
}

Circuit copyStates(const Circuit& machine, const DiagramPlaces& places) {
    Circuit copy = pinsOf(machine);
    copy.states = machine.states;
    std::vector<int> order;
    for (const DiagramPlace place : places)
        if (!place.isArrow()) order.push_back(place.state);
    keepStates(copy.states, order);
    compileStates(copy);
    return copy;
}

DiagramPlaces pasteStates(Circuit& machine, Circuit pasted, Point at) {
    if (pasted.states.empty()) throw Error("only states can be pasted into a diagram");
    Pinout pinout = pinoutOf(machine);
    const Pinout brought = pinoutOf(pasted);
    for (const auto side : {&Pinout::inputs, &Pinout::outputs})
        for (const std::string& name : brought.*side)
            if (std::ranges::count(pinout.*side, name) == 0) (pinout.*side).push_back(name);
    machine.parts = pinsOf(machine).parts;
    machine.parts.merge(pinsOf(pasted).parts);
    setMachinePins(machine, pinout);

    UniqueNames names(" ");
    for (const DrawnState& state : machine.states) names.take(state.name);
    placeLooseStates(pasted.states);
    const Point shift = at - pasted.states.front().at.value_or(Point{});
    const auto first = static_cast<int>(machine.states.size());
    DiagramPlaces places;
    for (DrawnState& state : pasted.states) {
        state.name = names.take(state.name);
        shiftState(state, shift);
        for (DrawnArrow& arrow : state.arrows) arrow.to += first;
        places.insert({static_cast<int>(machine.states.size())});
        machine.states.push_back(std::move(state));
    }
    return places;
}

void setMachinePins(Circuit& machine, const Pinout& pinout) {
    Circuit old = pinsOf(machine);
    const Pinout before = pinoutOf(old);
    machine.parts.clear();
    for (const PartKind kind : {PartKind::Input, PartKind::Output}) {
        for (int pin = 0; const std::string& name : kind == PartKind::Input ? pinout.inputs : pinout.outputs) {
            if (!isName(name)) throw Error(inQuotes(name) + " is not made of ASCII letters, digits, _ and -");
            if (!machine.parts.emplace(name, Part{.kind = kind, .label = old.parts[name].label, .pin = pin++}).second)
                throw Error("two pins are called " + inQuotes(name));
        }
    }
    for (const auto side : {&Pinout::inputs, &Pinout::outputs})
        for (std::size_t pin = 0; pin < std::min((before.*side).size(), (pinout.*side).size()); ++pin)
            if (!machine.parts.contains((before.*side)[pin]) &&
                std::ranges::count(before.*side, (pinout.*side)[pin]) == 0)
                renameInTexts(machine.states, (before.*side)[pin], (pinout.*side)[pin]);
}

}  // namespace robugs

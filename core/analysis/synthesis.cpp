#include "core/analysis/synthesis.h"

#include <algorithm>
#include <map>

namespace robugs {
namespace {

constexpr int kSynthesisColumn = kPartPitch + 3;
constexpr int kSynthesisRow = kPartPitch + 1;

/// Whether a part gives just what another would. Coins and memory never do, since each has a life of its own.
bool givesTheSame(const Part& part, const Part& wanted) {
    if (part.kind != wanted.kind || !part.isPlain()) return false;
    const PartInfo& kind = info(part.kind);
    if (kind.role == PartRole::Detector) return !kind.directed || part.facing == wanted.facing;
    if (kind.role != PartRole::Gate) return part.kind == PartKind::On;
    return std::minmax(part.input(0), part.input(1)) == std::minmax(wanted.input(0), wanted.input(1));
}

/// Adds the parts that are missing, in `added`, and returns the source that gives the whole.
std::string buildTerms(Circuit& circuit, const Expression& expression, const std::string& sink,
                       std::vector<std::string>& added) {
    std::vector<std::string> sources;
    for (const Term& term : expression) {
        if (!term.source.empty()) {
            sources.push_back(term.source);
            continue;
        }
        Part wanted;
        wanted.kind = term.kind;
        wanted.facing = term.facing;
        for (const int pin : {0, 1})
            if (term.operands[pin] != Term::kOff) wanted.setInput(pin, sources[term.operands[pin]]);
        const auto found = std::ranges::find_if(circuit.parts, [&](const auto& entry) {
            return entry.first != sink && givesTheSame(entry.second, wanted);
        });
        sources.push_back(found != circuit.parts.end() ? found->first
                                                       : added.emplace_back(addPart(circuit, std::move(wanted))));
    }
    return sources.empty() ? std::string() : sources.back();
}

void removeGatesLeftIdle(Circuit& circuit, const std::string& oldSource, const std::string& sink) {
    std::map<std::string_view, int> uses;
    for (const auto& [name, part] : circuit.parts)
        for (const std::string& source : part.inputs) ++uses[source];
    PartNames idle;
    std::vector<std::string_view> open{oldSource};
    while (!open.empty()) {
        const auto part = circuit.parts.find(open.back());
        open.pop_back();
        if (part == circuit.parts.end() || info(part->second.kind).role != PartRole::Gate) continue;
        if (part->first == sink || uses[part->first] > 0 || !idle.insert(part->first).second) continue;
        for (const std::string& source : part->second.inputs) {
            --uses[source];
            open.emplace_back(source);
        }
    }
    removeParts(circuit, idle);
}

/// Gives new parts their columns: each to the right of what feeds it.
std::vector<Point> placesInColumns(const Circuit& circuit, const std::vector<std::string>& added, Point sink) {
    std::vector<Point> places;
    std::map<std::string_view, int> depths;
    int deepest = 0;
    for (const std::string& name : added) {
        int depth = 1;
        for (const std::string& source : circuit.parts.at(name).inputs) depth = std::max(depth, depths[source] + 1);
        deepest = std::max(deepest, depths[name] = depth);
    }
    const int first = sink.x - deepest * kSynthesisColumn;
    std::map<std::string_view, Point> known;
    int leaves = 0;
    for (const std::string& name : added) {
        Point place{first, 0};
        int feeders = 0;
        for (const std::string& source : circuit.parts.at(name).inputs) {
            if (source.empty()) continue;
            const Point from = circuit.parts.find(sourcePart(source))->second.at.value_or(known[source]);
            if (from.x < sink.x || !circuit.parts.find(sourcePart(source))->second.at)
                place.x = std::max(place.x, from.x + kSynthesisColumn);
            place.y += from.y;
            ++feeders;
        }
        place.y = feeders == 0 ? sink.y + kSynthesisRow * leaves++ : place.y / feeders;
        place.x = std::min(place.x, sink.x - kPartPitch - 1 - (deepest - depths[name]) * kSynthesisColumn);
        if (name == added.back()) place.y = sink.y;
        places.push_back(known[name] = place);
    }
    return places;
}

void placeBefore(Circuit& circuit, const std::vector<std::string>& added, const std::string& sinkName) {
    const Point sink = circuit.parts.at(sinkName).at.value_or(Point{});
    for (const std::string& name : added) circuit.parts.at(name).at.reset();
    const std::vector<Point> places = placesInColumns(circuit, added, sink);

    for (std::size_t i = 0; i < added.size(); ++i) {
        constexpr int kFarthestRow = 60;
        const Room room = roomAround(circuit);
        Point place = places[i];
        // Up and down its column by turns.
        for (int step = 1; step <= 2 * kFarthestRow && !room.isFree(place); ++step)
            place.y += step % 2 == 1 ? step : -step;
        circuit.parts.at(added[i]).at = place + room.shiftFor(std::array{place}, {});
    }
}

}  // namespace

void wireExpression(Circuit& circuit, const Pin& input, const Expression& expression) {
    const std::string oldSource = sourceOf(circuit, input);
    std::vector<std::string> added;
    const std::string source = buildTerms(circuit, expression, input.part, added);
    circuit.parts.at(input.part).setInverted(input.index, false);
    if (source == oldSource) return;
    circuit.parts.at(input.part).setInput(input.index, source);
    removeGatesLeftIdle(circuit, oldSource, input.part);
    placeBefore(circuit, added, input.part);
}

}  // namespace robugs

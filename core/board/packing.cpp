#include <algorithm>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/board/automatic_name.h"
#include "core/board/chip_edits.h"
#include "core/board/layout.h"
#include "core/circuit/netlist.h"
#include "core/circuit/paths.h"

namespace robugs {
namespace {

/// The parts whose order decides what a circuit does: its random parts, and the gates of each loop.
class Turns {
public:
    explicit Turns(const Circuit& circuit) : groups_(1) {
        const Netlist netlist(circuit);
        for (std::size_t node = 0; node < netlist.nodes.size(); ++node)
            if (netlist.nodes[node].kind == PartKind::Random) groups_.front().push_back(netlist.names[node]);
        for (const Netlist::Stage& stage : netlist.stages) {
            if (!stage.isLoop) continue;
            groups_.emplace_back();
            for (int gate = stage.begin; gate < stage.end; ++gate)
                groups_.back().push_back(netlist.names[netlist.gates[gate]]);
        }
    }

    bool survive(const std::function<std::string(const std::string&)>& newPath) const {
        return std::ranges::all_of(
            groups_, [&](const auto& paths) { return std::ranges::is_sorted(paths, comesBefore, newPath); });
    }

private:
    std::vector<std::vector<std::string>> groups_;
};

std::string_view outermostName(std::string_view path) {
    return path.substr(0, path.find('/'));
}

/// The footprints of a circuit's parts.
std::vector<Point> groundCovered(const Circuit& circuit, const ChipTable& chips) {
    std::vector<Point> covered;
    for (const auto& [name, part] : circuit.parts) addFootprint(covered, part, chips);
    return covered;
}

Point middleOfBounds(Rect bounds) {
    return {bounds.left + bounds.width() / 2, bounds.top + bounds.height() / 2};
}

class Packer {
public:
    Packer(Circuit& circuit, PartNames names, const std::string& title)
        : circuit_(circuit), names_(std::move(names)), stem_(nameFrom(title, "chip")) {
        chip_.name = title;
        for (const std::string& name : names_) chip_.parts.emplace(name, circuit.parts.at(name));
        bounds_ = boundsOf(groundCovered(chip_, circuit.chips));
    }

    std::string run() {
        std::string name = instanceName();
        const auto inputs = addPins(PartKind::Input, crossingSources(true));
        const std::vector<std::string> leaving = crossingSources(false);
        changeEveryInput(chip_,
                         [&](const std::string& source) { return isInside(source) ? source : inputs.at(source); });
        const auto outputs = addPins(PartKind::Output, leaving);

        Part instance{
            .kind = PartKind::Chip, .inputs = crossingSources(true), .at = middleOfBounds(bounds_), .chip = stem_};
        for (int number = 2; circuit_.chips.contains(instance.chip); ++number)
            instance.chip = stem_ + std::to_string(number);
        circuit_.chips.emplace(instance.chip, std::make_shared<const Circuit>(std::move(chip_)));
        for (const std::string& packed : names_) circuit_.parts.erase(packed);
        changeEveryInput(circuit_, [&](const std::string& source) {
            return isInside(source) ? name + '.' + outputs.at(source) : source;
        });
        auto added = circuit_.parts.extract(addPart(circuit_, std::move(instance)));
        added.key() = name;
        circuit_.parts.insert(std::move(added));
        return name;
    }

private:
    static constexpr int kPinSetback = 8;

    bool isInside(const std::string& source) const { return names_.contains(sourcePart(source)); }
    const Part& partAt(const std::string& source) const { return circuit_.parts.at(std::string(sourcePart(source))); }
    int rowOf(const std::string& source) const { return partAt(source).at.value_or(Point{}).y; }

    /// The stem, unless a namesake of a packed part in another chip would then get ahead of it.
    std::string instanceName() const {
        const Turns turns(circuit_);
        std::string name;
        for (const char* prefix : {"", "0", "00", "000", "-", "--"}) {
            const std::string stem = prefix + stem_;
            name = stem;
            for (int number = 2; circuit_.parts.contains(name); ++number) name = stem + std::to_string(number);
            const auto newPath = [&](const std::string& path) {
                return names_.contains(outermostName(path)) ? name + '/' + path : path;
            };
            if (turns.survive(newPath)) break;
        }
        return name;
    }

    /// The sources of the wires that enter the packed parts, or that leave them, from the top down.
    std::vector<std::string> crossingSources(bool entering) const {
        PartNames found;
        for (const auto& [name, part] : circuit_.parts)
            for (const std::string& source : part.inputs)
                if (!source.empty() && names_.contains(name) == entering && isInside(source) != entering)
                    found.insert(source);
        std::vector<std::string> sources(found.begin(), found.end());
        std::ranges::stable_sort(sources, {}, [this](const std::string& source) { return rowOf(source); });
        return sources;
    }

    std::string titleOf(const std::string& source) const {
        const Part& part = partAt(source);
        if (part.kind == PartKind::Chip)
            return pinTitle(*circuit_.chips.at(part.chip), std::string(sourceOutput(source)));
        return part.label.empty() ? source : part.label;
    }

    /// What the user has called the output pins and effectors that stay outside, by the source that feeds them.
    std::map<std::string, std::string> titlesOfUses() const {
        std::map<std::string, std::string> titles;
        for (const auto& [name, part] : circuit_.parts) {
            const bool isPin = part.kind == PartKind::Output;
            if (names_.contains(name) || (!isPin && info(part.kind).role != PartRole::Effector)) continue;
            if (isPin ? !hasAutomaticName(name, part) : !part.label.empty())
                titles.emplace(part.input(0), pinTitle(circuit_, name));
        }
        return titles;
    }

    /// Returns the name of each source's pin.
    std::map<std::string, std::string> addPins(PartKind kind, const std::vector<std::string>& sources) {
        const bool isInput = kind == PartKind::Input;
        const std::string stem = isInput ? "in" : "out";
        std::map<std::string, std::string> pins;
        Point at{isInput ? bounds_.left - kPinSetback : bounds_.right + kPinSetback, bounds_.top - kPartPitch};
        const std::map<std::string, std::string> uses = titlesOfUses();
        int number = 0;
        for (const std::string& source : sources) {
            std::string name = stem + std::to_string(++number);
            while (chip_.parts.contains(name)) name = stem + std::to_string(++number);
            at.y = std::max(at.y + kPartPitch, std::min(rowOf(source), bounds_.bottom - 1));
            Part pin{.kind = kind, .at = at, .label = titleOf(source), .pin = static_cast<int>(pins.size())};
            if (!isInput) pin.setInput(0, source);
            if (!isInput && uses.contains(source)) pin.label = uses.at(source);
            chip_.parts.emplace(name, std::move(pin));
            pins.emplace(source, std::move(name));
        }
        return pins;
    }

    Circuit& circuit_;
    PartNames names_;
    std::string stem_;  // of the chip's key and name
    Circuit chip_;
    Rect bounds_;
};

class Unpacker {
public:
    Unpacker(Circuit& circuit, std::string name)
        : circuit_(circuit),
          name_(std::move(name)),
          instance_(circuit.parts.at(name_)),
          chip_(openChip(circuit, instance_.chip)) {
        layOut(chip_);
        for (const std::string& pin : pinoutOf(chip_).inputs) fedBy_.emplace(pin, instance_.input(fedBy_.size()));
    }

    PartNames run() {
        chooseNames();
        Circuit freed;
        for (const auto& [inner, outer] : newNames_) freed.parts.emplace(outer, chip_.parts.at(inner));
        changeEveryInput(freed, [this](const std::string& source) { return traced(source, true); });
        circuit_.parts.erase(name_);
        changeEveryInput(circuit_, [this](const std::string& source) { return traced(source, false); });

        const Point shift = makeRoomFor(groundCovered(freed, circuit_.chips));
        PartNames names;
        for (auto& [name, part] : freed.parts) {
            part.at = part.at.value_or(Point{}) + shift;
            names.insert(name);
        }
        circuit_.parts.merge(freed.parts);
        for (const Note& note : chip_.notes) circuit_.notes.push_back({note.at + shift, note.text, note.size});
        return names;
    }

private:
    void chooseNames() {
        const auto nameAll = [this](bool alwaysLong) {
            for (const auto& [inner, part] : chip_.parts) {
                if (info(part.kind).role == PartRole::Pin) continue;
                std::string& name = newNames_[inner] = inner;
                if (!alwaysLong && !circuit_.parts.contains(name)) continue;
                name = orderKey(name_ + '/' + inner);
                while (circuit_.parts.contains(name) || chip_.parts.contains(name)) name += '-';
            }
        };
        const auto newPath = [this](const std::string& path) {
            if (outermostName(path) != name_) return path;
            const std::string rest = path.substr(name_.size() + 1);
            const std::string inner(outermostName(rest));
            return newNames_.at(inner) + rest.substr(inner.size());
        };
        nameAll(false);
        if (!Turns(circuit_).survive(newPath)) nameAll(true);
    }

    /// Follows a source, inside the chip or outside it, through the chip's pins. A ring of them is no wire.
    std::string traced(std::string source, bool isInside) const {
        for (std::size_t hops = 0; !source.empty() && hops <= 2 * fedBy_.size() + 2; ++hops) {
            const std::string part(sourcePart(source));
            if (isInside && !fedBy_.contains(part)) return newNames_.at(part) + source.substr(part.size());
            if (!isInside && part != name_) return source;
            source =
                isInside ? fedBy_.at(part) : std::string(chip_.parts.at(std::string(sourceOutput(source))).input(0));
            isInside = !isInside;
        }
        return {};
    }

    /// Returns the shift that brings them to where the chip was.
    Point makeRoomFor(const std::vector<Point>& covered) {
        const Point centre = instance_.at.value_or(Point{});
        if (covered.empty()) return centre;
        const Rect bounds = boundsOf(covered);
        const Point wanted = centre - middleOfBounds(bounds);
        const Point nearest = roomAround(circuit_).shiftFor(covered, wanted);
        if (gridDistance(nearest, wanted) < kPartPitch) return nearest;

        const auto pushed = [&](Point at) {
            const auto away = [](int apart, int by) { return std::clamp(apart, -1, 1) * by; };
            return at + Point{away(at.x - centre.x, bounds.width() / 2), away(at.y - centre.y, bounds.height() / 2)};
        };
        for (auto& [name, part] : circuit_.parts) part.at = pushed(part.at.value_or(Point{}));
        for (Note& note : circuit_.notes) note.at = pushed(note.at);
        return roomAround(circuit_).shiftFor(covered, wanted);
    }

    Circuit& circuit_;
    std::string name_;
    Part instance_;
    Circuit chip_;
    std::map<std::string, std::string> fedBy_;  // the source outside of each input pin
    std::map<std::string, std::string> newNames_;
};

}  // namespace

std::string packChip(Circuit& circuit, PartNames names, const std::string& title) {
    std::erase_if(names,
                  [&](const std::string& name) { return info(circuit.parts.at(name).kind).role == PartRole::Pin; });
    if (names.empty()) throw Error("a chip needs some parts other than pins");
    return Packer(circuit, std::move(names), title).run();
}

PartNames unpackChip(Circuit& circuit, const std::string& name) {
    return Unpacker(circuit, name).run();
}

}  // namespace robugs

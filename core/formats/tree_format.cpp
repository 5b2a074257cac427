#include "core/formats/tree_format.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/formats/chronicle_fields.h"
#include "core/formats/circuit_format.h"

namespace robugs::files {
namespace {

// A delta turns one flattened circuit into another: `name=kind:facing,input,input` sets a part, `name=` removes it.

std::string deltaText(const Circuit& from, const Circuit& to) {
    std::string text;
    for (const auto& [name, part] : from.parts)
        if (!to.parts.contains(name)) text += fmt::format(" {}=", name);
    for (const auto& [name, part] : to.parts) {
        if (const auto old = from.parts.find(name); old != from.parts.end() && old->second == part) continue;
        text += fmt::format(" {}={}", name, info(part.kind).word);
        if (part.facing != Facing::Front) text += fmt::format(":{}", word(part.facing));
        for (const std::string& source : part.inputs) text += ',' + source;
    }
    return text;
}

Part readDeltaPart(std::string_view text) {
    std::string_view facing = takeUntil(text, ',');
    const std::string_view kind = takeUntil(facing, ':');
    const auto known = std::ranges::find_if(allParts(), [&](const PartInfo& part) { return isWord(kind, part.word); });
    if (known == allParts().end() || known->role == PartRole::Pin)
        throw Error(fmt::format("a mutant has no part of the kind {}", inQuotes(kind)));
    Part part{.kind = known->kind};
    if (!facing.empty()) {
        const auto found = findWord(facing, kFacingWords);
        if (!found) throw Error(unknownWord("facing", facing, kFacingWords));
        part.facing = static_cast<Facing>(*found);
    }
    for (int input = 0; input < known->inputs; ++input) part.setInput(input, std::string(takeUntil(text, ',')));
    requireNoMoreFields(text);
    return part;
}

Circuit withDelta(Circuit circuit, std::string_view delta) {
    for (std::string_view change = takeWord(delta); !change.empty(); change = takeWord(delta)) {
        if (change.find('=') == std::string_view::npos)
            throw Error(fmt::format("{} must be a part's name, = and what it becomes", inQuotes(change)));
        const std::string name(takeUntil(change, '='));
        if (!change.empty()) {
            circuit.parts[name] = readDeltaPart(change);
        } else if (circuit.parts.erase(name) == 0) {
            throw Error(fmt::format("there is no part {} to remove", inQuotes(name)));
        }
        if (circuit.parts.size() > kMaxParts) throw Error("there are more parts than the limit of 100,000 in a design");
    }
    return circuit;
}

Circuit flattenedOrEmpty(const DesignPtr& design) {
    return design ? design->genome().circuit() : Circuit();
}

class TreeReader {
public:
    TreeReader(const TomlReader& reader, const toml::table& chronicle, const Playfield& playfield)
        : reader_(reader), tick_(playfield.tick) {
        for (const KeyedDesign& keyed : playfield.designs) byKey_[keyed.key] = keyed.design;
        if (const toml::node* founders = chronicle.get("founders")) founders_ = &reader.table(*founders, "founders");
    }

    void readRepeat(std::string_view line) {
        std::string& key = repeatKeys_[wholeField(takeWord(line), "a species", 1, FamilyTree::kMostSpecies)];
        key = takeWord(line);
        if (!isName(key)) throw Error(fmt::format("{} is no key of a design", inQuotes(key)));
        requireNoMoreFields(line);
    }

    void readLine(std::string_view line) {
        const std::size_t number = designs_.size() + 1;
        if (number > FamilyTree::kMostSpecies) throw Error("there are more species than the limit of 20,000");
        std::string_view head = takeUntil(line, '|');
        if (parseWhole(takeWord(head)) != number)
            throw Error(fmt::format("this species must have the number {}", number));
        const std::size_t ancestor = wholeField(takeWord(head), "the ancestor", 0, number - 1);
        SpeciesRecord record;
        record.born = wholeField(takeWord(head), "the tick of origin", 0, tick_);
        record.mutations = wholeField(takeWord(head), "the count of mutations", ancestor == 0 ? 0 : 1);
        record.hue = static_cast<int>(wholeField(takeWord(head), "the hue", 0, 359));
        requireNoMoreFields(head);
        record.name = trimmed(takeUntil(line, '|'));
        if (record.name.empty()) throw Error("a species needs a name, after a |");

        const std::string_view circuit = trimmed(takeUntil(line, '|'));
        if (record.mutations == 0) {
            requireNoMoreFields(line);
            record.design = founderDesign(circuit, number);
        } else {
            const DesignPtr elder = ancestor == 0 ? nullptr : designs_[ancestor - 1];
            record.design = makeDesign(withDelta(flattenedOrEmpty(elder), circuit));
            if (const auto key = repeatKeys_.find(number); key != repeatKeys_.end()) record.repeatKey = key->second;
            const bool isElder = elder && trimmed(line).empty();
            record.parentDesign = isElder ? elder : makeDesign(withDelta(record.design->circuit(), line));
        }
        parts_ += record.design->partCount();
        if (parts_ > FamilyTree::kMostParts) throw Error("the species have more parts than the limit of 2,000,000");
        designs_.push_back(record.design);
        const auto elderPlace = ancestor == 0 ? std::nullopt : std::optional(read_.places[ancestor - 1]);
        read_.places.push_back(read_.tree.add(std::move(record), elderPlace).value_or(0));
    }

    TreeInFile finish() && { return std::move(read_); }

private:
    DesignPtr founderDesign(std::string_view key, std::size_t number) const {
        if (!key.empty()) {
            const auto found = byKey_.find(key);
            if (found == byKey_.end()) throw Error(fmt::format("the playfield has no design {}", inQuotes(key)));
            return found->second;
        }
        const toml::node* node = founders_ != nullptr ? founders_->get(std::to_string(number)) : nullptr;
        if (node == nullptr)
            throw Error(fmt::format("this founder needs a design's key or [chronicle.founders.{}]", number));
        return makeDesign(readCircuit(reader_, reader_.table(*node, "each founder")));
    }

    const TomlReader& reader_;
    std::uint64_t tick_;
    std::unordered_map<std::string_view, DesignPtr> byKey_;
    const toml::table* founders_ = nullptr;
    std::map<std::size_t, std::string> repeatKeys_;  // by line
    std::vector<DesignPtr> designs_;                 // of each line
    std::size_t parts_ = 0;
    TreeInFile read_;
};

// A founder that has descendants gets a copy of its own, so that editing a design in the file cannot break them.
std::map<std::size_t, std::string_view> keysOfChildlessFounders(const Playfield& playfield) {
    const FamilyTree& tree = playfield.chronicle.tree();
    std::map<std::size_t, std::string_view> keys;
    for (const KeyedDesign& keyed : playfield.designs) {
        const auto place = tree.find(keyed.design->species());
        if (!place || tree[*place].mutations != 0 || tree[*place].design->circuit() != keyed.design->circuit())
            continue;
        std::string_view& key = keys.try_emplace(*place, keyed.key).first->second;
        key = std::min<std::string_view>(key, keyed.key);
    }
    for (std::size_t place = 0; place < tree.size(); ++place)
        if (const auto ancestor = tree.ancestorOf(place)) keys.erase(*ancestor);
    return keys;
}

}  // namespace

TreeInFile readTree(const TomlReader& reader, const toml::table& chronicle, const toml::table* sequel,
                    const Playfield& playfield) {
    TreeReader lines(reader, chronicle, playfield);
    if (sequel != nullptr)
        forEachChronicleLine(reader, *sequel, "repeats", [&](std::string_view line) { lines.readRepeat(line); });
    forEachChronicleLine(reader, chronicle, "species", [&](std::string_view line) { lines.readLine(line); });
    return std::move(lines).finish();
}

void writeTree(std::string& out, std::string& tables, const Playfield& playfield) {
    const FamilyTree& tree = playfield.chronicle.tree();
    const auto keys = keysOfChildlessFounders(playfield);
    // A history that has not been added to is written just as it was read.
    out += fmt::format("\n# number ancestor born {} hue | name | circuit | parent's circuit\nspecies = '''\n",
                       playfield.chronicle.watch() ? "mutations" : "generation");
    for (std::size_t place = 0; place < tree.size(); ++place) {
        const SpeciesRecord& record = tree[place];
        const auto ancestor = tree.ancestorOf(place);
        out += fmt::format("{} {} {} {} {} | {} |", place + 1, ancestor ? *ancestor + 1 : 0, record.born,
                           record.mutations, record.hue, record.name);
        if (record.parentDesign) {
            const Circuit elder = flattenedOrEmpty(ancestor ? tree[*ancestor].design : nullptr);
            const Circuit parent = flattenedOrEmpty(record.parentDesign);
            out += deltaText(elder, record.design->circuit());
            if (!ancestor || parent != elder) out += " |" + deltaText(record.design->circuit(), parent);
        } else if (const auto key = keys.find(place); key != keys.end()) {
            out += fmt::format(" {}", key->second);
        } else {
            tables += fmt::format("\n[chronicle.founders.{}]\n", place + 1);
            writeCircuit(tables, record.design->circuit(), fmt::format("chronicle.founders.{}.", place + 1));
        }
        out += '\n';
    }
    out += "'''\n";
}

void writeRepeats(std::string& out, const FamilyTree& tree) {
    std::string lines;
    for (std::size_t place = 0; place < tree.size(); ++place)
        if (!tree[place].repeatKey.empty()) lines += fmt::format("{} {}\n", place + 1, tree[place].repeatKey);
    writeChronicleBlock(out, "repeats", "species design", lines);
}

}  // namespace robugs::files

#include "core/formats/sequel_format.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <limits>

#include "core/formats/chronicle_fields.h"
#include "core/formats/toml_writer.h"

namespace robugs::files {
namespace {

constexpr std::array<std::string_view, 5> kStageWords{"unseen", "seen", "lost", "foothold", "majority"};
constexpr auto kTraitKeys = [] {
    std::array<std::string_view, kTraits.size()> keys;
    std::ranges::transform(kTraits, keys.begin(), &TraitInfo::key);
    return keys;
}();

std::size_t wordField(std::string_view word, std::string_view what, Words known) {
    const auto found = findWord(word, known);
    if (!found) throw Error(unknownWord(what, word, known));
    return *found;
}

LifeWatch readWatch(const TomlReader& reader, const toml::table& table, const Playfield& playfield) {
    LifeWatch watch{.since = reader.counter(table, "since", 0),
                    .firstId = reader.counter(table, "first_id", 0),
                    .nextId = reader.counter(table, "next_id", 0)};
    if (watch.since > playfield.tick) reader.fail(*table.get("since"), "since must not be after the playfield's tick");
    if (watch.nextId > playfield.nextId)
        reader.fail(*table.get("next_id"), "this next_id must not be greater than the playfield's");
    for (const auto& [key, total] : kVitalTotals) watch.totals.*total = reader.counter(table, key, 0);
    return watch;
}

// Each total lies between that of the census before and that of the present.
Vitals readVitals(std::string_view text, const VitalTotals& least, const VitalTotals& most,
                  std::span<const Trait> columns, std::uint32_t population) {
    Vitals vitals;
    for (const auto& [key, total] : kVitalTotals)
        vitals.totals.*total = wholeField(takeWord(text), key, least.*total, most.*total);
    vitals.generations = wholeField(takeWord(text), "generations");
    vitals.energy = wholeField(takeWord(text), "energy");
    vitals.marks = wholeField(takeWord(text), "marks");
    for (const Trait trait : columns)
        vitals.byTrait[static_cast<std::size_t>(trait)] = robugsField(takeWord(text), info(trait).key, population);
    requireNoMoreFields(text);
    return vitals;
}

std::vector<StrainCount> readStrains(std::string_view text, const TreeInFile& read, std::uint32_t population) {
    std::vector<StrainCount> strains;
    std::size_t entries = 0;
    for (std::string_view entry = takeWord(text); !entry.empty(); entry = takeWord(text)) {
        if (++entries > 2 * Census::kStrainsFollowed)
            throw Error(fmt::format("a census lists at most {} strains", 2 * Census::kStrainsFollowed));
        const Origin origin =
            read.tree.origin(read.places[wholeField(takeUntil(entry, ':'), "a species", 1, read.places.size()) - 1]);
        const std::uint32_t count = robugsField(entry, "a strain's count", population);
        population -= count;
        const auto known = std::ranges::find(strains, origin, &StrainCount::origin);
        (known != strains.end() ? *known : strains.emplace_back(StrainCount{origin})).count += count;
    }
    return strains;
}

void readSurveys(const TomlReader& reader, const toml::table& table, const TreeInFile& read, std::span<Census> censuses,
                 const VitalTotals& present, std::span<const Trait> columns) {
    auto next = censuses.begin();
    std::optional<VitalTotals> least;
    forEachChronicleLine(reader, table, "surveys", [&](std::string_view line) {
        std::string_view head = takeUntil(line, '|');
        if (next == censuses.end()) throw Error("there are more surveys than censuses");
        Census& census = *next++;
        if (parseWhole(takeWord(head)) != census.tick)
            throw Error(fmt::format("this survey must have the tick of its census, which is {}", census.tick));
        if (least || !trimmed(head).empty()) {
            census.vitals = readVitals(head, least.value_or(VitalTotals()), present, columns, census.population());
            least = census.vitals->totals;
        }
        census.byStrain = readStrains(line, read, census.population());
    });
    if (next != censuses.end()) reader.fail(table, fmt::format("the census of tick {} needs a survey", next->tick));
}

std::string surveyLine(const Census& census, const FamilyTree& tree) {
    std::string line = std::to_string(census.tick);
    if (const std::optional<Vitals>& vitals = census.vitals) {
        for (const auto& [key, total] : kVitalTotals) line += fmt::format(" {}", vitals->totals.*total);
        line += fmt::format(" {} {} {} {}", vitals->generations, vitals->energy, vitals->marks,
                            fmt::join(vitals->byTrait, " "));
    }
    line += " |";
    for (const StrainCount& strain : census.byStrain)
        line += fmt::format(" {}:{}", tree.find(strain.origin).value_or(0) + 1, strain.count);
    return line + '\n';
}

StoryLine readStoryLine(std::string_view text, std::uint64_t earliest, std::uint64_t now) {
    std::string_view head = takeUntil(text, '|');
    StoryLine line;
    line.tick = wholeField(takeWord(head), "the tick", earliest, now);
    line.kind = static_cast<StoryLine::Kind>(wordField(takeWord(head), "event", StoryLine::kKindWords));
    if (line.hasTrait()) {
        line.trait = static_cast<Trait>(wordField(takeWord(head), "trait", kTraitKeys));
        if ((line.kind == StoryLine::Kind::First ? info(line.trait).first : info(line.trait).habit).empty())
            throw Error(fmt::format("no story tells that of {}", info(line.trait).key));
    }
    line.robugs = robugsField(takeWord(head), "robugs", kMaxRobugs);
    line.population = robugsField(takeWord(head), "population", kMaxRobugs);
    line.born = wholeField(takeWord(head), "the tick of origin", 0, line.tick);
    requireNoMoreFields(head);
    line.name = nameField(takeUntil(text, '|'));
    requireNoMoreFields(text);
    return line;
}

/// The traits that a file lists, in the order of its surveys' columns.
struct TraitsInFile {
    std::vector<Trait> columns;
    Story::Stages stages{};
};

TraitsInFile readTraits(const TomlReader& reader, const toml::table& table) {
    TraitsInFile read;
    read.stages.fill(Story::Stage::Seen);
    forEachChronicleLine(reader, table, "traits", [&](std::string_view line) {
        const std::size_t trait = wordField(takeWord(line), "trait", kTraitKeys);
        read.columns.push_back(static_cast<Trait>(trait));
        read.stages[trait] = static_cast<Story::Stage>(wordField(takeWord(line), "stage", kStageWords));
        requireNoMoreFields(line);
    });
    return read;
}

std::vector<StoryLine> readStory(const TomlReader& reader, const toml::table& table, std::uint64_t now) {
    std::vector<StoryLine> lines;
    forEachChronicleLine(reader, table, "story", [&](std::string_view line) {
        if (lines.size() == Story::kMostLines)
            throw Error(fmt::format("the story has more lines than the limit of {}", Story::kMostLines));
        lines.push_back(readStoryLine(line, lines.empty() ? 0 : lines.back().tick, now));
    });
    return lines;
}

void writeStory(std::string& out, const Story& story) {
    std::string lines;
    for (const StoryLine& line : story.lines())
        lines += fmt::format("{} {} {}{}{} {} {} |{}{}\n", line.tick,
                             StoryLine::kKindWords[static_cast<std::size_t>(line.kind)],
                             line.hasTrait() ? info(line.trait).key : "", line.hasTrait() ? " " : "", line.robugs,
                             line.population, line.born, line.name.empty() ? "" : " ", line.name);
    writeChronicleBlock(out, "story", "tick event [trait] robugs population born | name", lines);
    lines.clear();
    for (std::size_t i = 0; const Story::Stage stage : story.stages())
        lines += fmt::format("{} {}\n", kTraits[i++].key, kStageWords[static_cast<std::size_t>(stage)]);
    writeChronicleBlock(out, "traits", "trait stage", lines);
}

/// Of a robug that the file does not list.
Life plainLifeUnder(const LifeWatch& watch) {
    return {.born = static_cast<std::uint32_t>(watch.since)};
}

template <class RobugOrConst>
std::vector<RobugOrConst*> watchedById(std::span<RobugOrConst> robugs, const LifeWatch& watch) {
    std::vector<RobugOrConst*> watched;
    for (RobugOrConst& robug : robugs)
        if (robug.id < watch.nextId) watched.push_back(&robug);
    std::ranges::sort(watched, {}, &Robug::id);
    return watched;
}

// A line for a robug that is not there is passed over, since people delete robugs by hand.
void readLives(const TomlReader& reader, const toml::table& table, const LifeWatch& watch, Playfield& playfield) {
    constexpr std::uint64_t kMost = std::numeric_limits<std::uint32_t>::max();
    const std::vector<Robug*> watched = watchedById(std::span(playfield.robugs), watch);
    for (Robug* robug : watched) robug->life = plainLifeUnder(watch);
    forEachChronicleLine(reader, table, "lives", [&](std::string_view line) {
        const RobugId id = wholeField(takeWord(line), "the id", 1);
        Life life;
        life.generation = robugsField(takeWord(line), "the generation", kMost);
        life.born = static_cast<std::uint32_t>(
            playfield.tick - wholeField(takeWord(line), "the age", 0, std::min(kMost, playfield.tick)));
        life.meals = robugsField(takeWord(line), "meals", kMost);
        requireNoMoreFields(line);
        const auto found = std::ranges::lower_bound(watched, id, {}, &Robug::id);
        if (found != watched.end() && (*found)->id == id) (*found)->life = life;
    });
}

void writeLives(std::string& out, const Playfield& playfield, const LifeWatch& watch) {
    std::string lines;
    for (const Robug* robug : watchedById(std::span(playfield.robugs), watch)) {
        const Life& life = robug->life;
        const std::uint64_t age =
            std::min<std::uint64_t>(static_cast<std::uint32_t>(playfield.tick) - life.born, playfield.tick);
        if (life != plainLifeUnder(watch))
            fmt::format_to(std::back_inserter(lines), "{} {} {} {}\n", robug->id, life.generation, age, life.meals);
    }
    writeChronicleBlock(out, "lives", "id generation age meals", lines);
}

}  // namespace

const toml::table* findSequel(const TomlReader& reader, const toml::table& chronicle) {
    const toml::node* node = chronicle["founders"]["descendants"].node();
    return node != nullptr ? &reader.table(*node, "descendants") : nullptr;
}

Sequel readSequel(const TomlReader& reader, const toml::table& table, const TreeInFile& read,
                  std::span<Census> censuses, Playfield& playfield) {
    std::vector<std::string_view> keys{"since",  "first_id", "next_id", "story",
                                       "traits", "repeats",  "surveys", "lives"};
    for (const auto& [key, total] : kVitalTotals) keys.push_back(key);
    reader.allowOnly(table, keys);
    const LifeWatch watch = readWatch(reader, table, playfield);
    const TraitsInFile traits = readTraits(reader, table);
    readSurveys(reader, table, read, censuses, watch.totals, traits.columns);
    readLives(reader, table, watch, playfield);
    return {watch, Story(readStory(reader, table, playfield.tick), traits.stages)};
}

void writeSequel(std::string& out, const Playfield& playfield) {
    const Chronicle& chronicle = playfield.chronicle;
    if (!chronicle.watch()) return;
    const LifeWatch& watch = *chronicle.watch();
    out += fmt::format("\n[chronicle.founders.descendants]\nsince = {}\nfirst_id = {}\nnext_id = {}\n",
                       tomlCounter(watch.since), tomlCounter(watch.firstId), tomlCounter(watch.nextId));
    std::string heading = "tick";
    for (const auto& [key, total] : kVitalTotals) {
        out += fmt::format("{} = {}\n", key, tomlCounter(watch.totals.*total));
        heading += fmt::format(" {}", key);
    }
    writeStory(out, chronicle.story());
    writeRepeats(out, chronicle.tree());
    std::string lines;
    for (std::size_t i = 0; i < chronicle.sampleCount(); ++i)
        lines += surveyLine(chronicle.sample(i), chronicle.tree());
    writeChronicleBlock(
        out, "surveys",
        fmt::format("{} generations energy marks {} | strain:robugs", heading, fmt::join(kTraitKeys, " ")), lines);
    writeLives(out, playfield, watch);
}

}  // namespace robugs::files

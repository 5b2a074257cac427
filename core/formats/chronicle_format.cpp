#include "core/formats/chronicle_format.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "core/chronicle/strains.h"
#include "core/formats/chronicle_fields.h"
#include "core/formats/sequel_format.h"
#include "core/formats/tree_format.h"

namespace robugs::files {
namespace {

constexpr std::int64_t kGreatestTotal = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t kLongestInterval = std::int64_t{1} << 62;
constexpr std::size_t kMostSpeciesInCensus = Census::kSpeciesListed + FamilyTree::kChiefFounders;

std::vector<SpeciesCount> readSpeciesCounts(std::string_view text, const TreeInFile& read, std::uint32_t population) {
    std::map<std::size_t, SpeciesCount> byPlace;
    std::size_t entries = 0;
    for (std::string_view entry = takeWord(text); !entry.empty(); entry = takeWord(text)) {
        if (++entries > kMostSpeciesInCensus)
            throw Error(fmt::format("a census lists at most {} species", kMostSpeciesInCensus));
        const std::size_t place =
            read.places[wholeField(takeUntil(entry, ':'), "a species", 1, read.places.size()) - 1];
        const std::uint32_t own = robugsField(takeUntil(entry, '+'), "a species' count", population);
        const std::uint32_t kin = entry.empty() ? 0 : robugsField(entry, "the count of its kin", population - own);
        population -= own + kin;
        SpeciesCount& count = byPlace[place];
        count = {read.tree.origin(place), count.own + own, count.kin + kin};
    }
    std::vector<SpeciesCount> counts;
    counts.reserve(byPlace.size());
    for (const auto& [place, count] : byPlace) counts.push_back(count);
    return counts;
}

// Each number lies between that of the census before and that of the present.
Census readCensus(std::string_view line, const Census& least, const Census& present, const TreeInFile& read) {
    std::string_view head = takeUntil(line, '|');
    Census census;
    census.tick = wholeField(takeWord(head), "the tick", least.tick);
    if (census.tick >= present.tick)
        throw Error(fmt::format("a census must be from before the playfield's tick, which is {}", present.tick));
    census.nextId = wholeField(takeWord(head), "next_id", least.nextId, present.nextId);
    census.food = wholeField(takeWord(head), "food", 0, std::uint64_t{kMaxSide} * kMaxSide);
    census.totals.births = wholeField(takeWord(head), "births", least.totals.births, present.totals.births);
    census.totals.deaths = wholeField(takeWord(head), "deaths", least.totals.deaths, present.totals.deaths);
    census.totals.eaten = wholeField(takeWord(head), "eaten", least.totals.eaten, present.totals.eaten);
    for (std::size_t type = 0; type < kTypeWords.size(); ++type)
        census.byType[type] = robugsField(takeWord(head), kTypeWords[type], kMaxRobugs - census.population());
    census.parts = wholeField(takeWord(head), "parts", 0, census.population() * kMaxParts);
    census.speciesAlive = robugsField(takeWord(head), "species", census.population());
    census.commonestCount = robugsField(takeWord(head), "the count of the commonest", census.population());
    requireNoMoreFields(head);
    census.commonestName = nameField(takeUntil(line, '|'));
    census.bySpecies = readSpeciesCounts(line, read, census.population());
    return census;
}

void writeCensus(std::string& out, const Census& census, const FamilyTree& tree) {
    out += fmt::format("{} {} {} {} {} {} {} {} {} {} | {} |", census.tick, census.nextId, census.food,
                       census.totals.births, census.totals.deaths, census.totals.eaten, fmt::join(census.byType, " "),
                       census.parts, census.speciesAlive, census.commonestCount, census.commonestName);
    for (const SpeciesCount& count : census.bySpecies) {
        out += fmt::format(" {}:{}", tree.find(count.origin).value_or(0) + 1, count.own);
        if (count.kin != 0) out += fmt::format("+{}", count.kin);
    }
    out += '\n';
}

}  // namespace

void readChronicle(const TomlReader& reader, const toml::table& table, Playfield& playfield) {
    static constexpr std::array<std::string_view, 7> kKeys{"interval", "births", "deaths",  "eaten",
                                                           "species",  "census", "founders"};
    reader.allowOnly(table, kKeys);
    const auto whole = [&](std::string_view key, std::int64_t least, std::int64_t most) {
        const toml::node* node = table.get(key);
        if (node == nullptr) reader.fail(table, fmt::format("a chronicle needs {}", key));
        return static_cast<std::uint64_t>(reader.integer(*node, key, least, most));
    };
    const std::uint64_t interval = whole("interval", 1, kLongestInterval);
    if (!std::has_single_bit(interval)) reader.fail(*table.get("interval"), "interval must be a power of two");
    const Census present{.tick = playfield.tick,
                         .nextId = playfield.nextId,
                         .totals = {whole("births", 0, kGreatestTotal), whole("deaths", 0, kGreatestTotal),
                                    whole("eaten", 0, kGreatestTotal)}};

    const toml::table* sequel = findSequel(reader, table);
    TreeInFile read = readTree(reader, table, sequel, playfield);
    std::vector<Census> samples;
    Census least;
    forEachChronicleLine(reader, table, "census", [&](std::string_view line) {
        if (samples.size() == Chronicle::kMostSamples) throw Error("there are more censuses than the limit of 1,024");
        const Census& census = samples.emplace_back(readCensus(line, least, present, read));
        if (samples.size() > 1 && census.tick % interval != 0)
            throw Error(fmt::format("the tick must be a multiple of the interval, which is {}", interval));
        least = {.tick = census.tick + 1, .nextId = census.nextId, .totals = census.totals};
    });
    if (samples.empty()) reader.fail(table, "a chronicle needs a census");
    Sequel more;
    if (sequel != nullptr) {
        more = readSequel(reader, *sequel, read, samples, playfield);
    } else {
        inferStrains(samples, read.tree, playfield.rules);
    }
    std::vector<CensusPtr> shared;
    for (Census& census : samples) shared.push_back(std::make_shared<const Census>(std::move(census)));
    playfield.chronicle = {std::move(read.tree), std::move(shared), interval,
                           present.totals,       more.watch,        std::move(more.story)};
}

void writeChronicle(std::string& out, const Playfield& playfield) {
    const Chronicle& chronicle = playfield.chronicle;
    if (!chronicle.hasBegun()) return;
    const LifeTotals& totals = chronicle.totals();
    out += fmt::format(
        "\n# The history, which shapes nothing. All from here on may be deleted.\n"
        "[chronicle]\ninterval = {}\nbirths = {}\ndeaths = {}\neaten = {}\n",
        chronicle.interval(), totals.births, totals.deaths, totals.eaten);
    std::string founders;
    writeTree(out, founders, playfield);
    out += fmt::format(
        "\n# tick next_id food births deaths eaten {} parts species commonest | its name | species:own+kin\n"
        "census = '''\n",
        fmt::join(kTypeWords, " "));
    for (std::size_t i = 0; i < chronicle.sampleCount(); ++i) writeCensus(out, chronicle.sample(i), chronicle.tree());
    out += "'''\n" + founders;
    writeSequel(out, playfield);
}

}  // namespace robugs::files

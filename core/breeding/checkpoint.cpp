#include "core/breeding/checkpoint.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <type_traits>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/formats/circuit_format.h"
#include "core/formats/encoding.h"
#include "core/formats/format_version.h"
#include "core/formats/toml_writer.h"

namespace robugs::breeding {
namespace {

constexpr std::string_view kCheckpointKey = "breeding = ";
constexpr std::string_view kChecksumStart = "# checksum ";

std::string checksumLine(std::string_view text) {
    return fmt::format("{}{:016x}\n", kChecksumStart, hashed(text));
}

/// What must be the same for a search to go on. The budget and the target only say when it stops.
std::vector<std::pair<std::string_view, std::string>> bindingSettings(const BreedSettings& settings) {
    return {{"design", settings.design},
            {"goal", std::string(word(settings.goal))},
            {"ticks", std::to_string(settings.ticks)},
            {"keep_body", settings.keepsBody ? "true" : "false"},
            {"seeds", std::to_string(settings.seeds)},
            {"seed", std::to_string(settings.seed)}};
}

class CheckpointReader {
public:
    CheckpointReader(std::string_view text, const std::string& fileName) : reader_(text, fileName) {}

    void requireSameSearch(const BreedSettings& settings, std::uint64_t world) const {
        const toml::table& root = reader_.root();
        for (const auto& [key, value] : bindingSettings(settings))
            if (const std::string& saved = reader_.text(need(root, key), key); saved != value)
                reader_.fail(need(root, key), fmt::format("this checkpoint was made with {} {}, not {}", key,
                                                          inQuotes(saved), inQuotes(value)));
        if (number<std::uint64_t>(need(root, "playfield")) != world)
            reader_.fail(need(root, "playfield"),
                         "this checkpoint was made for another playfield, starting design or opponents");
        if (const std::uint64_t spent = whole(root, "evaluations"); spent > settings.evaluations)
            reader_.fail(need(root, "evaluations"),
                         fmt::format("this checkpoint has already spent {} evaluations, more than the {} asked for",
                                     spent, settings.evaluations));
    }

    SearchState state() const {
        const toml::table& root = reader_.root();
        SearchState state{.lacksExperience = true};
        if (root.contains("lot")) {
            state.lot = whole(root, "lot");
            state.generationsOnLot = whole(root, "generations_on_lot");
        }
        BreedStatus& status = state.status;
        status = {whole(root, "generations"), whole(root, "evaluations"), number<double>(need(root, "start")),
                  number<double>(need(root, "best")), number<double>(need(root, "mean"))};
        status.isChampionBred = root.contains("champion");
        if (status.isChampionBred) status.champion = design(need(root, "champion"));
        while (const toml::node* famous = root.get(fmt::format("famous{}", status.hallOfFame.size())))
            status.hallOfFame.push_back(design(*famous));
        for (const toml::node& print : reader_.array(need(root, "tried"), "tried"))
            state.tried.add(number<std::uint64_t>(print));
        for (std::size_t i = 0; i < state.islands.size(); ++i)
            state.islands[i] = island(reader_.table(need(root, fmt::format("island{}", i)), "an island"));
        return state;
    }

private:
    const toml::node& need(const toml::table& table, std::string_view key) const {
        const toml::node* node = table.get(key);
        if (node == nullptr) reader_.fail(table, fmt::format("{} is missing", key));
        return *node;
    }

    std::uint64_t whole(const toml::table& table, std::string_view key) const {
        return reader_.integer(need(table, key), key, 0, std::numeric_limits<std::int64_t>::max());
    }

    // In quotes, since TOML has no unsigned 64 bits, and its parser need not round exactly.
    template <class Number>
    Number number(const toml::node& node) const {
        const std::string& text = reader_.text(node, "a number");
        std::optional<Number> value;
        if constexpr (std::is_integral_v<Number>)
            value = parseWhole(text);
        else
            value = parseDecimal(text);
        if (!value) reader_.fail(node, inQuotes(text) + " is not a number");
        return *value;
    }

    DesignPtr design(const toml::node& node) const {
        return makeDesign(files::readCircuit(reader_, reader_.table(node, "a design")));
    }

    Island island(const toml::table& table) const {
        Island island{.stuckGenerations = whole(table, "stuck")};
        for (const toml::node& fitness : reader_.array(need(table, "fitness"), "fitness"))
            island.members.push_back({.contender = std::make_shared<const Contender>(
                                          design(need(table, fmt::format("member{}", island.members.size())))),
                                      .fitness = number<double>(fitness)});
        return island;
    }

    files::TomlReader reader_;
};

void writeCheckpointDesign(std::string& out, const Design& design, const std::string& key) {
    out += fmt::format("\n[{}]\n", key);
    files::writeCircuit(out, design.circuit(), key + '.');
    char& version = out[kCheckpointKey.size()];
    version = std::max(version, static_cast<char>('0' + files::formatVersionOf(design.circuit())));
}

}  // namespace

std::string checkpointText(const SearchState& state, const BreedSettings& settings, std::uint64_t world) {
    const BreedStatus& status = state.status;
    const bool hasLots = state.lot != 0 || state.generationsOnLot != 0;
    std::string out = fmt::format("{}{}\n", kCheckpointKey, hasLots || settings.isChallenge ? 2 : 1);
    for (const auto& [key, value] : bindingSettings(settings)) files::writeOptionalText(out, key, value);
    out += fmt::format(
        "playfield = \"{}\"\n\ngenerations = {}\nevaluations = {}\nstart = \"{}\"\nbest = \"{}\"\nmean = \"{}\"\n",
        world, status.generations, status.evaluations, status.start, status.best, status.mean);
    if (hasLots) out += fmt::format("lot = {}\ngenerations_on_lot = {}\n", state.lot, state.generationsOnLot);
    out += "tried = [\n";
    for (const std::uint64_t print : state.tried.slots())
        if (print != 0) out += fmt::format("\"{}\",\n", print);
    out += "]\n";
    if (status.isChampionBred) writeCheckpointDesign(out, *status.champion, "champion");
    for (std::size_t i = 0; i < status.hallOfFame.size(); ++i)
        writeCheckpointDesign(out, *status.hallOfFame[i], fmt::format("famous{}", i));
    for (std::size_t i = 0; i < state.islands.size(); ++i) {
        const Island& island = state.islands[i];
        out += fmt::format("\n[island{}]\nstuck = {}\nfitness = [", i, island.stuckGenerations);
        for (const Island::Member& member : island.members) out += fmt::format("\"{}\", ", member.fitness);
        out += "]\n";
        for (std::size_t m = 0; m < island.members.size(); ++m)
            writeCheckpointDesign(out, *island.members[m].contender->design, fmt::format("island{}.member{}", i, m));
    }
    return out + checksumLine(out);
}

SearchState parseCheckpoint(std::string bytes, const std::string& fileName, const BreedSettings& settings,
                            std::uint64_t world) {
    const std::string text = files::decodeText(std::move(bytes), fileName);
    bool isKnownFormat = false;
    for (int version = 1; version <= files::kNewestFormat; ++version)
        isKnownFormat = isKnownFormat || text.starts_with(fmt::format("{}{}\n", kCheckpointKey, version));
    if (!isKnownFormat && text.starts_with(kCheckpointKey))
        throw FileError(fileName, 1,
                        "this checkpoint is of a newer format than this program reads; get a newer Robugs");
    if (!isKnownFormat)
        throw FileError(fileName, 1,
                        R"(this is not a checkpoint that this breeder can read; one begins with "breeding = 1")");
    const std::size_t end = std::min(text.rfind(kChecksumStart), text.size() - 1);
    const std::string_view content = std::string_view(text).substr(0, end);
    if (text.substr(end) != checksumLine(content))
        throw FileError(fileName, 1 + std::ranges::count(content, '\n'),
                        "this checkpoint is damaged: it is cut short, or does not match the checksum on its last line");
    const CheckpointReader reader(text, fileName);
    reader.requireSameSearch(settings, world);
    return reader.state();
}

}  // namespace robugs::breeding

#include "core/formats/challenge_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/formats/bench_table_format.h"
#include "core/formats/layer_format.h"
#include "core/formats/layout_format.h"
#include "core/formats/map_format.h"
#include "core/formats/rules_format.h"
#include "core/formats/toml_writer.h"

namespace robugs::files {
namespace {

constexpr LayerSpelling kPatternSpelling{"pattern", ".abx", ". none, a, b, x both"};

class ChallengeReader {
public:
    ChallengeReader(const TomlReader& reader, const Playfield& playfield, const Progress& progress)
        : reader_(reader), playfield_(playfield), progress_(progress) {}

    Challenge read(const toml::table& table) const {
        static constexpr std::array<std::string_view, 13> kKeys{"design",  "task",  "hints", "goal",      "target",
                                                                "ticks",   "seeds", "parts", "max_parts", "par",
                                                                "pattern", "table", "cases"};
        reader_.allowOnly(table, kKeys);
        Challenge challenge{.design = readDesign(needed(table, "design")), .task = reader_.optionalText(table, "task")};
        const auto goal = static_cast<Goal>(reader_.word(needed(table, "goal"), "goal", kGoalWords));
        if (goal != Goal::Table) needed(table, "ticks");
        for (const Goal drawn : {Goal::Pattern, Goal::Table})
            if (goal == drawn) needed(table, word(drawn));
        challenge.aim = {goal, number(table, "target", 1).value_or(0),
                         number(table, "ticks", 1, kMaxCaseTicks).value_or(1)};
        challenge.seeds = static_cast<int>(number(table, "seeds", 1, kMaxCaseSeeds).value_or(1));
        challenge.maxParts = number(table, "max_parts", 0, kMaxParts);
        challenge.pattern = readPattern(table, playfield_.map.bounds()).value_or(Marks());
        challenge.table = readTable(table).value_or(BenchTable());
        for (const toml::node* hint : entries(table, "hints", kMaxHints))
            challenge.hints.push_back(reader_.text(*hint, "each hint"));
        if (table.contains("parts")) challenge.parts = readKinds(table);
        if (const toml::node* par = table.get("par")) {
            reader_.allowOnly(reader_.table(*par, "par"), kScoreWords);
            for (std::size_t i = 0; i < kScoreWords.size(); ++i)
                challenge.par[i] = number(*par->as_table(), kScoreWords[i], 0);
        }
        for (const toml::node* given : entries(table, "cases", kMaxCases - 1)) {
            try {
                challenge.cases.push_back(readCase(reader_.table(*given, "each entry of cases")));
            } catch (const FileError& error) {
                throw FileError(reader_.fileName(), error.line(),
                                fmt::format("in case {}, {}", challenge.caseCount() + 1, error.cause()));
            }
        }
        return challenge;
    }

private:
    const toml::node& needed(const toml::table& table, std::string_view key) const {
        if (!table.contains(key)) reader_.fail(table, fmt::format("this challenge needs the key {}", key));
        return *table.get(key);
    }

    std::optional<std::uint64_t> number(const toml::table& table, std::string_view key, std::int64_t least,
                                        std::int64_t most = kMaxSeed) const {
        const toml::node* node = table.get(key);
        return node != nullptr ? std::optional<std::uint64_t>(reader_.integer(*node, key, least, most)) : std::nullopt;
    }

    std::vector<const toml::node*> entries(const toml::table& table, std::string_view key, std::size_t most) const {
        std::vector<const toml::node*> all;
        if (!table.contains(key)) return all;
        for (const toml::node& entry : reader_.array(*table.get(key), key)) {
            if (all.size() == most) reader_.fail(entry, fmt::format("{} can have at most {} entries", key, most));
            all.push_back(&entry);
        }
        return all;
    }

    std::string readDesign(const toml::node& node) const {
        const std::string& key = reader_.text(node, "design");
        std::vector<std::string_view> known;
        for (const KeyedDesign& keyed : playfield_.designs) known.emplace_back(keyed.key);
        if (!findDesign(playfield_.designs, key)) reader_.fail(node, unknownWord("design", key, known));
        return key;
    }

    std::vector<PartKind> readKinds(const toml::table& table) const {
        std::vector<std::string_view> known;
        for (const PartInfo& part : kPartTable) known.push_back(part.word);
        std::vector<PartKind> kinds;
        for (const toml::node* kind : entries(table, "parts", 2 * known.size()))
            kinds.push_back(static_cast<PartKind>(reader_.word(*kind, "kind", known)));
        return kinds;
    }

    std::optional<Marks> readPattern(const toml::table& table, Rect map) const {
        if (!table.contains(kPatternSpelling.key)) return std::nullopt;
        Marks pattern;
        readLayer(reader_.within(table), kPatternSpelling, map, [&](Point p, std::size_t value) {
            pattern.cover(map.width(), map.height());
            pattern.lay(p, static_cast<Mark>(value));
        });
        return pattern;
    }

    std::optional<BenchTable> readTable(const toml::table& table) const {
        const toml::node* node = table.get("table");
        if (node == nullptr) return std::nullopt;
        return readBenchTable(reader_.within(table).block("table").value_or(TextBlock{{}, node->source().begin.line}),
                              reader_.fileName());
    }

    std::shared_ptr<const Playfield> readCaseLayout(const toml::table& table) const {
        const TomlReader inner = reader_.within(table);
        Playfield layout{.tick = playfield_.tick, .rules = playfield_.rules, .designs = playfield_.designs};
        layout.arena.chassis = playfield_.arena.chassis;
        const auto map = inner.block("map");
        if (!map) reader_.fail(table, "the map is empty");
        layout.map = readMap(*map, reader_.fileName());
        readLayout(inner, layout, progress_);
        try {
            requireCaseSize(layout);
        } catch (const Error& error) {
            reader_.fail(table, error.what());
        }
        settleLayout(inner, layout);
        return std::make_shared<const Playfield>(std::move(layout));
    }

    ChallengeCase readCase(const toml::table& table) const {
        std::vector<std::string_view> keys = layoutKeys();
        const bool hasLayout = std::ranges::any_of(keys, [&](std::string_view key) { return table.contains(key); });
        keys.insert(keys.end(), {"seed", "target", "ticks", "rules", "pattern", "table"});
        reader_.allowOnly(table, keys);
        ChallengeCase given{.layout = hasLayout ? readCaseLayout(table) : nullptr,
                            .seed = number(table, "seed", 0),
                            .target = number(table, "target", 1),
                            .ticks = number(table, "ticks", 1, kMaxCaseTicks),
                            .table = readTable(table)};
        given.pattern = readPattern(table, (hasLayout ? *given.layout : playfield_).map.bounds());
        if (const toml::node* rules = table.get("rules"))
            given.rules = readRules(reader_, reader_.table(*rules, "rules"), playfield_.rules);
        return given;
    }

    const TomlReader& reader_;
    const Playfield& playfield_;
    const Progress& progress_;
};

void writeCount(std::string& out, std::string_view key, std::optional<std::uint64_t> count) {
    if (count) out += fmt::format("{} = {}\n", key, *count);
}

void writePattern(std::string& out, const Marks& pattern, Rect map) {
    writeLayer(out, kPatternSpelling, map, [&](Point p) { return static_cast<std::size_t>(pattern.at(p)); });
}

void writeBenchTable(std::string& out, const BenchTable& table) {
    if (!table.rows.empty()) out += fmt::format("table = '''\n{}'''\n", benchTableText(table));
}

// A key that a case leaves out is the playfield's, so it must say which of those it lacks.
void writeCaseLayout(std::string& out, const Playfield& layout, std::string_view inherited) {
    std::string own;
    writeLayout(own, layout, {});
    out += own;
    for (const std::string_view key : layoutKeys()) {
        const std::string start = fmt::format("\n{} = ", key);
        if (inherited.find(start) != std::string_view::npos && own.find(start) == std::string::npos)
            out += fmt::format("{} = {}\n", key, key == "locations" ? "[]" : "\"\"");
    }
}

void writeCases(std::string& out, const Playfield& playfield) {
    std::string inherited;
    if (!playfield.challenge->cases.empty()) writeLayout(inherited, playfield, {});
    for (std::size_t number = 0; const ChallengeCase& given : playfield.challenge->cases) {
        const Playfield field = caseOf(playfield, ++number);
        out += "\n[[challenge.cases]]\n";
        writeCount(out, "seed", given.seed);
        writeCount(out, "target", given.target);
        writeCount(out, "ticks", given.ticks);
        if (given.layout) writeCaseLayout(out, field, inherited);
        if (given.pattern) writePattern(out, *given.pattern, field.map.bounds());
        if (given.table) writeBenchTable(out, *given.table);
        if (given.rules) writeRules(out, "challenge.cases.rules", *given.rules, playfield.rules);
    }
}

}  // namespace

std::shared_ptr<const Challenge> readChallenge(const TomlReader& reader, const toml::table& table,
                                               const Playfield& playfield, const Progress& progress) {
    return std::make_shared<const Challenge>(ChallengeReader(reader, playfield, progress).read(table));
}

void writeChallenge(std::string& out, const Playfield& playfield) {
    if (!playfield.challenge) return;
    const Challenge& challenge = *playfield.challenge;
    out += fmt::format("\n[challenge]\ndesign = {}\n", tomlString(challenge.design));
    writeOptionalText(out, "task", challenge.task);
    if (!challenge.hints.empty()) {
        out += "hints = [\n";
        for (const std::string& hint : challenge.hints) out += fmt::format("    {},\n", tomlString(hint));
        out += "]\n";
    }
    out += fmt::format("goal = \"{}\"\n", word(challenge.aim.goal));
    if (challenge.aim.target != 0) writeCount(out, "target", challenge.aim.target);
    if (challenge.aim.goal != Goal::Table) writeCount(out, "ticks", challenge.aim.ticks);
    if (challenge.seeds != 1) writeCount(out, "seeds", challenge.seeds);
    if (challenge.parts) {
        std::vector<std::string> kinds;
        for (const PartKind kind : *challenge.parts) kinds.push_back(tomlString(info(kind).word));
        out += fmt::format("parts = [{}]\n", fmt::join(kinds, ", "));
    }
    writeCount(out, "max_parts", challenge.maxParts);
    std::vector<std::string> pars;
    for (std::size_t i = 0; i < kScoreWords.size(); ++i)
        if (challenge.par[i]) pars.push_back(fmt::format("{} = {}", kScoreWords[i], *challenge.par[i]));
    if (!pars.empty()) out += fmt::format("par = {{ {} }}\n", fmt::join(pars, ", "));
    if (challenge.aim.goal == Goal::Pattern) writePattern(out, challenge.pattern, playfield.map.bounds());
    writeBenchTable(out, challenge.table);
    writeCases(out, playfield);
}

}  // namespace robugs::files

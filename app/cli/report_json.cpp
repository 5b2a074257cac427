#include "app/cli/report_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <deque>
#include <nlohmann/json.hpp>
#include <ostream>
#include <utility>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/formats/encoding.h"

// A tree of JSON values takes ten times the room of its text, so the games are written and read one at a time.

namespace robugs::cli {
namespace {

using ReportJson = nlohmann::ordered_json;

constexpr std::uint64_t kReportVersion = 1;

ReportJson standingsJson(const TournamentReport& report) {
    ReportJson rows = ReportJson::array();
    for (const Rating& row : ratingsOf(report.table()))
        rows.push_back({{"robug", report.names[row.entrant]},
                        {"entrant", row.entrant},
                        {"rating", row.rating},
                        {"uncertainty", row.uncertainty},
                        {"wins", row.tally.wins[0]},
                        {"draws", row.tally.draws},
                        {"losses", row.tally.wins[1]}});
    return rows;
}

ReportJson gameJson(const Schedule& schedule, std::size_t game, const GameResult& result) {
    const Fixture fixture = schedule.fixture(game);
    return {{"game", game},
            {"players", fixture.players},
            {"seed", fixture.seed},
            {"seed_text", std::to_string(fixture.seed)},
            {"winner", result.winner ? ReportJson(*result.winner) : ReportJson()},
            {"points", result.points},
            {"hit_points", result.hitPoints},
            {"ticks", result.ticks}};
}

std::uint64_t wholeIn(const nlohmann::json& value, std::uint64_t limit, std::string_view what) {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > limit)
        throw Error(fmt::format("{} is out of range", what));
    return value.get<std::uint64_t>();
}

std::uint64_t fingerprintIn(const std::string& text) {
    std::uint64_t fingerprint = 0;
    const char* end = text.data() + text.size();
    const std::from_chars_result read = std::from_chars(text.data(), end, fingerprint, 16);
    if (read.ec != std::errc() || read.ptr != end) throw Error("its fingerprint is no hexadecimal number");
    return fingerprint;
}

// A tool that holds numbers as doubles may have rounded the number.
std::uint64_t firstSeedIn(const nlohmann::json& json) {
    if (!json.contains("seed_text")) return wholeIn(json.at("seed"), kMaxSeed, "seed");
    const std::optional<std::uint64_t> seed = parseWhole(json.at("seed_text").get<std::string>());
    if (!seed || *seed > kMaxSeed) throw Error("seed_text is out of range");
    return *seed;
}

GameResult resultIn(const nlohmann::json& game) {
    GameResult result;
    if (!game.at("winner").is_null()) result.winner = static_cast<int>(wholeIn(game.at("winner"), 1, "a winner"));
    for (const std::size_t side : {0, 1}) {
        result.points[side] = static_cast<std::int64_t>(wholeIn(game.at("points").at(side), kMaxPoints, "a score"));
        result.hitPoints[side] =
            static_cast<std::int64_t>(wholeIn(game.at("hit_points").at(side), kMaxPoints, "a score"));
    }
    result.ticks = wholeIn(game.at("ticks"), kMaxSeed, "the length of a game");
    return result;
}

class ReportReader {
public:
    /// Nothing if it is of a newer format.
    std::optional<TournamentReport> read(const std::string& text) {
        const auto json = nlohmann::json::parse(
            text, [this](int depth, Event event, const nlohmann::json& value) { return keeps(depth, event, value); });
        if (isNewer_) return std::nullopt;
        if (json.at("tournament") != kReportVersion) throw Error("its version is out of range");
        if (json.at("games") != nlohmann::json::array()) throw Error("its games are not a list of objects");

        auto names = json.at("entrants").get<std::vector<std::string>>();
        const Schedule schedule(names.size(), wholeIn(json.at("seeds"), kMaxGames, "seeds"), firstSeedIn(json));
        TournamentReport report{fingerprintIn(json.at("fingerprint").get<std::string>()), std::move(names), schedule,
                                json.at("two_rounds").get<bool>(), GameResults(schedule.games())};
        for (const auto& [number, result] : games_) {
            if (number >= report.results.size()) throw Error("the number of a game is out of range");
            report.results[number] = result;
        }
        return report;
    }

private:
    using Event = nlohmann::json::parse_event_t;

    /// Whether a value stays in the tree.
    bool keeps(int depth, Event event, const nlohmann::json& value) {
        constexpr std::size_t kMostEventsBesideGames = 100 * kMaxEntrants;
        if (isNewer_) return false;
        if (++eventsSinceGame_ > kMostEventsBesideGames) throw Error("it holds too much that is not a game");
        if (depth == 1 && event == Event::key) key_ = value.get<std::string>();
        if (depth == 1 && event == Event::value && key_ == "tournament")
            isNewer_ = wholeIn(value, kMaxSeed, "its version") > kReportVersion;
        if (depth != 2 || event != Event::object_end || key_ != "games") return true;
        const std::uint64_t number = wholeIn(value.at("game"), kMaxGames, "the number of a game");
        games_.emplace_back(number, resultIn(value));
        eventsSinceGame_ = 0;
        return false;
    }

    std::string key_;  ///< of the outermost object
    std::size_t eventsSinceGame_ = 0;
    bool isNewer_ = false;
    std::deque<std::pair<std::uint64_t, GameResult>> games_;
};

}  // namespace

void writeReportJson(std::ostream& out, const TournamentReport& report) {
    ReportJson json{{"tournament", kReportVersion},
                    {"fingerprint", fmt::format("{:016x}", report.fingerprint)},
                    {"entrants", report.names},
                    {"seeds", report.schedule.seeds()},
                    {"seed", report.schedule.firstSeed()},
                    {"seed_text", std::to_string(report.schedule.firstSeed())},
                    {"two_rounds", report.twoRounds}};
    if (std::ranges::all_of(report.results, [](const auto& result) { return result.has_value(); }))
        json["standings"] = standingsJson(report);
    std::string head = json.dump(-1, ' ', false, ReportJson::error_handler_t::replace);
    head.back() = ',';
    out << head << R"("games":[)";
    const char* separator = "";
    for (std::size_t game = 0; game < report.results.size(); ++game)
        if (const std::optional<GameResult>& result = report.results[game])
            out << std::exchange(separator, ",") << gameJson(report.schedule, game, *result).dump();
    out << "]}\n";
}

TournamentReport parseReport(std::string bytes, const std::string& fileName) {
    const std::string text = files::decodeText(std::move(bytes), fileName);
    const auto refuse = [&](std::string_view cause) {
        return FileError(fileName, 0, fmt::format("this is not what `tournament --shard` writes: {}", cause));
    };
    try {
        if (std::optional<TournamentReport> report = ReportReader().read(text)) return std::move(*report);
    } catch (const ReportJson::exception& error) {
        const std::string_view message = error.what();
        throw refuse(message.substr(message.find("] ") + 2, 200));
    } catch (const Error& error) {
        throw refuse(error.what());
    }
    throw FileError(fileName, 0, "this shard is of a newer format, and needs a newer robugs-cli");
}

}  // namespace robugs::cli

#include "app/cli/report_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "core/base/error.h"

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

void readGame(const nlohmann::json& game, GameResults& results) {
    GameResult& result = results[wholeIn(game.at("game"), results.size() - 1, "the number of a game")].emplace();
    if (!game.at("winner").is_null()) result.winner = static_cast<int>(wholeIn(game.at("winner"), 1, "a winner"));
    for (const std::size_t side : {0, 1}) {
        result.points[side] = static_cast<std::int64_t>(wholeIn(game.at("points").at(side), kMaxPoints, "a score"));
        result.hitPoints[side] =
            static_cast<std::int64_t>(wholeIn(game.at("hit_points").at(side), kMaxPoints, "a score"));
    }
    result.ticks = wholeIn(game.at("ticks"), kMaxSeed, "the length of a game");
}

TournamentReport reportFrom(const nlohmann::json& json) {
    auto names = json.at("entrants").get<std::vector<std::string>>();
    const Schedule schedule(names.size(), wholeIn(json.at("seeds"), kMaxGames, "seeds"),
                            wholeIn(json.at("seed"), kMaxSeed, "seed"));
    TournamentReport report{fingerprintIn(json.at("fingerprint").get<std::string>()), std::move(names), schedule,
                            json.at("two_rounds").get<bool>(), GameResults(schedule.games())};
    for (const nlohmann::json& game : json.at("games")) readGame(game, report.results);
    return report;
}

}  // namespace

std::string reportJson(const TournamentReport& report) {
    ReportJson json{{"tournament", kReportVersion},
                    {"fingerprint", fmt::format("{:016x}", report.fingerprint)},
                    {"entrants", report.names},
                    {"seeds", report.schedule.seeds()},
                    {"seed", report.schedule.firstSeed()},
                    {"two_rounds", report.twoRounds}};
    if (std::ranges::all_of(report.results, [](const auto& result) { return result.has_value(); }))
        json["standings"] = standingsJson(report);
    ReportJson& games = json["games"] = ReportJson::array();
    for (std::size_t game = 0; game < report.results.size(); ++game)
        if (const std::optional<GameResult>& result = report.results[game])
            games.push_back(gameJson(report.schedule, game, *result));
    return json.dump(-1, ' ', false, ReportJson::error_handler_t::replace) + '\n';
}

TournamentReport parseReport(const std::string& bytes, const std::string& fileName) {
    const auto refuse = [&](std::string_view cause) {
        return FileError(fileName, 0, fmt::format("this is not what `tournament --shard` writes: {}", cause));
    };
    try {
        const auto json = nlohmann::json::parse(bytes);
        const std::uint64_t version = wholeIn(json.at("tournament"), kMaxSeed, "its version");
        if (version == kReportVersion) return reportFrom(json);
        if (version < kReportVersion) throw Error("its version is out of range");
    } catch (const ReportJson::exception& error) {
        const std::string_view message = error.what();
        throw refuse(message.substr(message.find("] ") + 2, 200));
    } catch (const Error& error) {
        throw refuse(error.what());
    }
    throw FileError(fileName, 0, "this shard is of a newer format, and needs a newer robugs-cli");
}

}  // namespace robugs::cli

#include "app/cli/tournament_output.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/words.h"

namespace robugs::cli {
namespace {

using ReportJson = nlohmann::ordered_json;

constexpr int kReportVersion = 1;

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

std::string standingsTable(const TournamentReport& report) {
    std::string out = "place  rating          wins   draws  losses  robug\n";
    int place = 0;
    for (const Rating& row : ratingsOf(report.table()))
        out += fmt::format("{:5}  {:6.0f} ± {:<4.0f} {:6}  {:6}  {:6}  {}\n", ++place, row.rating, row.uncertainty,
                           row.tally.wins[0], row.tally.draws, row.tally.wins[1], report.names[row.entrant]);
    return out;
}

std::uint64_t wholeIn(const nlohmann::json& value, std::uint64_t limit, std::string_view what) {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > limit)
        throw Error(fmt::format("{} is out of range", what));
    return value.get<std::uint64_t>();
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
    if (json.at("tournament") != kReportVersion) throw Error("it is of another version");
    auto names = json.at("robugs").get<std::vector<std::string>>();
    const Schedule schedule(names.size(), wholeIn(json.at("seeds"), kMaxGames, "seeds"),
                            wholeIn(json.at("seed"), kMaxSeed, "seed"));
    const auto fingerprint = parseWhole(json.at("fingerprint").get<std::string>());
    if (!fingerprint) throw Error("its fingerprint is no number");
    TournamentReport report{*fingerprint, std::move(names), schedule, json.at("two_rounds").get<bool>(),
                            GameResults(schedule.games())};
    for (const nlohmann::json& game : json.at("games")) readGame(game, report.results);
    return report;
}

}  // namespace

void StandingsFormat::declare(Arguments& arguments) {
    arguments.flag("--json", json_, "Report the standings and every game as one JSON object");
    arguments.flag("--csv", csv_, "Report the standings as a table for spreadsheets");
}

void StandingsFormat::check() const {
    if (json_ && csv_) throw Error("choose --json or --csv, not both");
}

std::string StandingsFormat::text(const TournamentReport& report) const {
    if (json_) return reportJson(report);
    return csv_ ? standingsCsv(report) : standingsTable(report);
}

std::string reportJson(const TournamentReport& report) {
    ReportJson json{{"tournament", kReportVersion},
                    {"fingerprint", std::to_string(report.fingerprint)},
                    {"robugs", report.names},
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
        return reportFrom(nlohmann::json::parse(bytes));
    } catch (const ReportJson::exception& error) {
        const std::string_view message = error.what();
        throw refuse(message.substr(message.find("] ") + 2, 200));
    } catch (const Error& error) {
        throw refuse(error.what());
    }
}

}  // namespace robugs::cli

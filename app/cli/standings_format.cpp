#include "app/cli/standings_format.h"

#include <fmt/format.h>

#include <ostream>

#include "app/cli/report_json.h"

namespace robugs::cli {
namespace {

std::string standingsTable(const TournamentReport& report) {
    std::string out = "place  rating          wins   draws  losses  robug\n";
    const std::vector<Rating> ratings = ratingsOf(report.table());
    for (std::size_t i = 0; i < ratings.size(); ++i) {
        const Rating& row = ratings[i];
        out += fmt::format("{:5}  {:6.0f} ± {:<4.0f} {:6}  {:6}  {:6}  {}\n", placeOf(ratings, i), row.rating,
                           row.uncertainty, row.tally.wins[0], row.tally.draws, row.tally.wins[1],
                           report.names[row.entrant]);
    }
    return out;
}

}  // namespace

void StandingsFormat::declare(Arguments& arguments) {
    arguments.flag("--json", json_, "Report as one JSON object");
    arguments.flag("--csv", csv_, "Report as a table for spreadsheets");
}

void StandingsFormat::check() const {
    if (json_ && csv_) throw UsageError("choose --json or --csv, not both");
}

void StandingsFormat::write(std::ostream& out, const TournamentReport& report) const {
    if (json_)
        writeReportJson(out, report);
    else
        out << (csv_ ? standingsCsv(report) : standingsTable(report));
}

}  // namespace robugs::cli

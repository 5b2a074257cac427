#pragma once

#include <iosfwd>

#include "app/cli/arguments.h"
#include "core/matches/report.h"

namespace robugs::cli {

/// The flags that choose how standings are printed, which `tournament` and `merge` share.
class StandingsFormat {
public:
    void declare(Arguments& arguments);
    /// Throws UsageError if more than one is chosen.
    void check() const;
    bool isJson() const { return json_; }
    bool isCsv() const { return csv_; }
    void write(std::ostream& out, const TournamentReport& report) const;

private:
    bool json_ = false;
    bool csv_ = false;
};

}  // namespace robugs::cli

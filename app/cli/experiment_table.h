#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace robugs::cli {

/// Prints an experiment's table as its rows come. It is given lines of CSV.
class ExperimentTable {
public:
    enum class Form : std::uint8_t { Csv, Json, Shard };

    /// What tells a shard's experiment from any other.
    struct Identity {
        std::string header;
        std::string fingerprint;
        std::uint64_t runs = 0;

        friend bool operator==(const Identity&, const Identity&) = default;
    };

    ExperimentTable(std::ostream& out, Form form, const Identity& identity);

    void addRow(std::uint64_t run, const std::string& row);
    void finish(bool isInterrupted);

private:
    std::ostream& out_;
    Form form_;
    std::vector<std::string> columns_;
    bool isEmpty_ = true;
};

bool isExperimentShard(std::string_view text);

/// Prints the whole table. The first file has been read already, since it may be a pipe. Throws Error if the shards do
/// not fit together.
void mergeExperiment(const std::string& firstText, const std::vector<std::string>& files, std::ostream& out,
                     ExperimentTable::Form form);

}  // namespace robugs::cli

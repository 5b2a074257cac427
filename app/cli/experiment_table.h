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

/// Prints the whole table, if the first file is a shard of an experiment. Throws Error if the shards do not fit
/// together.
bool mergeIfExperiment(const std::vector<std::string>& files, std::ostream& out, ExperimentTable::Form form);

}  // namespace robugs::cli

#pragma once

#include <fstream>
#include <string>

#include "core/chronicle/census_csv.h"

namespace robugs {
class World;
}

namespace robugs::cli {

/// A world's census as CSV, written as it runs. Whatever cannot be written throws FileError.
class CensusFile {
public:
    /// The world must keep a chronicle. Writes the header and its first row.
    CensusFile(std::string path, const World& world);

    void addRow(const World& world);
    void close();

private:
    void write(const std::string& text);
    void check() const;

    std::string path_;
    CensusCsv csv_;
    std::ofstream file_;
};

}  // namespace robugs::cli

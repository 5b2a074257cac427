#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/cli/arguments.h"
#include "core/world/playfield.h"

namespace robugs::cli {

/// The playfield argument and the flags that change it, which every command that runs a world shares.
class WorldSetup {
public:
    void declare(Arguments& arguments);
    /// The file with `--set` and `--use` applied.
    Playfield load(const Console& console) const { return load(console, file_); }
    Playfield load(const Console& console, const std::string& file) const;
    const std::string& file() const { return file_; }
    /// Those of `--use`, after the given ones.
    std::vector<std::string> robugFiles(std::vector<std::string> others = {}) const;
    /// The same, and the playfield.
    std::vector<std::string> inputFiles(std::vector<std::string> others = {}) const;
    int threads() const { return static_cast<int>(threads_.value_or(0)); }

private:
    std::string file_;
    std::vector<std::string> settings_;
    std::vector<std::string> substitutes_;
    std::optional<std::uint64_t> threads_;
};

/// Throws Error, naming the nearest key, if the playfield has no such design.
DesignIndex requireDesign(const Playfield& playfield, std::string_view key);

}  // namespace robugs::cli

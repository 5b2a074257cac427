#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/formats/tree_format.h"

// The sequel is what a chronicle has gained since the first release: traits, strains, lives and the story. It is the
// table [chronicle.founders.descendants], since that release passes over all there but its founders' numbers. So a
// history never makes a file one that it cannot open.

namespace robugs::files {

struct Sequel {
    std::optional<LifeWatch> watch;
    Story story;
};

/// Null if there is none.
const toml::table* findSequel(const TomlReader& reader, const toml::table& chronicle);
/// Also completes the censuses, and gives the playfield's robugs their lives.
Sequel readSequel(const TomlReader& reader, const toml::table& table, const TreeInFile& read,
                  std::span<Census> censuses, Playfield& playfield);
void writeSequel(std::string& out, const Playfield& playfield);

}  // namespace robugs::files

#pragma once

#include <string>
#include <vector>

#include "core/formats/toml_reader.h"
#include "core/world/playfield.h"

// The family tree in a playfield's [chronicle].

namespace robugs::files {

struct TreeInFile {
    FamilyTree tree;
    /// For each line, its place in the tree. Two share one if a person has edited their designs to be alike.
    std::vector<std::size_t> places;
};

/// `sequel` is that of sequel_format.h, or null.
TreeInFile readTree(const TomlReader& reader, const toml::table& chronicle, const toml::table* sequel,
                    const Playfield& playfield);

/// Appends the `species` block to `out`, and to `tables` the founders' circuits that it refers to.
void writeTree(std::string& out, std::string& tables, const Playfield& playfield);
/// Appends the block of the sequel that tells species which arose more than once apart.
void writeRepeats(std::string& out, const FamilyTree& tree);

}  // namespace robugs::files

#pragma once

#include "core/formats/toml_reader.h"
#include "core/rules/rules.h"

namespace robugs::files {

/// `rules` with the options that a table gives.
Rules readRules(const TomlReader& reader, const toml::table& table, Rules rules = {});
/// A table of the options that differ from `usual`, if any do.
void writeRules(std::string& out, std::string_view header, const Rules& rules, const Rules& usual = {});

}  // namespace robugs::files

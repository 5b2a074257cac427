#pragma once

#include <cstdint>
#include <string>

#include "core/formats/toml_reader.h"
#include "core/world/option_log.h"

namespace robugs::files {

/// `now` is the playfield's tick.
OptionLog readOptionLog(const TomlReader& reader, const toml::table& table, std::uint64_t now);
void writeOptionLog(std::string& out, const OptionLog& log);

}  // namespace robugs::files

#include "core/formats/toml_reader.h"

#include <fmt/format.h>

#include <limits>

#include <algorithm>

#include "core/base/error.h"

namespace robugs::files {

TomlReader::TomlReader(std::string_view text, std::string fileName) : fileName_(std::move(fileName)) {
    Prescanned scanned = prescan(text, fileName_);
    lifted_ = std::move(scanned.blocks);
    try {
        root_ = std::make_shared<const toml::table>(toml::parse(scanned.skeleton));
    } catch (const toml::parse_error& error) {
        throw FileError(fileName_, error.source().begin.line,
                        fmt::format("this is not valid TOML. {}", error.description()));
    }
}

TomlReader TomlReader::within(const toml::table& table) const {
    TomlReader inner = *this;
    inner.within_ = &table;
    return inner;
}

const toml::node* TomlReader::get(std::string_view key) const {
    return within_ != nullptr && within_->contains(key) ? within_->get(key) : root_->get(key);
}

void TomlReader::fail(const toml::node& where, const std::string& cause) const {
    throw FileError(fileName_, where.source().begin.line, cause);
}

void TomlReader::allowOnly(const toml::table& table, Words keys) const {
    for (const auto& [key, value] : table)
        if (std::ranges::find(keys, key.str()) == keys.end()) fail(value, unknownWord("key", key.str(), keys));
}

const toml::table& TomlReader::table(const toml::node& node, std::string_view what) const {
    if (!node.is_table()) fail(node, fmt::format("{} must be a table", what));
    return *node.as_table();
}

const toml::array& TomlReader::array(const toml::node& node, std::string_view what) const {
    if (!node.is_array()) fail(node, fmt::format("{} must be a list in [ ]", what));
    return *node.as_array();
}

const std::string& TomlReader::text(const toml::node& node, std::string_view what) const {
    if (!node.is_string()) fail(node, fmt::format("{} must be text in quotes", what));
    return node.as_string()->get();
}

std::int64_t TomlReader::integer(const toml::node& node, std::string_view what, std::int64_t minimum,
                                 std::int64_t maximum) const {
    const auto* value = node.as_integer();
    if (value == nullptr || value->get() < minimum || value->get() > maximum)
        fail(node, fmt::format("{} must be a whole number from {} to {}", what, minimum, maximum));
    return value->get();
}

std::size_t TomlReader::word(const toml::node& node, std::string_view what, Words known) const {
    const std::string& given = text(node, what);
    const auto found = findWord(given, known);
    if (!found) fail(node, unknownWord(what, given, known));
    return *found;
}

std::uint64_t TomlReader::counter(const toml::table& table, std::string_view key, std::int64_t least) const {
    constexpr std::int64_t kGreatest = std::numeric_limits<std::int64_t>::max();
    const toml::node* node = table.get(key);
    if (node == nullptr) return least;
    const auto quoted = parseWhole(node->value_or(std::string_view()));
    if (quoted && *quoted > static_cast<std::uint64_t>(kGreatest)) return *quoted;
    return integer(*node, key, least, kGreatest);
}

std::string TomlReader::optionalText(const toml::table& table, std::string_view key) const {
    const toml::node* node = table.get(key);
    return node != nullptr ? text(*node, key) : std::string();
}

std::optional<TextBlock> TomlReader::block(const toml::table& table, std::string_view key) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) return std::nullopt;
    if (const auto lifted = lifted_.find(key); lifted != lifted_.end()) return lifted->second;
    return blockOf(*node, key);
}

std::optional<TextBlock> TomlReader::block(std::string_view key) const {
    if (within_ == nullptr || !within_->contains(key)) return block(*root_, key);
    const TextBlock own = blockOf(*within_->get(key), key);
    return own.text.empty() ? std::nullopt : std::optional(own);
}

TextBlock TomlReader::blockOf(const toml::node& node, std::string_view key) const {
    const std::string& content = text(node, key);
    const std::int64_t counted = std::int64_t{node.source().end.line} - std::ranges::count(content, '\n');
    return {content, static_cast<std::size_t>(std::max<std::int64_t>(node.source().begin.line, counted))};
}

}  // namespace robugs::files

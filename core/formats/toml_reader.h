#pragma once

#include <toml++/toml.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/words.h"
#include "core/formats/prescan.h"

namespace robugs::files {

/// A parsed file, and typed access to it that refuses with the file, the line and the cause.
class TomlReader {
public:
    /// `text` comes from decodeText, and must outlive this.
    TomlReader(std::string_view text, std::string fileName);

    const std::string& fileName() const { return fileName_; }
    const toml::table& root() const { return *root_; }
    /// The same file, but `get` and `block` look in `table` before the top level. An empty text there is no block.
    TomlReader within(const toml::table& table) const;
    const toml::node* get(std::string_view key) const;

    [[noreturn]] void fail(const toml::node& where, const std::string& cause) const;
    void allowOnly(const toml::table& table, Words keys) const;

    // `what` names the value in a message.
    const toml::table& table(const toml::node& node, std::string_view what) const;
    const toml::array& array(const toml::node& node, std::string_view what) const;
    const std::string& text(const toml::node& node, std::string_view what) const;
    std::int64_t integer(const toml::node& node, std::string_view what, std::int64_t minimum,
                         std::int64_t maximum) const;
    std::size_t word(const toml::node& node, std::string_view what, Words known) const;

    /// A number of 64 bits, as tomlCounter writes it; `least` if the key is absent.
    std::uint64_t counter(const toml::table& table, std::string_view key, std::int64_t least) const;
    /// Empty if the key is absent.
    std::string optionalText(const toml::table& table, std::string_view key) const;
    /// A block of text at the top level or in [chronicle], if there is one.
    std::optional<TextBlock> block(std::string_view key) const;
    std::optional<TextBlock> block(const toml::table& table, std::string_view key) const;

private:
    TextBlock blockOf(const toml::node& node, std::string_view key) const;

    std::string fileName_;
    std::map<std::string_view, TextBlock> lifted_;
    std::shared_ptr<const toml::table> root_;
    const toml::table* within_ = nullptr;
};

}  // namespace robugs::files

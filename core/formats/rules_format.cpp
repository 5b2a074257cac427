#include "core/formats/rules_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/formats/toml_writer.h"
#include "core/world/options.h"

namespace robugs::files {
namespace {

std::string optionValue(const TomlReader& reader, const OptionInfo& option, const toml::node& node) {
    if (option.kind == OptionKind::Choice) return reader.text(node, option.key);
    if (option.kind == OptionKind::List) {
        std::string listed;
        for (const toml::node& entry : reader.array(node, option.key))
            listed.append(reader.text(entry, fmt::format("each entry of {}", option.key))).append("+");
        return listed;
    }
    if (option.kind == OptionKind::Flag) {
        if (!node.is_boolean()) reader.fail(node, fmt::format("{} must be true or false, without quotes", option.key));
        return node.as_boolean()->get() ? "true" : "false";
    }
    if (option.kind == OptionKind::Whole)
        return std::to_string(reader.integer(node, option.key, option.minimum, option.maximum));
    if (!node.is_number()) reader.fail(node, fmt::format("{} must be a number, without quotes", option.key));
    return node.is_integer() ? std::to_string(node.as_integer()->get())
                             : fmt::format("{}", node.as_floating_point()->get());
}

std::string tomlValue(const OptionInfo& option, const Rules& rules) {
    if (option.kind == OptionKind::Choice) return tomlString(optionText(option, rules));
    if (option.kind != OptionKind::List) return optionText(option, rules);
    std::vector<std::string> entries;
    for (const std::string_view choice : listedChoices(option, option.get(rules)))
        entries.push_back(tomlString(choice));
    return fmt::format("[{}]", fmt::join(entries, ", "));
}

}  // namespace

Rules readRules(const TomlReader& reader, const toml::table& table, Rules rules) {
    std::vector<std::string_view> keys;
    for (const OptionInfo& option : allOptions()) keys.push_back(option.key);
    reader.allowOnly(table, keys);

    for (const auto& [key, node] : table) {
        const OptionInfo& option = findOption(key.str());
        const std::string value = optionValue(reader, option, node);
        try {
            setOption(rules, option, value);
        } catch (const Error& error) {
            reader.fail(node, error.what());
        }
    }
    return rules;
}

void writeRules(std::string& out, std::string_view header, const Rules& rules, const Rules& usual) {
    if (rules != usual) out += fmt::format("\n[{}]\n", header);
    for (const OptionInfo& option : allOptions()) {
        if (option.get(rules) == option.get(usual)) continue;
        out += fmt::format("{} = {}\n", option.key, tomlValue(option, rules));
    }
}

}  // namespace robugs::files

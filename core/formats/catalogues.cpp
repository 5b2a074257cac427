#include "core/formats/catalogues.h"

#include "core/formats/toml_reader.h"

namespace robugs {
namespace {

template <class Entry>
Entry readCatalogueEntry(const files::TomlReader& reader, const toml::node& node, std::string_view head,
                         std::string_view list) {
    const toml::table& table = reader.table(node, "each entry");
    if (!table.contains(list)) reader.fail(node, std::string(list) + " is missing");
    std::vector<std::string> texts;
    for (const toml::node& text : reader.array(*table.get(list), list)) texts.push_back(reader.text(text, list));
    return {reader.optionalText(table, head), std::move(texts)};
}

template <class Entry>
void readCatalogue(std::vector<Entry>& entries, const files::TomlReader& reader, std::string_view key,
                   std::string_view head, std::string_view list) {
    if (const toml::node* all = reader.get(key))
        for (const toml::node& node : reader.array(*all, key))
            entries.push_back(readCatalogueEntry<Entry>(reader, node, head, list));
}

}  // namespace

std::vector<Chapter> parseCampaign(const std::string& text) {
    std::vector<Chapter> chapters;
    readCatalogue(chapters, files::TomlReader(text, "campaign.toml"), "chapters", "title", "levels");
    return chapters;
}

std::vector<Ladder> parseLadders(const std::string& text) {
    const files::TomlReader reader(text, "ladder.toml");
    std::vector ladders{readCatalogueEntry<Ladder>(reader, reader.root(), "arena", "rungs")};
    readCatalogue(ladders, reader, "others", "arena", "rungs");
    return ladders;
}

}  // namespace robugs

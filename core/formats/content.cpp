#include "core/formats/content.h"

#include <fmt/format.h>

#include <array>
#include <limits>

#include "core/formats/circuit_format.h"
#include "core/formats/encoding.h"
#include "core/formats/format_version.h"
#include "core/formats/playfield_format.h"
#include "core/formats/sample.h"

namespace robugs {
namespace {

constexpr std::array<std::string_view, 2> kKindKeys{"robug", "playfield"};

[[noreturn]] void refuseUnknownKind(const files::TomlReader& reader) {
    constexpr std::string_view kAdvice = R"(a Robugs file begins with "robug = 1" or "playfield = 1")";
    const toml::table& root = reader.root();
    if (root.empty()) throw FileError(reader.fileName(), 1, fmt::format("the file is empty; {}", kAdvice));

    std::string_view key;
    const toml::node* first = nullptr;
    for (const auto& [name, node] : root) {
        if (first != nullptr && first->source().begin < node.source().begin) continue;
        key = name.str();
        first = &node;
    }
    reader.fail(*first, fmt::format("{}: {}", kAdvice, unknownWord("first key", key, kKindKeys)));
}

// The key that says what the file is, once its version is known to be one that can be read. TOML tools sort keys, so
// it need not come first. If both are there, the later is refused as any unknown key is.
std::string_view readKindKey(const files::TomlReader& reader) {
    std::string_view key;
    const toml::node* first = nullptr;
    for (const std::string_view kind : kKindKeys) {
        const toml::node* node = reader.root().get(kind);
        if (node == nullptr || (first != nullptr && first->source().begin < node->source().begin)) continue;
        key = kind;
        first = node;
    }
    if (first == nullptr) refuseUnknownKind(reader);
    const std::int64_t version =
        reader.integer(*first, "the format version", 1, std::numeric_limits<std::int64_t>::max());
    if (version > files::kNewestFormat)
        reader.fail(
            *first,
            fmt::format("format version {} is newer than this program, which reads up to {}; get a newer Robugs",
                        version, files::kNewestFormat));
    return key;
}

Content parseKind(std::string_view wanted, std::string bytes, const std::string& fileName, const Progress& progress,
                  files::Extent extent = files::Extent::Whole) {
    const std::string text = files::decodeText(std::move(bytes), fileName);
    const files::TomlReader reader(text, fileName);
    const std::string_view kind = readKindKey(reader);
    if (!wanted.empty() && kind != wanted)
        reader.fail(*reader.root().get(kind), fmt::format("this is a {}, but a {} is needed", kind, wanted));
    if (kind == "robug") return files::readCircuit(reader, reader.root());
    return files::readPlayfield(reader, extent, progress);
}

}  // namespace

Content parseContent(std::string bytes, const std::string& fileName, const Progress& progress) {
    return parseKind({}, std::move(bytes), fileName, progress);
}

Content parseSample(std::string bytes, const std::string& fileName) {
    return parseKind({}, std::move(bytes), fileName, {}, files::Extent::OneTile);
}

Circuit parseCircuit(std::string bytes, const std::string& fileName) {
    return std::get<Circuit>(parseKind("robug", std::move(bytes), fileName, {}));
}

Playfield parsePlayfield(std::string bytes, const std::string& fileName, const Progress& progress) {
    return std::get<Playfield>(parseKind("playfield", std::move(bytes), fileName, progress));
}

std::string fileText(const Circuit& circuit) {
    std::string out = fmt::format("robug = {}\n", files::formatVersionOf(circuit));
    files::writeCircuit(out, circuit, "");
    return out;
}

std::string fileText(const Playfield& playfield, const Progress& progress) {
    std::string out = fmt::format("playfield = {}\n", files::formatVersionOf(playfield));
    files::writePlayfield(out, playfield, progress);
    return out;
}

}  // namespace robugs

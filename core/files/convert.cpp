#include "core/files/convert.h"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>

#include "core/base/words.h"
#include "core/exchange/kiss2.h"
#include "core/exchange/moving_ai.h"
#include "core/exchange/verilog.h"
#include "core/files/disk.h"

namespace robugs {
namespace {

bool hasExtension(const std::filesystem::path& path, std::string_view extension) {
    return isWord(path.extension().string(), extension);
}

bool isVerilogFile(const std::filesystem::path& path) {
    return hasExtension(path, ".v") || hasExtension(path, ".sv");
}

bool isKissFile(const std::filesystem::path& path) {
    return hasExtension(path, ".kiss2") || hasExtension(path, ".kiss");
}

Content parseForeign(const std::string& bytes, const std::filesystem::path& path, const Progress& progress,
                     Warnings* warnings) {
    if (isVerilogFile(path))
        throw FileError(
            path.string(), 0,
            fmt::format("Verilog must be compiled to BLIF first, as by: yosys -p \"{}\" brain.v", kYosysScript));
    const std::string name = utf8::replace_invalid(path.stem().string());
    if (hasExtension(path, ".map"))
        return Playfield{.name = name, .map = parseMovingAiMap(bytes, path.string(), progress)};
    Circuit chip = isKissFile(path) ? parseKiss2(bytes, path.string(), progress)
                                    : parseBlif(bytes, path.string(), progress, warnings);
    if (chip.name.empty()) chip.name = name;
    if (chip.states.empty() &&
        std::ranges::none_of(chip.parts, [](const auto& part) { return part.second.kind == PartKind::Output; }))
        throw FileError(path.string(), 0,
                        fmt::format("model {} has no .outputs, so it would do nothing", inQuotes(chip.name)));
    return chip;
}

}  // namespace

bool isForeignFile(const std::filesystem::path& path) {
    return hasExtension(path, ".blif") || hasExtension(path, ".map") || isKissFile(path) || isVerilogFile(path);
}

Content importContent(const std::filesystem::path& path, const Progress& progress, Warnings* warnings) {
    if (!isForeignFile(path)) return loadContent(path, progress);
    std::string bytes = readFile(path);
    try {
        return parseForeign(bytes, path, progress, warnings);
    } catch (const FileError& refusal) {
        // Our own files may have any extension, even one of these.
        try {
            return parseContent(std::move(bytes), path.string(), progress);
        } catch (const FileError&) {
            throw FileError(path.string(), refusal.line(), refusal.cause());
        }
    }
}

std::string exportText(const Content& content, const std::filesystem::path& path, const Progress& progress) {
    if (const auto* playfield = std::get_if<Playfield>(&content)) {
        if (hasExtension(path, ".pf")) return fileText(*playfield, progress);
        throw FileError(path.string(), 0, "a playfield can be written only as .pf or .html");
    }
    const auto& circuit = std::get<Circuit>(content);
    if (hasExtension(path, ".rb")) return fileText(circuit);
    if (hasExtension(path, ".blif")) return blifText(circuit);
    if (isVerilogFile(path)) return verilogText(circuit);
    if (!isKissFile(path))
        throw FileError(path.string(), 0, "a robug or a chip can be written only as .rb, .blif, .kiss2 or .v");
    try {
        return kiss2Text(circuit, [&progress] { report(progress, 0); });
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw FileError(path.string(), 0, fmt::format("the circuit cannot be written as states: {}", error.what()));
    }
}

}  // namespace robugs

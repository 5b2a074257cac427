#include "app/cli/returned_worlds.h"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <map>

#include "core/base/chance.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "core/files/disk.h"
#include "core/files/files.h"

namespace robugs::cli {

namespace fs = std::filesystem;

std::string printableName(const fs::path& path) {
    const std::string bytes = path.generic_string();
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; };
    std::string name;
    for (auto at = bytes.begin(); at != bytes.end();) {
        const auto odd = std::find_if(at, utf8::find_invalid(at, bytes.end()), isControl);
        name.append(at, odd);
        at = odd;
        if (at != bytes.end()) name += fmt::format("\\x{:02X}", static_cast<unsigned char>(*at++));
    }
    return name;
}

ReturnedWorlds::ReturnedWorlds(fs::path folder) : folder_(std::move(folder)) {
    list({});
}

void ReturnedWorlds::list(const fs::path& below) {
    std::vector<fs::directory_entry> entries;
    try {
        entries.assign(fs::directory_iterator(folder_ / below), {});
    } catch (const fs::filesystem_error& error) {
        const std::string why = "cannot be read as a folder: " + error.code().message();
        if (below.empty()) throw FileError(folder_.string(), 0, why);
        skip(below, why);
    }
    // By stem, so that "ann.pf" comes before its copy, "ann (1).pf".
    std::ranges::sort(entries, {},
                      [](const fs::directory_entry& entry) { return std::pair(entry.path().stem(), entry.path()); });
    for (const fs::directory_entry& entry : entries) {
        const fs::path name = below / entry.path().filename();
        std::error_code unknown;
        if (entry.is_directory(unknown) && entry.is_symlink(unknown))
            skip(name, "a link to a folder is not followed");
        else if (entry.is_directory(unknown))
            list(name);
        else if (!isWord(name.extension().string(), ".pf"))
            skip(name, "its name does not end in .pf");
        else if (entry.is_other(unknown))
            skip(name, "it is not an ordinary file");
        else
            files_.push_back(name);
    }
}

void ReturnedWorlds::skip(const fs::path& file, std::string why) {
    skipped_.push_back({printableName(file), std::move(why)});
}

void ReturnedWorlds::forEach(const Visit& visit, const Progress& progress) {
    std::map<std::uint64_t, const fs::path*> byText;
    const auto read = [&](const fs::path& file) -> std::optional<Playfield> {
        try {
            std::string text = files::decodeText(readFile(folder_ / file), {});
            const std::uint64_t hash = hashed(text);
            Playfield playfield = parsePlayfield(std::move(text), {});
            const auto [first, isNew] = byText.try_emplace(hash, &file);
            if (isNew) return playfield;
            skip(file, "it is a copy of " + printableName(*first->second));
        } catch (const FileError& error) {
            skip(file, error.line() == 0 ? error.cause() : fmt::format("line {}: {}", error.line(), error.cause()));
        } catch (const Error& error) {
            skip(file, error.what());
        } catch (const std::bad_alloc&) {
            skip(file, "there is not enough memory");
        }
        return std::nullopt;
    };
    std::vector<fs::path> sound;
    for (std::size_t i = 0; i < files_.size(); ++i) {
        report(progress, static_cast<double>(i) / static_cast<double>(files_.size()));
        if (const std::optional<Playfield> playfield = read(files_[i])) {
            visit(files_[i], *playfield);
            sound.push_back(files_[i]);
        }
    }
    files_ = std::move(sound);
}

}  // namespace robugs::cli

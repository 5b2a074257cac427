#include "core/formats/salvage.h"

#include <fmt/format.h>

#include <cstdint>

#include "core/base/words.h"
#include "core/formats/content.h"
#include "core/formats/encoding.h"
#include "core/formats/text_lines.h"

// This works on lines, because the damage may be such that the file is no longer TOML. The ordinary reader finds each
// fault and judges what remains.

namespace robugs {
namespace {

constexpr std::size_t kMostDamagedPlaces = 50;

class DamagedText {
public:
    explicit DamagedText(std::string_view text) {
        Line within;
        bool inTable = false;
        while (!text.empty()) {
            const std::string_view whole = files::takeUntil(text, '\n');
            const std::string_view line = files::trimmed(whole);
            if (line.size() > 1 && line[0] == '[' && isName(line.substr(1, 1))) {
                within = tableOf(line.substr(1));
                inTable = true;
            }
            if (!inTable && holdsBodies(within) && line.find("'''") != std::string_view::npos) within = {};
            if (!inTable && line.starts_with("mutants")) within.owner = Owner::DesignList;
            lines_.push_back({within.owner, holdsBodies(within) ? designOfBody(line) : within.design, whole});
            if (inTable) continue;
            if (within.owner == Owner::DesignList && line.find(']') != std::string_view::npos) within = {};
            if (line.starts_with("robugs") && line.ends_with("'''")) within.owner = Owner::Robug;
            if (line.starts_with("missiles") && line.ends_with("'''")) within.owner = Owner::Missile;
        }
    }

    /// What is left out is blank, so that every line keeps its number.
    std::string text() const {
        std::string out;
        for (const Line& line : lines_) {
            if (line.owner == Owner::DesignList)
                out += withoutLostDesigns(line.text);
            else
                out += line.text;
            out += '\n';
        }
        return out;
    }

    /// Removes what the fault is in and names it, unless a playfield cannot do without that.
    std::optional<std::string> leaveOut(const FileError& fault) {
        if (fault.line() == 0 || fault.line() > lines_.size()) return std::nullopt;
        Line& line = lines_[fault.line() - 1];
        if (line.owner == Owner::Chronicle) {
            blank(Owner::Chronicle, {});
            return "the history for the charts and the family tree";
        }
        if (line.owner == Owner::Experiment) {
            blank(Owner::Experiment, {});
            return "the set-up of the experiment";
        }
        if (line.owner == Owner::OptionLog) {
            blank(Owner::OptionLog, {});
            return "the log of changes to options";
        }
        if (line.owner == Owner::Design) return leaveOutDesign(line.design);
        if (!holdsBodies(line)) return std::nullopt;
        if (std::string_view(fault.cause()).starts_with("unknown design")) return leaveOutDesign(line.design);
        const bool isRobug = line.owner == Owner::Robug;
        line = {};
        return isRobug ? "a robug" : "a missile";
    }

private:
    enum class Owner : std::uint8_t { Other, Robug, Missile, Design, DesignList, Chronicle, Experiment, OptionLog };

    struct Line {
        Owner owner = Owner::Other;
        std::string_view design;
        std::string_view text;
    };

    static bool holdsBodies(const Line& line) { return line.owner == Owner::Robug || line.owner == Owner::Missile; }

    static Line tableOf(std::string_view header) {
        header = files::takeUntil(header, ']');
        const std::string_view first = files::trimmed(files::takeUntil(header, '.'));
        const std::string_view second = files::trimmed(files::takeUntil(header, '.'));
        if (first == "designs" && !second.empty()) return {Owner::Design, second};
        if (first == "chassis") return {Owner::DesignList};
        if (first == "experiment") return {Owner::Experiment};
        if (first == "option_log") return {Owner::OptionLog};
        return {first == "chronicle" ? Owner::Chronicle : Owner::Other};
    }

    static std::string_view designOfBody(std::string_view line) {
        line = files::takeUntil(line, '#');
        for (int skipped = 0; skipped < 3; ++skipped) files::takeWord(line);
        return files::takeWord(line);
    }

    std::size_t blank(Owner owner, std::string_view design) {
        std::size_t count = 0;
        for (Line& line : lines_) {
            if (line.owner != owner || line.design != design) continue;
            line = {};
            ++count;
        }
        return count;
    }

    std::string leaveOutDesign(std::string_view key) {
        lostDesigns_.push_back(key);
        std::string what = "design " + inQuotes(key);
        const bool wasThere = blank(Owner::Design, key) > 0;
        const std::size_t robugs = blank(Owner::Robug, key);
        const std::size_t missiles = blank(Owner::Missile, key);
        std::string bodies = fmt::format("{} robug{}", robugs, robugs == 1 ? "" : "s");
        if (missiles > 0) bodies += fmt::format(" and {} missile{}", missiles, missiles == 1 ? "" : "s");
        return wasThere ? fmt::format("{}, with its {}", what, bodies) : fmt::format("{} of {}", bodies, what);
    }

    std::string withoutLostDesigns(std::string_view line) const {
        std::string list(line);
        for (const std::string_view key : lostDesigns_) {
            const std::string entry = fmt::format("\"{}\"", key);
            const std::size_t begin = list.find(entry);
            if (begin == std::string::npos) continue;
            list.erase(begin, list.find_first_not_of(" \t,", begin + entry.size()) - begin);
        }
        return list;
    }

    std::vector<Line> lines_;
    std::vector<std::string_view> lostDesigns_;
};

}  // namespace

std::optional<Salvage> salvagePlayfield(std::string bytes, const Progress& progress) {
    try {
        bytes = files::decodeText(std::move(bytes), {});
    } catch (const FileError&) {
        return std::nullopt;
    }
    DamagedText damaged(bytes);
    Salvage salvage;
    while (salvage.leftOut.size() <= kMostDamagedPlaces) {
        report(progress, 0);
        try {
            salvage.playfield = parsePlayfield(damaged.text(), {}, progress);
            return salvage;
        } catch (const FileError& fault) {
            const auto what = damaged.leaveOut(fault);
            if (!what) break;
            salvage.leftOut.push_back(fmt::format("Line {}: {} ({})", fault.line(), *what, fault.cause()));
        }
    }
    return std::nullopt;
}

}  // namespace robugs

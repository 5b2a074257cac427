#include "core/formats/body_format.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <array>
#include <bit>
#include <limits>
#include <unordered_map>
#include <utility>

#include "core/base/words.h"
#include "core/formats/text_lines.h"
#include "core/rules/counters.h"

namespace robugs::files {
namespace {

constexpr std::size_t kLinesPerReport = 16384;
// One less than the greatest, so that next_id has somewhere to stand.
constexpr RobugId kGreatestId = std::numeric_limits<RobugId>::max() - 1;

enum RobugExtra : std::uint8_t { kProtected, kId, kMemory, kFirstCounter };
constexpr auto kRobugExtras = [] {
    std::array<std::string_view, kFirstCounter + kCounters.size()> words{"protected", "id", "memory"};
    std::ranges::transform(kCounters, words.begin() + kFirstCounter, &CounterInfo::key);
    return words;
}();

void writeCounter(std::string& out, const CounterInfo& counter, int value) {
    out.append(" ").append(counter.key);
    if (!counter.isHeadings) out.append("=").append(std::to_string(value));
    std::string_view lead = "=";
    for (std::size_t heading = 0; counter.isHeadings && heading < kHeadingWords.size(); ++heading)
        if ((value >> heading & 1) != 0) out.append(std::exchange(lead, ",")).append(kHeadingWords[heading]);
}

template <class Use>
void forEachBodyLine(const TextBlock& block, const Use& use) {
    forEachLine(block, [&](std::string_view line, std::size_t number) {
        if (line.front() != '#') use(takeUntil(line, '#'), number);
    });
}

class BodyReader {
public:
    BodyReader(const Playfield& playfield, const std::string& fileName) : playfield_(playfield), fileName_(fileName) {
        for (DesignIndex i = 0; i < playfield.designs.size(); ++i) designByKey_[playfield.designs[i].key] = i;
    }

    Robug robug(std::string_view line, std::size_t number) {
        Robug robug;
        read(robug, line, number, kRobugExtras, [&](std::size_t extra, std::string_view value) {
            if (extra == kId) robug.id = whole(value, "id", 1, kGreatestId);
            if (extra >= kFirstCounter) readCounter(robug, kCounters[extra - kFirstCounter], value);
            if (extra == kMemory) robug.memory = memory(value, playfield_.designOf(robug).netlist());
        });
        return robug;
    }

    Missile missile(std::string_view line, std::size_t number) {
        enum Extra : std::uint8_t { kShooter = 1, kLeft };
        static constexpr std::array<std::string_view, 3> kExtras{"protected", "shooter", "left"};
        Missile missile{.cellsLeft = 0};
        read(missile, line, number, kExtras, [&](std::size_t extra, std::string_view value) {
            if (extra == kShooter) missile.shooter = whole(value, "shooter", 1, kGreatestId);
            if (extra == kLeft) missile.cellsLeft = static_cast<int>(whole(value, "left", 1, kMaxRange));
        });
        if (missile.shooter == 0 || missile.cellsLeft == 0) fail("a missile needs shooter=N and left=N");
        return missile;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        // It looks like a space, so any other cause would puzzle.
        const bool hasNoBreakSpace = text_.find(kNoBreakSpace) != std::string_view::npos;
        throw FileError(fileName_, line_, hasNoBreakSpace ? "this line has a no-break space; use plain spaces" : cause);
    }

    // The first of the extras is the bare word "protected"; the others have values.
    template <class Body, class UseExtra>
    void read(Body& body, std::string_view line, std::size_t number, Words extras, const UseExtra& useExtra) {
        line_ = number;
        text_ = line;
        std::array<std::string_view, 5> words;
        for (std::string_view& next : words) next = takeWord(line);
        if (words.back().empty()) fail("the line is too short; it must begin: x y heading design type");
        body.at = {coordinate(words[0], "x"), coordinate(words[1], "y")};
        body.heading = static_cast<Heading>(oneOf(words[2], "heading", kHeadingWords));
        body.design = design(words[3]);
        body.type = static_cast<RobugType>(oneOf(words[4], "type", kTypeWords));

        unsigned seen = 0;
        for (std::string_view value = takeWord(line); !value.empty(); value = takeWord(line)) {
            const bool hasValue = value.find('=') != std::string_view::npos;
            const std::size_t extra = oneOf(takeUntil(value, '='), "word", extras);
            if ((seen >> extra & 1) != 0) fail(fmt::format("{} is given twice", extras[extra]));
            seen |= 1U << extra;
            if (extra == 0 && hasValue) fail("protected takes no value");
            if (extra != 0 && !hasValue)
                fail(fmt::format("{0} needs a value, written {0}=... without spaces", extras[extra]));
            useExtra(extra, value);
        }
        body.isProtected = (seen & 1) != 0;
    }

    void readCounter(Robug& robug, const CounterInfo& counter, std::string_view text) const {
        // A robug with no energy would be dead. The counter is 0 only for one that was given none.
        const int least = &counter == &info(Counter::Energy) ? 1 : 0;
        if (!counter.isHeadings)
            return counter.set(robug, static_cast<int>(whole(text, counter.key, least, counter.maximum)));
        while (!text.empty())
            counter.set(robug, counter.get(robug) | 1 << oneOf(takeUntil(text, ','), "heading", kHeadingWords));
    }

    std::uint64_t whole(std::string_view text, std::string_view what, std::uint64_t minimum,
                        std::uint64_t maximum) const {
        const auto value = parseWhole(text);
        if (!value || *value < minimum || *value > maximum)
            fail(
                fmt::format("{} must be a whole number from {} to {}, not {}", what, minimum, maximum, inQuotes(text)));
        return *value;
    }

    int coordinate(std::string_view text, std::string_view what) const {
        const bool negative = text.starts_with('-');
        const auto value = parseWhole(text.substr(negative ? 1 : 0));
        if (!value) fail(fmt::format("{} must be a whole number, not {}", what, inQuotes(text)));
        if (*value > kMaxSide) fail(fmt::format("{} = {} is outside the map", what, inQuotes(text)));
        return static_cast<int>(*value) * (negative ? -1 : 1);
    }

    std::size_t oneOf(std::string_view text, std::string_view what, Words known) const {
        const auto found = findWord(text, known);
        if (!found) fail(unknownWord(what, text, known));
        return *found;
    }

    DesignIndex design(std::string_view key) const {
        if (const auto found = designByKey_.find(key); found != designByKey_.end()) return found->second;
        std::vector<std::string_view> keys;
        for (const KeyedDesign& known : playfield_.designs) keys.emplace_back(known.key);
        fail(unknownWord("design", key, keys));
    }

    Memory memory(std::string_view names, const Netlist& netlist) const {
        Memory memory;
        while (!names.empty()) {
            const std::string_view name = takeUntil(names, ',');
            const auto node = netlist.find(name);
            if (!node)
                fail(unknownWord("part", name,
                                 std::vector<std::string_view>(netlist.names.begin(), netlist.names.end())));
            const int bit = netlist.nodes[*node].memoryBit;
            if (bit == Netlist::kNone)
                fail(fmt::format("part {} has no memory; only toggles, delays and the gates of a loop do",
                                 inQuotes(name)));
            memory.set(bit);
        }
        return memory;
    }

    const Playfield& playfield_;
    const std::string& fileName_;
    std::unordered_map<std::string_view, DesignIndex> designByKey_;
    std::size_t line_ = 0;
    std::string_view text_;  ///< of that line
};

template <class Body>
void writeBody(fmt::memory_buffer& line, const Playfield& playfield, const Body& body) {
    line.clear();
    fmt::format_to(fmt::appender(line), FMT_COMPILE("{} {} {} {} {}{}"), body.at.x, body.at.y, word(body.heading),
                   playfield.designs[body.design].key, word(body.type), body.isProtected ? " protected" : "");
}

}  // namespace

void readRobugs(Playfield& playfield, const TextBlock& block, const std::string& fileName, const Progress& progress) {
    std::size_t count = 0;
    forEachBodyLine(block, [&](std::string_view /*line*/, std::size_t number) {
        if (++count > kMaxRobugs)
            throw FileError(fileName, number, "there are more robugs than the limit of 4,194,304");
    });
    std::vector<Robug>& robugs = playfield.robugs;
    robugs.reserve(count);
    BodyReader reader(playfield, fileName);
    forEachBodyLine(block, [&](std::string_view line, std::size_t number) {
        if (robugs.size() % kLinesPerReport == 0)
            report(progress, static_cast<double>(robugs.size()) / static_cast<double>(count));
        robugs.push_back(reader.robug(line, number));
    });
}

void readMissiles(Playfield& playfield, const TextBlock& block, const std::string& fileName, const Progress& progress) {
    BodyReader reader(playfield, fileName);
    forEachBodyLine(block, [&](std::string_view line, std::size_t number) {
        if (playfield.missiles.size() % kLinesPerReport == 0) report(progress, 1);
        playfield.missiles.push_back(reader.missile(line, number));
    });
}

std::size_t lineOfBody(const TextBlock& block, std::size_t index) {
    std::size_t found = 0;
    std::size_t count = 0;
    forEachBodyLine(block, [&](std::string_view /*line*/, std::size_t number) {
        if (count++ == index) found = number;
    });
    return found;
}

std::size_t leastBodyBytes(const Playfield& playfield, std::size_t enough) {
    constexpr std::size_t kLeastBesideKey = std::string_view("0 0 east  red id=1\n").size();
    std::size_t bytes = 0;
    for (const Missile& missile : playfield.missiles)
        bytes += kLeastBesideKey + playfield.designs[missile.design].key.size();
    for (const Robug& robug : playfield.robugs) {
        if (bytes > enough) break;
        bytes += kLeastBesideKey + playfield.designs[robug.design].key.size();
        const Netlist& netlist = playfield.designOf(robug).netlist();
        for (std::size_t i = 0; i < robug.memory.wordCount(); ++i)
            for (std::uint64_t bits = robug.memory.word(i); bits != 0; bits &= bits - 1)
                if (const std::size_t bit = 64 * i + std::countr_zero(bits); bit < netlist.remembered.size())
                    bytes += 1 + netlist.names[netlist.remembered[bit]].size();
    }
    return bytes;
}

void writeRobugs(std::string& out, const Playfield& playfield, const Progress& progress) {
    std::vector<std::pair<RobugId, const Robug*>> byId;
    byId.reserve(playfield.robugs.size());
    for (const Robug& robug : playfield.robugs) byId.emplace_back(robug.id, &robug);
    std::ranges::sort(byId, {}, [](const auto& entry) { return entry.first; });

    fmt::memory_buffer line;
    for (std::size_t i = 0; i < byId.size(); ++i) {
        if (i % kLinesPerReport == 0) report(progress, static_cast<double>(i) / static_cast<double>(byId.size()));
        const Robug& robug = *byId[i].second;
        writeBody(line, playfield, robug);
        fmt::format_to(fmt::appender(line), FMT_COMPILE(" id={}"), robug.id);
        out.append(line.data(), line.size());
        for (const CounterInfo& counter : kCounters)
            if (const int value = counter.get(robug); value != 0) writeCounter(out, counter, value);
        const Netlist& netlist = playfield.designOf(robug).netlist();
        std::string_view lead = " memory=";
        for (std::size_t bit = 0; bit < netlist.remembered.size(); ++bit) {
            if (!robug.memory.test(bit)) continue;
            out.append(lead).append(netlist.names[netlist.remembered[bit]]);
            lead = ",";
        }
        out += '\n';
    }
}

void writeMissiles(std::string& out, const Playfield& playfield) {
    fmt::memory_buffer line;
    for (const Missile* missile : missilesByShooter(playfield)) {
        writeBody(line, playfield, *missile);
        fmt::format_to(fmt::appender(line), FMT_COMPILE(" shooter={} left={}\n"), missile->shooter, missile->cellsLeft);
        out.append(line.data(), line.size());
    }
}

}  // namespace robugs::files

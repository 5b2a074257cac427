#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/chronicle/census.h"
#include "core/chronicle/shared_value.h"

namespace robugs {

/// Something that was so at a tick.
struct StoryLine {
    enum class Kind : std::uint8_t { First, Foothold, Majority, Decline, Loss, FirstKill, Sweep, Extinction, End };
    /// In files and JSON.
    static constexpr std::array<std::string_view, 9> kKindWords{
        "first", "foothold", "majority", "decline", "loss", "first_kill", "sweep", "extinction", "end"};

    std::uint64_t tick = 0;
    Kind kind = Kind::First;
    Trait trait{};  ///< of the first five kinds
    std::uint32_t robugs = 0;
    std::uint32_t population = 0;  ///< of which they are a part
    std::uint64_t born = 0;        ///< the tick at which the species arose
    std::string name;              ///< of a species; users' text

    bool hasTrait() const { return kind < Kind::FirstKill; }
    std::string sentence() const;

    friend bool operator==(const StoryLine&, const StoryLine&) = default;
};

/// The few things worth telling of a run, noted as they happen. Copies are cheap.
class Story {
public:
    /// Past this, the oldest lines go, but for the firsts.
    static constexpr std::size_t kMostLines = 200;

    /// How far a trait has come.
    enum class Stage : std::uint8_t { Unseen, Seen, Lost, Foothold, Majority };
    using Stages = std::array<Stage, kTraits.size()>;

    Story() = default;
    /// As read from a file.
    Story(std::vector<StoryLine> lines, const Stages& stages);

    /// In order of tick.
    const std::vector<StoryLine>& lines() const { return *lines_; }
    const Stages& stages() const { return stages_; }

    void add(StoryLine line);
    /// Nothing is a first where the beginning is not known.
    void missBeginning();
    /// `designs` are all of its world.
    void noteMutant(const Design& design, std::string_view name, std::uint64_t tick,
                    std::span<const KeyedDesign> designs);
    /// It has vitals. What the first census with them finds is not news.
    void noteCensus(const Census& census, bool isFirst, const FamilyTree& tree, const Headcount& count,
                    std::span<const KeyedDesign> designs);

private:
    void followTrait(Trait trait, const Census& census, const Rules& rules, bool isQuiet);
    bool hasTold(StoryLine::Kind kind, const SpeciesRecord& record) const;

    SharedValue<std::vector<StoryLine>> lines_;
    Stages stages_{};
};

}  // namespace robugs

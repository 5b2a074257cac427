#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/world/aim.h"
#include "core/world/playfield.h"

namespace robugs {

inline constexpr std::size_t kMaxCases = 100;
inline constexpr std::size_t kMaxHints = 100;
inline constexpr int kMaxCaseSeeds = 1000;
inline constexpr std::uint64_t kMaxCaseTicks = 1'000'000;
/// Of a further case. It may share the playfield's map and robugs, so the size of the file bounds neither.
inline constexpr int kMaxCaseSide = 1024;
inline constexpr std::size_t kMaxCaseRobugs = 10'000;

/// What a circuit must do on the bench, a row to a tick. Columns are named after pins, detectors and effectors.
struct BenchTable {
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::vector<std::string> rows;  ///< 0 or 1 for each input, and then 0, 1 or - for each output
};

/// Less is better in each.
inline constexpr std::array<std::string_view, 3> kScoreWords{"parts", "ticks", "memory"};
using Scores = std::array<std::uint64_t, kScoreWords.size()>;
using Par = std::array<std::optional<std::uint64_t>, kScoreWords.size()>;

/// What a further case has in place of the playfield's own.
struct ChallengeCase {
    /// Its map, robugs, missiles, marks, ground and locations count. Its designs stand for the playfield's by key.
    std::shared_ptr<const Playfield> layout;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> target;
    std::optional<std::uint64_t> ticks;
    std::optional<Rules> rules;
    std::optional<Marks> pattern;
    std::optional<BenchTable> table;
};

/// What makes a playfield a task for a circuit. It shapes no run.
struct Challenge {
    std::string design;  ///< the key of the one that the player's circuit replaces
    std::string task;
    std::vector<std::string> hints;
    Aim aim;  ///< a target of 0 is all that there is
    int seeds = 1;
    std::optional<std::vector<PartKind>> parts;
    std::optional<std::uint64_t> maxParts;
    Par par;
    Marks pattern;
    BenchTable table;
    std::vector<ChallengeCase> cases;  ///< after the playfield itself

    std::size_t caseCount() const { return cases.size() + 1; }
    /// Chips and pins always are, since they are only packing.
    bool allows(PartKind kind) const;
};

/// One case of a playfield that has a challenge, from 0, as a playfield whose challenge has no further ones.
Playfield caseOf(const Playfield& playfield, std::size_t number);

/// Another playfield's layout as a case. Its robugs of the tried design's key or species become the tried ones.
/// Throws Error if it is too large.
ChallengeCase caseLike(const Playfield& other, const Playfield& playfield, const std::string& design);

/// Throws Error if a further case could not be so large.
void requireCaseSize(const Playfield& layout);

/// Those that its challenge names, but edits have dropped.
std::vector<KeyedDesign> designsLostToChallenge(const Playfield& playfield);

}  // namespace robugs

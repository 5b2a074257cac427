#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "core/history/bytes_used.h"
#include "core/history/recording.h"

namespace robugs {

/// The checkpoints and the log of edits of one world, within a budget.
///
/// An edit in the past starts a new line of history. The lines that were left stay until their memory is needed, so
/// that Undo can return to them. After those, checkpoints are thinned, most of all far from the present. Only when
/// the log takes half of the budget are the oldest ticks forgotten. One checkpoint is kept whatever its size, and so
/// are the edits that lie ahead of the present.
class Timeline {
public:
    /// Names a line of history by its end.
    struct Line {
        std::uint64_t revision = 0;
        std::uint64_t newestTick = 0;
    };

    explicit Timeline(const Moment& start);

    const Line& line() const { return line_; }
    /// Returns to a line that `present` is on. If that has been forgotten, the line starts and ends there.
    void follow(Line line, const Moment& present);
    /// Ends the line with an edit. The two must differ.
    void logEdit(const Moment& before, const Moment& after);
    /// Notes that the world has made a tick. True if it is time to `keep` it.
    bool noteTick(const World& world);
    void keep(const Moment& present);
    /// Unless making room for it might cost the oldest ticks.
    void keepIfAffordable(const Moment& present);

    void setBudget(std::size_t bytes, const Moment& present);
    std::size_t bytes() const { return checkpointTally_.bytes() + logBytes_; }
    /// Of the present line.
    const RecordingPtr& recording();

    /// Whether so many ticks of a world take long enough to be worth a checkpoint that spares making them again.
    static bool isWorthKeeping(const World& world, std::uint64_t ticks);

private:
    /// A revision and a tick. Along a line, they come in order.
    using Key = std::pair<std::uint64_t, std::uint64_t>;
    struct Checkpoint {
        Key key;
        PlayfieldPtr playfield;
        std::uint64_t serial = 0;
    };
    struct Entry {
        LoggedEdit edit;
        std::uint64_t parent = 0;  ///< the revision that it was made on
    };

    void traceLine();
    bool isOnLine(Key key) const;
    void addCheckpoint(const Moment& moment);
    void dropCheckpoint(std::size_t index);
    void dropEntry(std::uint64_t revision);

    void fitBudget(const Moment& present);
    bool dropCheckpointOffLine();
    bool dropEntriesOffLine();
    bool forgetOldest(const Moment& present);
    bool thin(std::uint64_t presentTick);

    std::vector<Checkpoint> checkpoints_;  ///< of all lines, in order of key
    std::map<std::uint64_t, Entry> log_;   ///< of all lines, by revision
    Line line_;
    std::vector<LoggedEdit> lineEdits_;
    std::uint64_t lineBase_ = 0;  ///< the revision before the first of them
    RecordingPtr recording_;      ///< null when out of date
    std::size_t budget_ = kDefaultTimelineBytes;
    ByteTally checkpointTally_;
    std::size_t logBytes_ = 0;
    std::uint64_t lastSerial_ = 0;
    std::uint64_t workSinceCheckpoint_ = 0;
};

}  // namespace robugs

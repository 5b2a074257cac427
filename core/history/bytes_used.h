#pragma once

#include <cstddef>
#include <unordered_map>

namespace robugs {

struct Playfield;

/// About how many bytes a copy takes, with the designs of its mutants, which soon nothing else keeps alive.
std::size_t bytesUsed(const Playfield& playfield);

/// The same for many copies together, in which a design or a square of marks counts once.
class ByteTally {
public:
    /// Without `mayCompile`, which is quicker for designs that have not run yet, it leaves out what they compile to.
    void add(const Playfield& playfield, bool mayCompile = true);
    /// It must have been added, and not have changed since.
    void remove(const Playfield& playfield);
    std::size_t bytes() const { return bytes_; }

private:
    struct Held {
        std::size_t holders = 0;
        std::size_t bytes = 0;
    };

    template <class Measure>
    void hold(const void* thing, const Measure& measure);
    void release(const void* thing);

    std::unordered_map<const void*, Held> shared_;
    std::size_t bytes_ = 0;
};

}  // namespace robugs

#include "core/history/bytes_used.h"

#include <span>

#include "core/logic/brain.h"
#include "core/world/playfield.h"

namespace robugs {
namespace {

constexpr std::size_t kAllocationOverhead = 48;

std::size_t bytesWithoutDesigns(const Playfield& playfield) {
    std::size_t bytes = sizeof playfield + playfield.chronicle.bytes() + playfield.name.size() +
                        playfield.about.size() + 2 * playfield.map.wallRow(0).size_bytes() * playfield.map.height() +
                        playfield.designs.capacity() * sizeof(KeyedDesign) + playfield.marks.squares().size_bytes() +
                        playfield.robugs.capacity() * sizeof(Robug) + playfield.missiles.capacity() * sizeof(Missile);
    bytes += playfield.optionLog.changes.capacity() * sizeof(OptionChange);
    if (playfield.experiment)
        for (const Varied& varied : playfield.experiment->varied)
            for (const std::string& value : varied.values) bytes += sizeof(std::string) + value.size();
    for (const Robug& robug : playfield.robugs)
        if (robug.memory.wordCount() > 1) bytes += kAllocationOverhead + 8 * robug.memory.wordCount();
    return bytes;
}

std::size_t bytesOfMutant(const Design& design) {
    constexpr std::size_t kBytesPerPart = 44;
    return sizeof design + 6 * kAllocationOverhead + kBytesPerPart * design.partCount();
}

/// Its tables may be many times the rest of a design.
std::size_t bytesOfBrain(const logic::Brain& brain) {
    return sizeof brain + 4 * kAllocationOverhead + std::span(brain.table).size_bytes() +
           std::span(brain.deedTable).size_bytes() +
           brain.program.operations.capacity() * sizeof(logic::Program::Operation);
}

/// The family tree keeps the designs of extinct species too. One may be visited several times.
template <class Visit>
void forEachMutant(const Playfield& playfield, const Visit& visit) {
    for (const KeyedDesign& keyed : playfield.designs)
        if (keyed.isMutant) visit(*keyed.design);
    const FamilyTree& tree = playfield.chronicle.tree();
    for (std::size_t place = 0; place < tree.size(); ++place) {
        if (!tree[place].parentDesign) continue;
        visit(*tree[place].design);
        visit(*tree[place].parentDesign);
    }
}

}  // namespace

std::size_t bytesUsed(const Playfield& playfield) {
    ByteTally tally;
    tally.add(playfield);
    return tally.bytes();
}

template <class Measure>
void ByteTally::hold(const void* thing, const Measure& measure) {
    Held& held = shared_[thing];
    if (held.holders++ == 0) bytes_ += held.bytes = measure();
}

void ByteTally::release(const void* thing) {
    Held& held = shared_.at(thing);
    if (--held.holders != 0) return;
    bytes_ -= held.bytes;
    shared_.erase(thing);
}

void ByteTally::add(const Playfield& playfield, bool mayCompile) {
    bytes_ += bytesWithoutDesigns(playfield);
    forEachMutant(playfield, [&](const Design& design) {
        hold(&design,
             [&] { return bytesOfMutant(design) + (mayCompile ? bytesOfBrain(design.compiled<logic::Brain>()) : 0); });
    });
    for (const auto& square : playfield.marks.squares())
        if (square.use_count() != 0) hold(square.get(), [] { return sizeof(Marks::Square) + kAllocationOverhead; });
}

void ByteTally::remove(const Playfield& playfield) {
    bytes_ -= bytesWithoutDesigns(playfield);
    forEachMutant(playfield, [this](const Design& design) { release(&design); });
    for (const auto& square : playfield.marks.squares())
        if (square.use_count() != 0) release(square.get());
}

}  // namespace robugs

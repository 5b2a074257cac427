#include "core/history/bytes_used.h"

#include "core/world/playfield.h"

namespace robugs {

std::size_t bytesUsed(const Playfield& playfield) {
    std::size_t bytes = sizeof playfield + playfield.chronicle.bytes() + playfield.name.size() +
                        playfield.about.size() + 2 * playfield.map.wallRow(0).size_bytes() * playfield.map.height() +
                        playfield.designs.capacity() * sizeof(KeyedDesign) +
                        playfield.robugs.capacity() * sizeof(Robug) + playfield.missiles.capacity() * sizeof(Missile);
    constexpr std::size_t kAllocationOverhead = 48;
    // A mutant dies out soon, and then only the copies keep its circuit, netlist and table alive.
    constexpr std::size_t kBytesPerMutantPart = 400;
    for (const KeyedDesign& keyed : playfield.designs)
        if (keyed.isMutant) bytes += kBytesPerMutantPart * keyed.design->partCount();
    for (const Robug& robug : playfield.robugs)
        if (robug.memory.wordCount() > 1) bytes += kAllocationOverhead + 8 * robug.memory.wordCount();
    return bytes;
}

}  // namespace robugs

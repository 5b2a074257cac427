#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/circuit/netlist.h"

namespace robugs {

/// A detector, a random part, an effector or a pin.
struct Organ {
    std::string name;
    PartKind kind = PartKind::Random;
    Facing facing = Facing::Front;

    bool isPin() const { return info(kind).role == PartRole::Pin; }
    bool isLike(const Organ& other) const {
        return kind == other.kind && facing == other.facing && (!isPin() || name == other.name);
    }

    friend bool operator==(const Organ&, const Organ&) = default;
};

/// All of them, in the order of the netlist.
std::vector<Organ> organsOf(const Netlist& netlist);

/// What a small circuit does, as a Mealy machine that starts in state 0. One change to this table is one change of
/// habit, where one change to a wire is mostly none or many.
struct Machine {
    static constexpr std::size_t kMaxSenses = 6;
    static constexpr std::size_t kMaxEffectors = 16;
    static constexpr std::size_t kMaxStates = 32;
    static constexpr std::size_t kMaxSteps = 256;

    struct Step {
        std::uint16_t next = 0;
        std::uint16_t actions = 0;  ///< a bit for each effector

        friend bool operator==(const Step&, const Step&) = default;
    };

    std::vector<Organ> senses;  ///< each gives one bit of a reading
    std::vector<Organ> unread;  ///< the other detectors and random parts
    std::vector<Organ> effectors;
    std::vector<Step> steps;  ///< by state, then by reading

    std::size_t readings() const { return std::size_t{1} << senses.size(); }
    std::size_t states() const { return steps.size() >> senses.size(); }
    Step& at(std::size_t state, std::size_t reading) { return steps[state * readings() + reading]; }
    const Step& at(std::size_t state, std::size_t reading) const { return steps[state * readings() + reading]; }

    /// Goes on as if the sense always gave `value`.
    void stopReading(std::size_t sense, bool value);
};

/// The smallest machine of a circuit that starts with blank memory. Nothing if it would pass the limits.
std::optional<Machine> machineOf(const Netlist& netlist);

/// Drops the states that are never reached and the senses that never matter, merges states that act alike, and
/// numbers them in the order in which they are first reached.
void minimise(Machine& machine);

/// Equal for minimised machines that are the same but for names.
std::uint64_t fingerprint(const Machine& machine);

/// For each node, whether it is an effector, an output pin or one of `open`, or such a node depends on it.
std::vector<bool> findLiveNodes(const std::vector<Netlist::Node>& nodes, std::vector<int> open = {});

}  // namespace robugs

#include "core/circuit/parts.h"

#include <array>

#include "core/base/phrases.h"

namespace robugs {
namespace {

// clang-format off
constexpr std::array kPartTable{
    PartInfo{PartKind::Bumper, "bumper", phrase("Bumper"), PartRole::Detector, 0, true, 0,
        phrase("True when the next cell in its direction is a wall or a robug. It does not feel food.")},
    PartInfo{PartKind::FoodRadar, "food_radar", phrase("Food radar"), PartRole::Detector, 0, true, 0,
        phrase("True when there is food anywhere on its beam. The beam is a straight line that ends at the first wall.")},
    PartInfo{PartKind::EnemyRadar, "enemy_radar", phrase("Enemy radar"), PartRole::Detector, 0, true, 0,
        phrase("True when the first robug on its beam is an enemy, so it never aims through a friend.")},
    PartInfo{PartKind::And, "and", phrase("AND"), PartRole::Gate, 2, false, 0b1000,
        phrase("True when both inputs are true.")},
    PartInfo{PartKind::Or, "or", phrase("OR"), PartRole::Gate, 2, false, 0b1110,
        phrase("True when either input is true, or both are.")},
    PartInfo{PartKind::Xor, "xor", phrase("XOR"), PartRole::Gate, 2, false, 0b0110,
        phrase("True when exactly one input is true.")},
    PartInfo{PartKind::Nand, "nand", phrase("NAND"), PartRole::Gate, 2, false, 0b0111,
        phrase("True unless both inputs are true.")},
    PartInfo{PartKind::Nor, "nor", phrase("NOR"), PartRole::Gate, 2, false, 0b0001,
        phrase("True when neither input is true.")},
    PartInfo{PartKind::Xnor, "xnor", phrase("XNOR"), PartRole::Gate, 2, false, 0b1001,
        phrase("True when the two inputs are the same.")},
    PartInfo{PartKind::Not, "not", phrase("NOT"), PartRole::Gate, 1, false, 0b0101,
        phrase("True when its input is false. Wired to itself, it is a clock.")},
    PartInfo{PartKind::On, "on", phrase("Always on"), PartRole::Source, 0, false, 0,
        phrase("Always true. Wire it to a thruster to keep moving.")},
    PartInfo{PartKind::Random, "random", phrase("Random"), PartRole::Source, 0, false, 0,
        phrase("A fresh toss of a fair coin in every tick.")},
    PartInfo{PartKind::Toggle, "toggle", phrase("Toggle"), PartRole::Memory, 1, false, 0,
        phrase("Gives what it remembers, which starts false. It flips at the end of every tick in which its input is true, "
        "not only when the input changes.")},
    PartInfo{PartKind::Delay, "delay", phrase("Delay"), PartRole::Memory, 1, false, 0,
        phrase("Gives what its input was in the tick before. It starts false.")},
    PartInfo{PartKind::Gun, "gun", phrase("Gun"), PartRole::Effector, 1, true, 0,
        phrase("Fires a missile the way it faces when its input is true. Missiles hit friends too.")},
    PartInfo{PartKind::Thruster, "thruster", phrase("Thruster"), PartRole::Effector, 1, true, 0,
        phrase("Moves the robug one cell the way it faces when its input is true. Opposite thrusters cancel.")},
    PartInfo{PartKind::RotateLeft, "rotate_left", phrase("Turn left"), PartRole::Effector, 1, false, 0,
        phrase("Turns the robug a quarter to the left when its input is true, before it moves. Turns add up.")},
    PartInfo{PartKind::RotateRight, "rotate_right", phrase("Turn right"), PartRole::Effector, 1, false, 0,
        phrase("Turns the robug a quarter to the right when its input is true, before it moves. Turns add up.")},
    PartInfo{PartKind::Input, "input", phrase("Input pin"), PartRole::Pin, 0, false, 0,
        phrase("Brings a wire into this circuit when it is used as a chip. Its label names the pin. In a robug itself it is "
        "always false.")},
    PartInfo{PartKind::Output, "output", phrase("Output pin"), PartRole::Pin, 1, false, 0,
        phrase("Takes a wire out of this circuit when it is used as a chip. Its label names the pin. In a robug itself it "
        "does nothing.")},
    PartInfo{PartKind::FriendRadar, "friend_radar", phrase("Friend radar"), PartRole::Detector, 0, true, 0,
        phrase("True when the first robug on its beam is a friend.")},
    PartInfo{PartKind::MissileSensor, "missile_sensor", phrase("Incoming"), PartRole::Detector, 0, true, 0,
        phrase("True when a missile is flying at the robug from this side, with nothing in its way.")},
    PartInfo{PartKind::HitSensor, "hit_sensor", phrase("Hit sensor"), PartRole::Detector, 0, true, 0,
        phrase("True for one tick after a missile from this side has struck the robug.")},
    PartInfo{PartKind::Compass, "compass", phrase("Compass"), PartRole::Detector, 0, true, 0,
        phrase("True when the nearest victory location that its team lacks, or else the hill, lies further this way.")},
    PartInfo{PartKind::InCover, "in_cover", phrase("In cover"), PartRole::Detector, 0, false, 0,
        phrase("True in bushes, forest or a building.")},
    PartInfo{PartKind::Hurt, "hurt", phrase("Hurt"), PartRole::Detector, 0, false, 0,
        phrase("True when the robug has lost half its hit points or more.")},
    PartInfo{PartKind::GunReady, "gun_ready", phrase("Gun ready"), PartRole::Detector, 0, false, 0,
        phrase("True unless the robug is reloading.")},
    PartInfo{PartKind::HearA, "hear_a", phrase("Hear A"), PartRole::Detector, 0, false, 0,
        phrase("True when any robug of its team called on channel A in the tick before.")},
    PartInfo{PartKind::HearB, "hear_b", phrase("Hear B"), PartRole::Detector, 0, false, 0,
        phrase("True when any robug of its team called on channel B in the tick before.")},
    PartInfo{PartKind::HearC, "hear_c", phrase("Hear C"), PartRole::Detector, 0, false, 0,
        phrase("True when any robug of its team called on channel C in the tick before.")},
    PartInfo{PartKind::CallA, "call_a", phrase("Call A"), PartRole::Effector, 1, false, 0,
        phrase("Calls on radio channel A when its input is true. The whole team hears it in the next tick.")},
    PartInfo{PartKind::CallB, "call_b", phrase("Call B"), PartRole::Effector, 1, false, 0,
        phrase("Calls on radio channel B when its input is true. The whole team hears it in the next tick.")},
    PartInfo{PartKind::CallC, "call_c", phrase("Call C"), PartRole::Effector, 1, false, 0,
        phrase("Calls on radio channel C when its input is true. The whole team hears it in the next tick.")},
    PartInfo{PartKind::Chip, "chip", phrase("Chip"), PartRole::Chip, 0, false, 0,
        phrase("A whole circuit in one part. It acts just as its parts would in its place, and adds no delay.")},
};
// clang-format on

constexpr bool isInOrderOfKinds() {
    for (std::size_t i = 0; i < kPartTable.size(); ++i)
        if (static_cast<std::size_t>(kPartTable[i].kind) != i) return false;
    return true;
}
static_assert(isInOrderOfKinds());

}  // namespace

std::span<const PartInfo> allParts() {
    return std::span(kPartTable).first(static_cast<std::size_t>(PartKind::Chip));
}

const PartInfo& info(PartKind kind) {
    return kPartTable[static_cast<std::size_t>(kind)];
}

}  // namespace robugs

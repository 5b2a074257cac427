#include "core/states/conditions.h"

#include <algorithm>

namespace robugs {
namespace {

/// Three numbers below this fit into a key.
constexpr std::size_t kMostDecisions = 1 << 21;
/// It bounds the depth of recursion.
constexpr std::size_t kMostConditionWords = 1024;

constexpr std::uint64_t keyOfThree(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
    return a << 42 | b << 21 | c;
}

}  // namespace

Conditions::Id Conditions::variable(const std::string& word) {
    const auto number = std::ranges::find(words_, word) - words_.begin();
    if (number == std::ssize(words_)) words_.push_back(word);
    if (words_.size() > kMostConditionWords) throw TooIntricate();
    return nodeFor(static_cast<int>(number), kNever, kAlways);
}

Conditions::Id Conditions::nodeFor(int variable, Id low, Id high) {
    if (low == high) return low;
    if (nodes_.size() + choices_.size() >= kMostDecisions) throw TooIntricate();
    const auto [entry, isNew] = known_.try_emplace(keyOfThree(variable, low, high), static_cast<Id>(nodes_.size()));
    if (isNew) nodes_.push_back({variable, low, high});
    return entry->second;
}

Conditions::Id Conditions::branch(Id condition, int variable, bool value) const {
    const Node& node = nodes_[condition];
    return node.variable != variable ? condition : value ? node.high : node.low;
}

Conditions::Id Conditions::choice(Id test, Id ifSo, Id ifNot) {
    if (test == kAlways || ifSo == ifNot) return ifSo;
    if (test == kNever) return ifNot;
    if (ifSo == kAlways && ifNot == kNever) return test;
    const std::uint64_t key = keyOfThree(test, ifSo, ifNot);
    if (const auto found = choices_.find(key); found != choices_.end()) return found->second;
    const int first = std::min({nodes_[test].variable, nodes_[ifSo].variable, nodes_[ifNot].variable});
    const auto given = [&](bool value) {
        return choice(branch(test, first, value), branch(ifSo, first, value), branch(ifNot, first, value));
    };
    const Id low = given(false);
    const Id made = nodeFor(first, low, given(true));
    return choices_[key] = made;
}

Conditions::Id Conditions::gate(PartKind kind, Id a, Id b) {
    const auto given = [&](bool first) {
        return choice(b, info(kind).gateOutput(first, true) ? kAlways : kNever,
                      info(kind).gateOutput(first, false) ? kAlways : kNever);
    };
    if (a == kNever || a == kAlways) return given(a == kAlways);
    const Id ifNot = given(false);
    return choice(a, given(true), ifNot);
}

// Minato and Morreale's irredundant sum of products.
Conditions::Cover Conditions::coverBetween(Id least, Id greatest, std::size_t& room) {
    if (least == kNever) return {};
    if (greatest == kAlways) {
        if (room == 0) throw TooIntricate();
        --room;
        return {{Cube()}, kAlways};
    }
    const int first = std::min(nodes_[least].variable, nodes_[greatest].variable);
    const std::array leasts{branch(least, first, false), branch(least, first, true)};
    const std::array greatests{branch(greatest, first, false), branch(greatest, first, true)};
    Cover all;
    std::array<Id, 2> covered{};
    Id rest = kNever;
    for (const int value : {1, 0}) {
        Cover half = coverBetween(without(leasts[value], greatests[1 - value]), greatests[value], room);
        for (Cube& cube : half.cubes) {
            cube.insert(cube.begin(), 2 * first + 1 - value);
            all.cubes.push_back(std::move(cube));
        }
        covered[value] = half.condition;
        rest = either(rest, without(leasts[value], half.condition));
    }
    const Cover common = coverBetween(rest, both(greatests[0], greatests[1]), room);
    all.cubes.insert(all.cubes.end(), common.cubes.begin(), common.cubes.end());
    all.condition = either(nodeFor(first, covered[0], covered[1]), common.condition);
    return all;
}

std::vector<Conditions::Cube> Conditions::cover(Id condition, std::size_t most) {
    return coverBetween(condition, condition, most).cubes;
}

}  // namespace robugs

#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/base/error.h"
#include "core/circuit/parts.h"

namespace robugs {

class TooIntricate : public Error {
public:
    TooIntricate() : Error("its conditions are too intricate to be written out") {}
};

/// Functions of named variables as binary decision diagrams, so that equal ones have one number and no table of all
/// inputs is ever made. Whatever makes one may throw TooIntricate.
class Conditions {
public:
    using Id = int;
    static constexpr Id kNever = 0;
    static constexpr Id kAlways = 1;

    /// All must hold of some variables, each given as twice its number, plus 1 if it is false. In rising order.
    using Cube = std::vector<int>;

    /// They are numbered in the order in which they are first asked for.
    Id variable(const std::string& word);
    const std::vector<std::string>& words() const { return words_; }

    Id choice(Id test, Id ifSo, Id ifNot);
    Id opposite(Id a) { return choice(a, kNever, kAlways); }
    Id both(Id a, Id b) { return choice(a, b, kNever); }
    Id either(Id a, Id b) { return choice(a, kAlways, b); }
    Id without(Id a, Id b) { return choice(b, kNever, a); }
    Id gate(PartKind kind, Id a, Id b);

    /// Few short cubes that together are the condition, and no more than `most`.
    std::vector<Cube> cover(Id condition, std::size_t most);
    /// As an expression. It reads as "on" for kAlways.
    std::string text(Id condition);
    /// One case in which it holds, likewise. There must be one.
    std::string example(Id condition) const;

private:
    struct Node {
        int variable;
        Id low;
        Id high;
    };
    struct Cover {
        std::vector<Cube> cubes;
        Id condition = kNever;
    };

    Id nodeFor(int variable, Id low, Id high);
    Id branch(Id condition, int variable, bool value) const;
    Cover coverBetween(Id least, Id greatest, std::size_t& room);

    static constexpr int kNoVariable = 1 << 20;

    std::vector<std::string> words_;
    std::vector<Node> nodes_{{kNoVariable, 0, 0}, {kNoVariable, 1, 1}};
    std::unordered_map<std::uint64_t, Id> known_;
    std::unordered_map<std::uint64_t, Id> choices_;
};

}  // namespace robugs

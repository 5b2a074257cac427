#pragma once

#include <string>
#include <unordered_map>

namespace robugs {

/// Hands out names, no two alike.
class UniqueNames {
public:
    UniqueNames() = default;
    explicit UniqueNames(std::string joint) : joint_(std::move(joint)) {}

    bool isTaken(const std::string& name) const { return lastNumbers_.contains(name); }

    /// `wanted`, or else that with the joint and 2, 3 and so on.
    std::string take(const std::string& wanted) {
        int& number = lastNumbers_[wanted];
        if (++number == 1) return wanted;
        while (isTaken(numbered(wanted, number))) ++number;
        return lastNumbers_.emplace(numbered(wanted, number), 1).first->first;
    }

private:
    std::string numbered(const std::string& name, int number) const { return name + joint_ + std::to_string(number); }

    std::string joint_ = "_";
    std::unordered_map<std::string, int> lastNumbers_;
};

}  // namespace robugs

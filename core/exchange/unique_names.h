#pragma once

#include <string>
#include <unordered_map>

namespace robugs::exchange {

/// Hands out names, no two alike.
class UniqueNames {
public:
    bool isTaken(const std::string& name) const { return lastNumbers_.contains(name); }

    /// `wanted`, or else that with _2, _3 and so on.
    std::string take(const std::string& wanted) {
        int& number = lastNumbers_[wanted];
        if (++number == 1) return wanted;
        while (isTaken(numbered(wanted, number))) ++number;
        return lastNumbers_.emplace(numbered(wanted, number), 1).first->first;
    }

private:
    static std::string numbered(const std::string& name, int number) { return name + '_' + std::to_string(number); }

    std::unordered_map<std::string, int> lastNumbers_;
};

}  // namespace robugs::exchange

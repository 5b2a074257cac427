#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace robugs {

/// What one robug remembers: bit i belongs to Netlist::remembered[i]. Bits that were never set are false.
/// The first 64 need no allocation, because playfields hold robugs by the million.
class Memory {
public:
    Memory() = default;
    explicit Memory(std::uint64_t firstWord) : first_(firstWord) {}
    Memory(const Memory& other) : first_(other.first_), rest_(other.copyOfRest()) {}
    Memory(Memory&&) noexcept = default;
    Memory& operator=(const Memory& other) { return *this = Memory(other); }
    Memory& operator=(Memory&&) noexcept = default;
    ~Memory() = default;

    bool test(std::size_t bit) const { return (word(bit / 64) >> bit % 64 & 1) != 0; }
    void set(std::size_t bit, bool value = true);

    /// Bits 64 i to 64 i + 63.
    std::uint64_t word(std::size_t i) const { return i == 0 ? first_ : i < wordCount() ? (*rest_)[i - 1] : 0; }
    void setWord(std::size_t i, std::uint64_t bits);
    /// Every word from this one on is zero.
    std::size_t wordCount() const { return 1 + (rest_ ? rest_->size() : 0); }

    friend bool operator==(const Memory& a, const Memory& b);

private:
    using Rest = std::vector<std::uint64_t>;
    std::unique_ptr<Rest> copyOfRest() const { return rest_ ? std::make_unique<Rest>(*rest_) : nullptr; }

    std::uint64_t first_ = 0;
    std::unique_ptr<Rest> rest_;
};

}  // namespace robugs

#pragma once

#include <array>
#include <cstddef>
#include <memory>

namespace robugs {

/// Room for the values of one job, which is on the stack if they are few. They start undefined, as in a plain array.
template <class Value, std::size_t Few = 128>
class ScratchArray {
public:
    explicit ScratchArray(std::size_t size)
        : many_(size > Few ? std::make_unique_for_overwrite<Value[]>(size) : nullptr),
          values_(many_ ? many_.get() : few_.data()) {}
    ScratchArray(std::size_t size, const Value& value) : ScratchArray(size) {
        std::uninitialized_fill_n(values_, size, value);
    }
    ScratchArray(const ScratchArray&) = delete;

    Value& operator[](std::ptrdiff_t i) const { return values_[i]; }

private:
    std::array<Value, Few> few_;
    std::unique_ptr<Value[]> many_;
    Value* values_;
};

}  // namespace robugs

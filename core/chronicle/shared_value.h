#pragma once

#include <memory>

namespace robugs {

/// A value whose copies share their storage until one of them is changed. Copies may live on different threads.
template <class Value>
class SharedValue {
public:
    const Value& operator*() const { return value_ ? *value_ : nothing(); }
    const Value* operator->() const { return &**this; }

    Value& edit() {
        if (!isSoleOwner()) value_ = std::make_shared<Value>(**this);
        return *value_;
    }

private:
    static const Value& nothing() {
        static const Value empty;
        return empty;
    }

    // Asking a copy orders this after other threads' last reads, which use_count alone does not.
    bool isSoleOwner() const { return std::shared_ptr<Value>(value_).use_count() == 2; }

    std::shared_ptr<Value> value_;
};

}  // namespace robugs

#pragma once

#include <atomic>
#include <memory>

namespace robugs {

/// A value that is made on first use, on any thread. Threads that race may each make one, and then all get the same.
/// Unlike std::call_once, it costs no call to the system.
class Lazy {
public:
    ~Lazy() { delete made_.load(); }

    /// Every call must ask for the same type.
    template <class Make>
    const auto& get(const Make& make) const {
        using Made = Box<decltype(make())>;
        const AnyBox* made = made_.load();
        if (made == nullptr) {
            auto mine = std::make_unique<Made>(make);
            if (made_.compare_exchange_strong(made, mine.get())) made = mine.release();
        }
        return static_cast<const Made*>(made)->value;
    }

private:
    struct AnyBox {
        virtual ~AnyBox() = default;
    };
    template <class Value>
    struct Box final : AnyBox {
        explicit Box(const auto& make) : value(make()) {}
        Value value;
    };

    mutable std::atomic<const AnyBox*> made_ = nullptr;
};

}  // namespace robugs

#pragma once

#include <atomic>
#include <csignal>

namespace robugs::cli {

/// While it lives, Ctrl-C and a polite kill only raise a flag.
class Interruption {
public:
    Interruption() : oldInterrupt_(std::signal(SIGINT, notice)), oldTerminate_(std::signal(SIGTERM, notice)) {}
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption() {
        std::signal(SIGINT, oldInterrupt_);
        std::signal(SIGTERM, oldTerminate_);
        flag() = false;
    }

    static std::atomic<bool>& flag() {
        static constinit std::atomic<bool> isRaised = false;
        return isRaised;
    }

private:
    static void notice(int /*signal*/) { flag() = true; }

    void (*oldInterrupt_)(int);
    void (*oldTerminate_)(int);
};

}  // namespace robugs::cli

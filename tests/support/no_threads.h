#pragma once

#ifndef _WIN32

#include <pthread.h>

#include <cstddef>

namespace robugs::test {

/// While it lasts, no thread can be started, since each asks for a stack larger than any machine has.
class NoMoreThreads {
public:
    NoMoreThreads() {
        pthread_getattr_default_np(&usual_);
        pthread_attr_t greedy;
        pthread_attr_init(&greedy);
        pthread_attr_setstacksize(&greedy, std::size_t{1} << 60);
        pthread_setattr_default_np(&greedy);
        pthread_attr_destroy(&greedy);
    }
    NoMoreThreads(const NoMoreThreads&) = delete;
    NoMoreThreads& operator=(const NoMoreThreads&) = delete;
    ~NoMoreThreads() {
        pthread_setattr_default_np(&usual_);
        pthread_attr_destroy(&usual_);
    }

private:
    pthread_attr_t usual_{};
};

}  // namespace robugs::test

#endif

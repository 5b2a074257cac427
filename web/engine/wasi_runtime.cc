// What libc++ for WASI lacks. Only that toolchain compiles this.

#include <cstdlib>
#include <exception>
#include <istream>
#include <new>

// toml++ has a function that opens files, which nothing calls.
template <>
class std::basic_ifstream<char> : public std::istream {
public:
    basic_ifstream() : std::istream(nullptr) {}
    void open(const std::string& /*name*/, openmode /*mode*/) {}
    bool is_open() const { return false; }
};

#define TOML_IMPLEMENTATION
#include <toml++/toml.h>

extern "C" {

// These two end the run: page/worker.js throws, and shows a message.
[[noreturn, clang::import_module("page"), clang::import_name("fail")]] void fail(const char* cause, std::size_t size);
[[noreturn, clang::import_module("page"), clang::import_name("runOutOfMemory")]] void runOutOfMemory();

void* __cxa_allocate_exception(std::size_t size) noexcept {
    return ::operator new(size);
}

// Nothing is ever caught. A file that the program has written gives no cause to throw.
[[noreturn]] void __cxa_throw(void* thrown, void* /*type*/, void* (* /*destroy*/)(void*)) {
    const std::string_view cause = static_cast<const std::exception*>(thrown)->what();
    fail(cause.data(), cause.size());
}

char* getenv(const char* /*name*/) {
    return nullptr;
}
}

[[gnu::constructor]] static void watchMemory() {
    std::set_new_handler(runOutOfMemory);
}

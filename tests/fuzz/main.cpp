// The libFuzzer program that scripts/fuzz runs: robugs-fuzz --reader=NAME CORPUS [libFuzzer's flags]

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "core/files/disk.h"
#include "tests/fuzz/readers.h"
#include "tests/fuzz/typos.h"

namespace {

const robugs::test::Reader* fuzzedReader = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer sets these signatures
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// Chooses the reader and, if a corpus folder follows, puts its samples there.
int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const std::vector<std::string> arguments(*argv + 1, *argv + *argc);
    for (const robugs::test::Reader& reader : robugs::test::readers())
        if (arguments.size() > 1 && arguments[0] == std::string("--reader=").append(reader.name))
            fuzzedReader = &reader;
    if (fuzzedReader == nullptr) {
        std::cerr << "Usage: robugs-fuzz --reader=NAME CORPUS|FILE, where NAME is one of:";
        for (const robugs::test::Reader& reader : robugs::test::readers()) std::cerr << ' ' << reader.name;
        std::cerr << '\n';
        std::exit(2);
    }
    if (const std::filesystem::path corpus = arguments[1]; is_directory(corpus))
        for (int number = 0; const std::string& sample : fuzzedReader->samples())
            robugs::saveFile(corpus / std::to_string(number++), sample);
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    std::mt19937 dice(seed);
    if (dice() % 2 == 0) return LLVMFuzzerMutate(data, size, room);
    const std::string text = robugs::test::withTypo(std::string(data, data + size), dice).substr(0, room);
    std::ranges::copy(text, data);
    return text.size();
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int kKeepOutOfCorpus = -1;
    const robugs::test::Reception reception = fuzzedReader->check(std::string(data, data + size));
    return reception == robugs::test::Reception::AcceptedButHuge ? kKeepOutOfCorpus : 0;
}
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)

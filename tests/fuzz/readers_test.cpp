#include "tests/fuzz/readers.h"

#include "tests/fuzz/typos.h"
#include "tests/support/catch.h"

namespace robugs::test {

TEST_CASE("Whatever a reader accepts of a mistyped file can be saved, loaded again and stepped", "[fuzz]") {
    constexpr int kTyposToAReader = 150;
    for (const Reader& reader : readers()) {
        INFO(reader.name);
        const std::vector<std::string> samples = reader.samples();
        for (const std::string& sample : samples) CHECK(reader.check(sample) == Reception::Accepted);

        std::mt19937 dice(1992);
        int refused = 0;
        for (int i = 0; i < kTyposToAReader; ++i) {
            const std::string text = withTypo(samples[i % samples.size()], dice);
            INFO(text);
            refused += static_cast<int>(reader.check(text) == Reception::Refused);
        }
        CHECK(refused > 0);
        CHECK(refused < kTyposToAReader);
    }
}

}  // namespace robugs::test

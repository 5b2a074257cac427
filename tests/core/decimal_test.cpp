#include "core/base/words.h"

#include "tests/support/catch.h"

using namespace robugs;

TEST_CASE("decimals are read whole or not at all") {
    CHECK(parseDecimal("-12") == -12.0);
    CHECK(parseDecimal(".5") == 0.5);
    CHECK(parseDecimal("0.1") == 0.1);
    CHECK(parseDecimal("1e-3") == 1e-3);
    for (const char* text : {"", "-", ".", "+1", " 1", "1 ", "1,5", "1.2.3", "1e", "1e999", "0x10", "inf", "nan"}) {
        CAPTURE(text);
        CHECK_FALSE(parseDecimal(text));
    }
}

#include "core/trials/survivor.h"

#include "core/files/files.h"
#include "tests/support/catch.h"

namespace robugs::test {

TEST_CASE("The longest lived is the last to starve, or the eldest of those that outlast the search") {
    const Playfield famine = parsePlayfield(R"(playfield = 1
map = '''
...
...
'''
robugs = '''
0 0 north rock social hunger=5
1 0 north rock social hunger=0
2 0 north rock social hunger=3
'''
[rules]
starve_after = 10
[designs.rock.parts]
)",
                                            "famine.pf");
    CHECK(longestLived(famine, 100) == 2);
    CHECK(longestLived(famine, 1) == 1);
}

}  // namespace robugs::test

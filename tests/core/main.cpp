#include "tests/support/catch.h"

int main(int argc, char** argv) {
    return robugs::test::runTests(argc, argv);
}

// What page/worker.js calls. Text goes both ways through one buffer.

#include <fmt/format.h>

#include "core/formats/content.h"
#include "web/engine/viewer.h"

namespace robugs::web {
namespace {

struct PageState {
    std::string buffer;
    std::string file;  ///< far smaller than its playfield, so it is read again for each run
    std::optional<Viewer> viewer;
    bool isDark = false;
};

PageState& page() {
    static PageState state;
    return state;
}

/// A game of a match, and like the window's own copy a handout, is named after its seed.
void reseed(Playfield& playfield, std::uint64_t seed) {
    std::string& name = playfield.name;
    if (name.find(", ") != std::string::npos && name.ends_with(fmt::format(" {}", playfield.seed)))
        name = fmt::format("{} {}", name.substr(0, name.rfind(' ')), seed);
    changeSeed(playfield, seed);
    if (!playfield.wantsFreshSeed) return;
    if (playfield.experiment) playfield.experiment->firstSeed = seed;
    name = fmt::format("{} (seed {})", name.empty() ? "Untitled" : name, seed);
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

const char* textAt() {
    return page().buffer.data();
}

std::size_t textSize() {
    return page().buffer.size();
}

/// For the script to fill with the .pf.
char* makeRoomForFile(std::size_t size) {
    page().file.resize(size);
    return page().file.data();
}

/// A negative seed is the file's own, unless the file is a handout: then it is `dealt`, if that is not negative too.
void startRun(std::int64_t seed, std::int64_t dealt) {
    page().viewer.reset();
    Playfield start = parsePlayfield(page().file, "world.pf");
    const bool isHandout = start.wantsFreshSeed && !start.challenge;
    if (seed < 0 && isHandout) seed = dealt;
    if (seed >= 0) reseed(start, seed);
    start.wantsFreshSeed = false;  // a run that is saved must keep its seed
    page().buffer = jsonObject({{"name", jsonText(start.name)},
                                {"width", jsonNumber(start.map.width())},
                                {"height", jsonNumber(start.map.height())},
                                {"wraps", jsonFlag(start.rules.edges == Edges::Wrap)},
                                {"isHandout", jsonFlag(isHandout)},
                                {"isReseeded", jsonFlag(seed >= 0)}})
                        .text;
    page().viewer.emplace(std::move(start));
}

int runTicks(int ticks) {
    return page().viewer->advance(ticks);
}

bool hasJustEnded() {
    return page().viewer->hasJustEnded();
}

void chooseRobug(double x, double y, double reach) {
    page().viewer->choose(x, y, reach);
}

void writeFrame(int left, int top, int right, int bottom, double scale, bool isDark) {
    page().isDark = isDark;
    page().buffer = page().viewer->describe({{left, top, right, bottom}, scale}).text;
}

void writeDigest() {
    page().buffer = fmt::format("{:016x}", digest(page().viewer->now()));
}

/// A challenge is saved from its start, since it would be graded from wherever it stood.
void writeFile() {
    const Playfield& now = page().viewer->now();
    page().buffer = now.challenge ? page().file : fileText(now);
}
}
#pragma GCC visibility pop

}  // namespace robugs::web

namespace robugs {

Scenery Scenery::themed() {
    return web::page().isDark ? dark() : light();
}

Rgb colourOfState(int /*state*/) {
    return kNoSpeciesColour;  // the page never colours by state
}

}  // namespace robugs

#include <benchmark/benchmark.h>

#include <QPainter>

#include "core/base/chance.h"
#include "playfields/render/playfield_painter.h"

namespace robugs {
namespace {

constexpr int kDrawnSide = 4096;
constexpr std::size_t kDrawnMissiles = 900'000;

/// 1,048,576 robugs of every type and twelve species, in no order, among missiles, walls and food.
Playfield makeDrawnCrowd() {
    Playfield playfield{.map = Map(kDrawnSide, kDrawnSide)};
    Circuit circuit;
    for (int i = 0; i < 12; ++i) {
        const std::string name = "p" + std::to_string(i);
        circuit.parts[name] = {};
        playfield.designs.push_back({name, makeDesign(circuit)});
    }
    Dice dice(1);
    for (int y = 0; y < kDrawnSide; ++y) {
        for (int first = 0; first < kDrawnSide; first += 16) {
            const int taken = first + dice.below(16);
            playfield.robugs.push_back({playfield.nextId++,
                                        {taken, y},
                                        turned(Heading::North, dice.below(4)),
                                        static_cast<RobugType>(dice.below(6)),
                                        dice.percent(5),
                                        dice.below(12U)});
            std::swap(playfield.robugs.back(), playfield.robugs[dice.below(playfield.robugs.size())]);
            for (int x = first; x < first + 16; ++x) {
                if (x != taken && dice.percent(15))
                    playfield.map.set({x, y}, dice.percent(50) ? Cell::Wall : Cell::Food);
            }
        }
    }
    for (std::size_t i = 0; i < kDrawnMissiles; ++i)
        playfield.missiles.push_back({playfield.robugs[i].id, {dice.below(kDrawnSide), dice.below(kDrawnSide)}});
    return playfield;
}

const Playfield& drawnCrowd() {
    static const Playfield playfield = makeDrawnCrowd();
    return playfield;
}

/// What each snapshot costs the simulation's thread, over and above taking it.
void indexCrowd(benchmark::State& state) {
    const Playfield& playfield = drawnCrowd();
    while (state.KeepRunning()) benchmark::DoNotOptimize(FieldIndex(playfield));
}

BENCHMARK(indexCrowd)->Iterations(30)->Unit(benchmark::kMillisecond);

/// Two indexes take turns, so that each frame is the first of a new snapshot, which is the dearest.
void drawCrowdFrame(benchmark::State& state) {
    const Playfield& playfield = drawnCrowd();
    const std::array indexes{FieldIndex(playfield), FieldIndex(playfield)};
    QImage screen(1920, 1080, QImage::Format_RGB32);
    Viewport viewport(playfield.map.bounds(), screen.size());
    viewport.setZoom(static_cast<double>(state.range(0)) / 100);
    PlayfieldPainter playfieldPainter;
    std::vector<RobugId> selection;
    for (RobugId id = 1; state.range(1) != 0 && id < playfield.nextId; id += 2) selection.push_back(id);
    playfieldPainter.setSelection(selection);
    QPainter painter(&screen);
    playfieldPainter.paint(painter, indexes[0], viewport, Scenery::dark());
    for (std::size_t turn = 1; state.KeepRunning(); ++turn)
        playfieldPainter.paint(painter, indexes[turn % 2], viewport, Scenery::dark());
}

BENCHMARK(drawCrowdFrame)
    ->ArgNames({"zoom_percent", "half_selected"})
    ->ArgsProduct({{13, 26, 46, 91, 181, 300, 599, 600, 1600, 9600}, {0, 1}})
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace robugs

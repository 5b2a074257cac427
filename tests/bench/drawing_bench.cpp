#include <benchmark/benchmark.h>

#include <QPainter>

#include "core/base/chance.h"
#include "playfields/render/playfield_painter.h"

namespace robugs {
namespace {

constexpr int kDrawnSide = 4096;

/// 1,048,576 robugs of every type and twelve species, in no order, among walls and food.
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
    return playfield;
}

/// The painter keeps nothing of a snapshot, so each frame costs what a new one does.
void drawCrowdFrame(benchmark::State& state) {
    static const Playfield playfield = makeDrawnCrowd();
    QImage screen(1920, 1080, QImage::Format_RGB32);
    Viewport viewport(playfield.map.bounds(), screen.size());
    viewport.setZoom(static_cast<double>(state.range(0)) / 100);
    PlayfieldPainter playfieldPainter;
    std::vector<RobugId> selection;
    for (RobugId id = 1; state.range(1) != 0 && id < playfield.nextId; id += 2) selection.push_back(id);
    playfieldPainter.setSelection(selection);
    QPainter painter(&screen);
    playfieldPainter.paint(painter, playfield, viewport, Scenery::dark());
    while (state.KeepRunning()) playfieldPainter.paint(painter, playfield, viewport, Scenery::dark());
}

BENCHMARK(drawCrowdFrame)
    ->ArgNames({"zoom_percent", "half_selected"})
    ->ArgsProduct({{13, 26, 46, 91, 181, 300, 600, 1600, 9600}, {0, 1}})
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace robugs

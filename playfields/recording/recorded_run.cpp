#include "playfields/recording/recorded_run.h"

#include <QPainter>

#include "core/history/field_index.h"
#include "core/world/world.h"
#include "playfields/recording/gif_writer.h"
#include "playfields/render/playfield_painter.h"
#include "playfields/render/playfield_picture.h"

namespace robugs {

std::string recordedRun(const Playfield& start, const RecordingPlan& plan, const Progress& progress) {
    constexpr int kHundredthsPerFrame = 8;
    const QSize natural = naturalSize(start);
    const QSize size =
        natural.scaled(natural.boundedTo({plan.longestSide, plan.longestSide}), Qt::KeepAspectRatio).expandedTo({1, 1});
    GifWriter gif(size, kHundredthsPerFrame);
    World world(start);
    Playfield now;
    PlayfieldPainter cells;
    cells.setColours(plan.colours);
    cells.setTrailsShown(plan.showsTrails);
    for (int frame = 0; frame < plan.frames; ++frame) {
        for (int tick = 0; frame > 0 && tick < plan.ticksPerFrame; ++tick) {
            report(progress, static_cast<double>(frame) / plan.frames);
            world.step();
        }
        world.snapshotInto(now);
        QImage image(size, QImage::Format_RGB32);
        QPainter painter(&image);
        cells.paint(painter, FieldIndex(now), Viewport(now.map.bounds(), size), plan.scenery);
        painter.end();
        gif.add(image);
    }
    return gif.finish();
}

}  // namespace robugs

#include "playfields/recording/recorded_run.h"

#include <QPainter>

#include "core/history/field_index.h"
#include "core/world/world.h"
#include "playfields/recording/gif_writer.h"
#include "playfields/render/caption.h"
#include "playfields/render/playfield_painter.h"
#include "playfields/render/playfield_picture.h"

namespace robugs {

std::string recordedRun(const Playfield& start, const RecordingPlan& plan, const Progress& progress) {
    constexpr int kHundredthsPerFrame = 8;
    const QSize natural = naturalSize(start);
    const QSize room(plan.longestSide, plan.longestSide - Caption::heightAt(plan.longestSide));
    const QSize size = natural.scaled(natural.boundedTo(room), Qt::KeepAspectRatio).expandedTo({1, 1});
    const Caption caption(start);
    const int strip = Caption::heightAt(size.width());
    GifWriter gif(size + QSize(0, strip), kHundredthsPerFrame);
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
        QImage image(size + QSize(0, strip), QImage::Format_RGB32);
        QPainter painter(&image);
        caption.paint(painter, QRectF(0, 0, size.width(), strip), now, plan.scenery);
        painter.translate(0, strip);
        cells.paint(painter, FieldIndex(now), Viewport(now.map.bounds(), size), plan.scenery);
        painter.end();
        gif.add(image);
    }
    return gif.finish();
}

}  // namespace robugs

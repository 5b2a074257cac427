#include "playfields/recording/recorded_run.h"

#include "core/history/field_index.h"
#include "core/world/world.h"
#include "playfields/recording/gif_writer.h"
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
    for (int frame = 0; frame < plan.frames; ++frame) {
        for (int tick = 0; frame > 0 && tick < plan.ticksPerFrame; ++tick) {
            report(progress, static_cast<double>(frame) / plan.frames);
            world.step();
        }
        world.snapshotInto(now);
        gif.add(playfieldImage(FieldIndex(now), size, plan.scenery, 1, plan.colours));
    }
    return gif.finish();
}

}  // namespace robugs

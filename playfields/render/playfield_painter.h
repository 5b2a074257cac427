#pragma once

#include <memory>
#include <span>

#include "core/history/field_index.h"
#include "playfields/render/colours.h"
#include "playfields/render/viewport.h"

class QPainter;

namespace robugs {

class Animation;

/// Draws what a viewport shows of a playfield, quickly at any size and zoom. It keeps sprites and buffers from frame to
/// frame, so give each view its own.
class PlayfieldPainter {
public:
    PlayfieldPainter();
    ~PlayfieldPainter();

    /// The robugs to mark as selected, in any order. Call it when the selection changes, not for each frame.
    void setSelection(std::span<const RobugId> ids);
    /// The robug to mark as tracked, or 0.
    void setTracked(RobugId id);
    void setColours(ColourScheme colours);
    /// They grow from the frames that it paints.
    void setTrailsShown(bool areShown);

    /// Covers the viewport's size from (0, 0), at the scale of the painter's device.
    void paint(QPainter& painter, const FieldIndex& index, const Viewport& viewport, const Scenery& scenery,
               const Animation* animation = nullptr);

private:
    struct Layers;
    std::unique_ptr<Layers> layers_;
};

}  // namespace robugs

#pragma once

#include "circuits/render/diagram_shape.h"
#include "circuits/render/part_art.h"
#include "core/states/diagram_edits.h"

namespace robugs {

/// Where a running machine is.
struct DiagramLights {
    std::optional<int> state;
    std::optional<DiagramPlace> justTaken;
    std::optional<DiagramPlace> next;  ///< the arrow of the coming tick

    friend bool operator==(const DiagramLights&, const DiagramLights&) = default;
};

/// Draws what lies within `visible`.
void paintDiagram(QPainter& painter, const DiagramShape& shape, const BoardColours& colours, const QRectF& visible,
                  const DiagramLights& lights = {}, const DiagramPlaces& selected = {});

/// A line with a head at its end, in the painter's pen.
void paintArrowLine(QPainter& painter, QPolygonF line);

}  // namespace robugs

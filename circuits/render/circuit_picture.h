#pragma once

#include <QRectF>
#include <QSize>
#include <memory>

#include "core/base/progress.h"
#include "core/circuit/circuit.h"
#include "ui/drawing.h"

class QPainter;

namespace robugs {

class Board;
class DiagramShape;

/// A whole circuit as the editor shows it but without automatic names, for exported pictures and thumbnails.
/// One that is drawn as states is shown so.
class CircuitPicture {
public:
    /// Lays out parts that have no place. findFault must find nothing.
    explicit CircuitPicture(Circuit circuit, const Poll& poll = {});

    /// In pixels at 100% zoom, with a margin. Never empty, but a huge circuit may be too large for an image.
    QSize size() const;
    /// Fills `target` with white, or the dark board's colour, and draws the circuit in its middle, as large as fits, in
    /// vectors only.
    void paint(QPainter& painter, const QRectF& target, bool dark = false) const;
    /// For a file.
    Drawing drawing() const;

private:
    QRectF area() const;

    // It has one or the other.
    std::shared_ptr<const Board> board_;
    std::shared_ptr<const DiagramShape> diagram_;
};

}  // namespace robugs

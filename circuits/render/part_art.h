#pragma once

#include <QColor>
#include <QPixmap>
#include <QString>
#include <map>
#include <memory>
#include <tuple>

#include "core/circuit/circuit.h"

class QPainter;
class QSvgRenderer;

namespace robugs {

struct BoardColours {
    QColor board, grid, wire, idleWire, litWire, outline, text, faintText, accent, detector, effector;
    QColor note, noteEdge, chip, mistake;

    static BoardColours of(bool dark);
    QColor ofRole(PartRole role) const;
};

/// Draws the symbols in resources/parts, each in a square of kSide about the painter's origin.
class PartArt {
public:
    static constexpr double kSide = 64;

    explicit PartArt(bool dark);
    ~PartArt();

    const BoardColours& colours() const { return colours_; }
    /// Follows a change of theme.
    void setDark(bool dark);

    /// In vectors.
    void paint(QPainter& painter, PartKind kind, Facing facing);
    /// The same from a kept image, which is far quicker on a screen.
    void stamp(QPainter& painter, PartKind kind, Facing facing);
    /// One file, with `colour` for its currentColor.
    void paintLayer(QPainter& painter, std::string_view name, const QColor& colour);

private:
    bool dark_;
    BoardColours colours_;
    std::map<std::pair<std::string, QRgb>, std::unique_ptr<QSvgRenderer>> layers_;
    std::map<std::pair<PartKind, Facing>, QPixmap> stamps_;
    int stampSide_ = 0;
};

}  // namespace robugs

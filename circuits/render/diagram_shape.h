#pragma once

#include <QPolygonF>
#include <QRectF>
#include <QStringList>
#include <optional>
#include <vector>

#include "core/states/language.h"

namespace robugs {

/// Where the boxes, arrows and words of a state machine lie, in the coordinates of board_space.h.
class DiagramShape {
public:
    static constexpr double kLine = 15;
    static constexpr int kLetterPixels = 11;

    struct Box {
        QRectF area;
        QString name;
        QStringList deeds;
    };
    struct Label {
        DiagramPlace place;
        QRectF area;
        QStringList condition;
        QStringList deeds;
    };
    /// All the arrows from one state to one other share a line.
    struct Route {
        QPolygonF line;
        std::vector<Label> labels;
    };

    DiagramShape() = default;
    /// Each state has a place.
    explicit DiagramShape(const std::vector<DrawnState>& states);

    const std::vector<Box>& boxes() const { return boxes_; }
    const std::vector<Route>& routes() const { return routes_; }
    /// With a margin. Never empty.
    QRectF bounds() const { return bounds_; }
    /// Of a state's box, or an arrow's words.
    QRectF areaOf(DiagramPlace place) const;
    std::optional<DiagramPlace> placeAt(QPointF at, double reach) const;

private:
    /// Tries some bends, and keeps the one that crosses least.
    void addRoute(const std::vector<DrawnState>& states, int from, int to, std::vector<Label> labels);
    double clutterOf(const QPolygonF& line, const QRectF& words, int from, int to) const;

    std::vector<Box> boxes_;
    std::vector<Route> routes_;
    std::vector<QRectF> taken_;  // by words
    QRectF bounds_{0, 0, 200, 120};
};

}  // namespace robugs

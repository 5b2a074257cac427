#include "circuits/render/diagram_shape.h"

#include <QFontMetricsF>
#include <QLineF>
#include <cmath>
#include <map>
#include <numbers>

#include "circuits/render/board_captions.h"
#include "circuits/render/board_space.h"
#include "core/board/state_layout.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kCurvePieces = 48;

struct RouteTry {
    QPolygonF line;
    QPointF words;  ///< their middle
};

QStringList drawableLines(const std::vector<std::string>& lines) {
    QStringList texts;
    for (const std::string& line : lines) texts << drawableText(toQString(line));
    return texts;
}

DiagramShape::Label labelFor(const DrawnState& state, DiagramPlace place, const QFontMetricsF& metrics) {
    DiagramShape::Label label{place,
                              {},
                              drawableLines(conditionLinesOf(state, place.arrow)),
                              drawableLines(deedLinesOf(state.arrows[place.arrow].does))};
    const QStringList lines = label.condition + label.deeds;
    for (const QString& line : lines)
        label.area.setWidth(std::max(label.area.width(), metrics.horizontalAdvance(line) + 12));
    label.area.setHeight(static_cast<double>(lines.size()) * DiagramShape::kLine + 5);
    return label;
}

/// Half the width of a box along a direction.
double reachOf(QSizeF size, QPointF direction) {
    return (std::abs(direction.x()) * size.width() + std::abs(direction.y()) * size.height()) / 2;
}

/// Where a line from outside a box to inside it meets the edge.
QPointF edgeBetween(QPointF outside, QPointF inside, const QRectF& box) {
    for (int halving = 0; halving < 8; ++halving) {
        const QPointF middle = (outside + inside) / 2;
        (box.contains(middle) ? inside : outside) = middle;
    }
    return outside;
}

RouteTry curveBetween(const QRectF& from, const QRectF& to, QPointF bend) {
    const QPointF apex = (from.center() + to.center()) / 2 + bend;
    const auto pointAt = [&](int piece) {
        const double t = piece / double{kCurvePieces};
        return from.center() * ((1 - t) * (1 - t)) + (apex + bend) * (2 * t * (1 - t)) + to.center() * (t * t);
    };
    int first = 0;
    int last = kCurvePieces;
    while (first < kCurvePieces / 2 && from.contains(pointAt(first))) ++first;
    while (last > first && to.contains(pointAt(last))) --last;
    QPolygonF line{edgeBetween(pointAt(first), pointAt(first - 1), from)};
    for (int piece = first; piece <= last; ++piece) line << pointAt(piece);
    line << edgeBetween(pointAt(last), pointAt(last + 1), to);
    return {line, line[line.size() / 2]};
}

RouteTry loopBeside(const QRectF& box, QSizeF words, Heading side) {
    constexpr double kHeight = 30;
    const QPointF out = toBoard(unitStep(side)) / kGridStep;
    const QPointF along(-out.y(), out.x());
    const QPointF foot = box.center() + out * reachOf(box.size(), out);
    QPolygonF line;
    for (int piece = 0; piece <= kCurvePieces; ++piece) {
        const double t = piece / double{kCurvePieces};
        line << foot + along * (14 * (2 * t - 1) - 9 * std::sin(2 * std::numbers::pi * t)) +
                    out * (kHeight * std::sin(std::numbers::pi * t));
    }
    return {line, foot + out * (kHeight + reachOf(words, out) + 2)};
}

}  // namespace

DiagramShape::DiagramShape(const std::vector<DrawnState>& states) {
    for (const DrawnState& state : states) {
        const QPointF size = toBoard(sizeOfState(state));
        boxes_.push_back({QRectF(toBoard(state.at.value_or(Point{})) - size / 2, QSizeF(size.x(), size.y())),
                          captionText(state.name), drawableLines(deedLinesOf(state.does))});
    }
    const QFontMetricsF metrics(boardFont(kLetterPixels));
    // Loops come last, and take the side that is left.
    std::map<std::tuple<bool, int, int>, std::vector<Label>> bundles;
    for (int from = 0; from < std::ssize(states); ++from) {
        for (int arrow = 0; arrow < std::ssize(states[from].arrows); ++arrow) {
            const int to = states[from].arrows[arrow].to;
            bundles[{from == to, from, to}].push_back(labelFor(states[from], {from, arrow}, metrics));
        }
    }
    for (auto& [key, labels] : bundles) addRoute(states, std::get<1>(key), std::get<2>(key), std::move(labels));

    if (!boxes_.empty()) bounds_ = boxes_.front().area.adjusted(-2 * kGridStep, 0, 0, 0);
    for (const Box& box : boxes_) bounds_ |= box.area;
    for (const QRectF& words : taken_) bounds_ |= words;
    for (const Route& route : routes_) bounds_ |= route.line.boundingRect();
    bounds_.adjust(-2 * kGridStep, -2 * kGridStep, 2 * kGridStep, 2 * kGridStep);
}

void DiagramShape::addRoute(const std::vector<DrawnState>& states, int from, int to, std::vector<Label> labels) {
    constexpr std::size_t kMostRoutesWithCare = 150;
    QSizeF size(0, 0);
    for (const Label& label : labels)
        size = {std::max(size.width(), label.area.width()), size.height() + label.area.height()};
    const QRectF start = boxes_[from].area;
    const QRectF end = boxes_[to].area;
    std::vector<RouteTry> tries;
    if (from == to) {
        for (const Heading side : {Heading::North, Heading::South, Heading::East, Heading::West})
            if (from != 0 || side != Heading::West) tries.push_back(loopBeside(start, size, side));
    } else {
        const QLineF across = QLineF(start.center(), end.center()).normalVector();
        const QPointF aside =
            across.length() > 0 ? QPointF(across.dx(), across.dy()) / across.length() : QPointF(0, -1);
        const bool isTwoWay = std::ranges::count(states[to].arrows, from, &DrawnArrow::to) != 0;
        const double least = isTwoWay ? reachOf(size, aside) + 8 : 0;
        for (const double more : {0, 30, -30, 60, -60, 100, -100, 150, -150})
            if (more == 0 || (routes_.size() < kMostRoutesWithCare && (more > 0 || !isTwoWay)))
                tries.push_back(curveBetween(start, end, aside * (least + more)));
    }
    const auto wordsOf = [size](const RouteTry& attempt) {
        return QRectF(attempt.words - QPointF(size.width(), size.height()) / 2, size);
    };
    std::vector<double> clutters(tries.size());
    for (std::size_t i = 0; i < tries.size() && routes_.size() < kMostRoutesWithCare; ++i)
        clutters[i] = clutterOf(tries[i].line, wordsOf(tries[i]), from, to) + static_cast<double>(i) / 4;
    const RouteTry& best = tries[std::ranges::min_element(clutters) - clutters.begin()];

    QPointF corner = taken_.emplace_back(wordsOf(best)).topLeft();
    for (Label& label : labels) {
        label.area = {corner, QSizeF(size.width(), label.area.height())};
        corner = label.area.bottomLeft();
    }
    routes_.push_back({best.line, std::move(labels)});
}

double DiagramShape::clutterOf(const QPolygonF& line, const QRectF& words, int from, int to) const {
    const auto crosses = [](const QPolygonF& way, const QRectF& area) {
        return std::ranges::any_of(way, [&area](QPointF point) { return area.contains(point); });
    };
    double clutter = 0;
    for (int state = 0; state < std::ssize(boxes_); ++state) {
        const QRectF area = boxes_[state].area.adjusted(-8, -8, 8, 8);
        clutter += area.intersects(words) ? 12 : 0;
        clutter += state != from && state != to && crosses(line, area) ? 8 : 0;
    }
    for (const QRectF& other : taken_) clutter += (other.intersects(words) ? 10 : 0) + (crosses(line, other) ? 2 : 0);
    for (const Route& route : routes_) clutter += crosses(route.line, words) ? 2 : 0;
    return clutter;
}

QRectF DiagramShape::areaOf(DiagramPlace place) const {
    for (const Route& route : place.isArrow() ? std::span(routes_) : std::span<const Route>())
        if (const auto label = std::ranges::find(route.labels, place, &Label::place); label != route.labels.end())
            return label->area;
    return boxes_[place.state].area;
}

std::optional<DiagramPlace> DiagramShape::placeAt(QPointF at, double reach) const {
    for (auto state = static_cast<int>(boxes_.size()); state-- > 0;)
        if (boxes_[state].area.adjusted(-reach / 2, -reach / 2, reach / 2, reach / 2).contains(at))
            return DiagramPlace{state};
    for (const Route& route : routes_)
        for (const Label& label : route.labels)
            if (label.area.contains(at)) return label.place;
    for (const Route& route : routes_)
        for (qsizetype i = 1; i < route.line.size(); ++i)
            if (QRectF(route.line[i - 1], route.line[i])
                    .normalized()
                    .adjusted(-reach, -reach, reach, reach)
                    .contains(at))
                return route.labels.front().place;
    return std::nullopt;
}

}  // namespace robugs

#include "playfields/render/playfield_painter.h"

#include <QPainter>

#include "playfields/render/animation.h"
#include "playfields/render/arena_marks.h"
#include "playfields/render/art.h"
#include "playfields/render/far_view.h"
#include "playfields/render/near_view.h"
#include "playfields/render/trails.h"

namespace robugs {
namespace {

/// Device pixels to a cell from which sprites are worth drawing.
constexpr double kSpriteScale = 6;

void paintTrackingMark(QPainter& painter, QPointF middle, double zoom, const Scenery& scenery) {
    const double radius = std::max(9.0, zoom * 0.72);
    painter.setPen(QPen(QColor(scenery.tracking), std::max(1.8, zoom / 24), Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(middle, radius, radius);
    for (const QPointF way : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
        painter.drawLine(middle + way * radius * 0.85, middle + way * radius * 1.3);
    }
}

}  // namespace

struct PlayfieldPainter::Layers {
    QImage frame;
    NearView nearView;
    FarView farView;
    ColourScheme colours;
    IdSet selection;
    RobugId tracked = 0;
    std::unique_ptr<Trails> trails;

    void paintCells(QPainter& painter, QSize size, const Scene& scene) {
        const QRect whole(QPoint(), size);
        const QRect covered = scene.pixelsOf(scene.cells) & whole;
        for (const QRect& beyond : QRegion(whole) - covered) painter.fillRect(beyond, QColor(scene.scenery.outside));
        if (covered.isEmpty()) return;
        if (trails) trails->follow(scene, RobugColouring(scene.playfield, colours).fromAfar(scene.scenery));
        if (scene.scale < kSpriteScale) {
            farView.draw(painter, scene);
            return;
        }
        if (frame.size() != size) frame = QImage(size, QImage::Format_RGB32);
        nearView.draw(frame, scene);
        painter.drawImage(covered.topLeft(), frame, covered);
    }
};

PlayfieldPainter::PlayfieldPainter() : layers_(std::make_unique<Layers>()) {}
PlayfieldPainter::~PlayfieldPainter() = default;

void PlayfieldPainter::setSelection(std::span<const RobugId> ids) {
    layers_->selection = IdSet(ids);
    layers_->farView.forget();
}

void PlayfieldPainter::setTracked(RobugId id) {
    layers_->tracked = id;
}

void PlayfieldPainter::setColours(ColourScheme colours) {
    layers_->colours = std::move(colours);
}

void PlayfieldPainter::setTrailsShown(bool areShown) {
    if (areShown != (layers_->trails != nullptr)) layers_->trails = areShown ? std::make_unique<Trails>() : nullptr;
}

void PlayfieldPainter::paint(QPainter& painter, const FieldIndex& index, const Viewport& viewport,
                             const Scenery& scenery, const Animation* animation) {
    const double ratio = painter.device()->devicePixelRatio();
    const QSize size = viewport.size() * ratio;
    if (size.isEmpty()) return;
    const Playfield& playfield = index.playfield();
    const Scene scene{playfield,
                      index,
                      scenery,
                      layers_->colours,
                      layers_->selection,
                      animation,
                      layers_->trails.get(),
                      overlap(viewport.visibleCells(), playfield.map.bounds()),
                      viewport.zoom() * ratio,
                      viewport.pixelAt({0, 0}) * ratio};
    const QRectF view(QPointF(), viewport.size());
    painter.save();
    painter.setClipRect(view, Qt::IntersectClip);
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    layers_->paintCells(painter, size, scene);
    painter.restore();
    // Edges far out of sight are brought near, because dashing a long line is slow even where it is clipped.
    const QRectF edges = viewport.pixelsOf(playfield.map.bounds()) & view.adjusted(-16, -16, 16, 16);
    paintRim(painter, edges, std::clamp(viewport.zoom() / 4, 2.0, 6.0), playfield.rules.edges, scenery);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const VictoryLocation& location : playfield.arena.locations)
        paintLocation(painter, location, viewport, scenery);
    if (animation != nullptr && scene.scale >= kSpriteScale) animation->paintEffects(painter, viewport, scenery);
    if (const Robug* robug = layers_->tracked != 0 ? index.findRobug(layers_->tracked) : nullptr) {
        const QPointF place =
            animation != nullptr ? animation->placeOf(*robug) : QPointF(robug->at.x + 0.5, robug->at.y + 0.5);
        paintTrackingMark(painter, viewport.pixelAt(place), viewport.zoom(), scenery);
    }
    painter.restore();
}

}  // namespace robugs

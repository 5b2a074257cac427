#include "playfields/render/sprites.h"

#include <QPainter>

#include "ui/painting.h"

namespace robugs {

void Sprites::prepare(int side, const Scenery& scenery) {
    // Evolution keeps bringing new colours.
    constexpr std::size_t kMostRobugPixels = 8 << 20;
    if (images_.robugs.size() * (side_ * side_ + 64) > kMostRobugPixels) images_.robugs.clear();
    if (side == side_ && scenery == scenery_) return;
    side_ = side;
    scenery_ = scenery;
    images_ = {};
}

template <class Paint>
const QImage& Sprites::rendered(QImage& image, const Paint& paint) {
    if (image.isNull()) {
        image = QImage(side_, side_, QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter, QRectF(image.rect()));
    }
    return image;
}

const QImage& Sprites::robug(const RobugLook& look, Heading heading, bool isMidStride) {
    constexpr unsigned kGirths = 3;
    static_assert(kTypeWords.size() * 2 * Gear::kCount * Anatomy::kCount * kGirths <= 1 << 12);
    unsigned form = (static_cast<unsigned>(look.shape) * 2 + isMidStride) * Gear::kCount + look.gear.number();
    form = (form * Anatomy::kCount + look.anatomy.number()) * kGirths + static_cast<unsigned>(look.girth);
    const std::uint64_t colours = std::uint64_t{look.body & RGB_MASK} << 24 | (look.accent & RGB_MASK);
    QImage& image =
        images_.robugs[colours << 15 | unsigned{look.isFaded} << 14 | form << 2 | static_cast<unsigned>(heading)];
    if (image.isNull()) {
        image = rendered(images_.robugsInKey[form], [&](QPainter& painter, const QRectF& square) {
                    art_.paint(painter, square,
                               robugFigure({look.shape, kKeyDyes.body, kKeyDyes.accent, false, false, look.gear,
                                            look.anatomy, look.girth},
                                           0, isMidStride));
                }).transformed(QTransform().rotate(90 * static_cast<int>(heading)));
        const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb));
        std::ranges::transform(pixels, pixels.begin(), Dyes{look.body, look.accent});
        if (look.isFaded)
            for (QRgb& pixel : pixels) pixel = blended(0, pixel, kFadedWeight);
    }
    return image;
}

const QImage& Sprites::missile(RobugType type, Heading heading) {
    const int quarters = static_cast<int>(heading);
    return rendered(images_.missiles[static_cast<int>(type) * 4 + quarters],
                    [&](QPainter& painter, const QRectF& square) {
                        art_.paint(painter, square, missileFigure(type, 90.0 * quarters));
                    });
}

const QImage& Sprites::wall(unsigned neighbours) {
    return rendered(images_.walls[neighbours], [&](QPainter& painter, const QRectF& square) {
        art_.paint(painter, square, wallFigure(side_, neighbours, scenery_));
    });
}

const QImage& Sprites::terrain(const GroundTile& tile) {
    const unsigned key =
        static_cast<unsigned>(tile.plot.terrain) << 5 | tile.terrainSides << 1 | unsigned{tile.isMirrored};
    return rendered(images_.terrains[key], [&](QPainter& painter, const QRectF& square) {
        art_.paint(painter, square, terrainFigure(side_, tile, scenery_));
    });
}

const QImage& Sprites::soil(const GroundTile& tile) {
    const unsigned key = static_cast<unsigned>(tile.plot.soil) << 9 | tile.lushness << 5 | tile.soilSides << 1 |
                         unsigned{tile.isMirrored};
    return rendered(images_.soils[key], [&](QPainter& painter, const QRectF& square) {
        art_.paint(painter, square, soilFigure(side_, tile, scenery_));
    });
}

const QImage& Sprites::zone(const GroundTile& tile) {
    return rendered(images_.zones[static_cast<unsigned>(tile.plot.zone) << 4 | tile.zoneSides],
                    [&](QPainter& painter, const QRectF& square) {
                        art_.paint(painter, square, zoneFigure(side_, tile, scenery_));
                    });
}

const QImage& Sprites::food() {
    return rendered(images_.food, [&](QPainter& painter, const QRectF& square) {
        art_.paint(painter, square, foodFigure(scenery_));
    });
}

const QImage& Sprites::shield() {
    return rendered(images_.shield,
                    [&](QPainter& painter, const QRectF& square) { art_.paint(painter, square, shieldFigure()); });
}

const QImage& Sprites::selection() {
    return rendered(images_.selection, [&](QPainter& painter, const QRectF& square) {
        const double pen = std::max(1.0, side_ / 20.0);
        painter.setPen(QPen(QColor(scenery_.selection), pen));
        painter.setBrush(faded(scenery_.selection, 72));
        painter.drawRoundedRect(square.adjusted(pen / 2, pen / 2, -pen / 2, -pen / 2), side_ / 5.0, side_ / 5.0);
    });
}

}  // namespace robugs

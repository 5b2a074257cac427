#include "circuits/render/part_art.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>
#include <cmath>

#include "ui/text.h"

namespace robugs {
namespace {

constexpr QRectF kSymbolSquare(-PartArt::kSide / 2, -PartArt::kSide / 2, PartArt::kSide, PartArt::kSide);

}  // namespace

BoardColours BoardColours::of(bool dark) {
    if (dark)
        return {0x1B1E25, 0x363C4A, 0xB4BCCC, 0x687185, 0xFFB02E, 0x98A2B6, 0xE4E7EE, 0x98A0B0,
                0x6AA1FF, 0x6AA1FF, 0x46C583, 0x3A3522, 0x7D7036, 0xB59AF2, 0xFF8A80};
    return {0xFAFBFD, 0xCBD1DC, 0x465064, 0x98A1B2, 0xEE7D00, 0x2B3242, 0x1F2430, 0x677083,
            0x2F6FDB, 0x2C6FDB, 0x1C9152, 0xFFF6C9, 0xDCC76A, 0x7B54C9, 0xC62828};
}

QColor BoardColours::ofRole(PartRole role) const {
    if (role == PartRole::Detector) return detector;
    if (role == PartRole::Pin || role == PartRole::Chip) return chip;
    return role == PartRole::Effector ? effector : faintText;
}

PartArt::PartArt(bool dark) : dark_(dark), colours_(BoardColours::of(dark)) {}

PartArt::~PartArt() = default;

void PartArt::setDark(bool dark) {
    if (dark == dark_) return;
    dark_ = dark;
    colours_ = BoardColours::of(dark);
    stamps_.clear();
}

void PartArt::paint(QPainter& painter, PartKind kind, Facing facing) {
    const PartInfo& part = info(kind);
    const bool onTile = part.role == PartRole::Detector || part.role == PartRole::Effector;
    painter.save();
    if (onTile) paintLayer(painter, part.role == PartRole::Detector ? "detector_tile" : "effector_tile", Qt::white);
    if (part.directed) {
        // A small robug, always head up, makes way for the device on one of its sides.
        const Point side = unitStep(pointing(Heading::North, facing));
        const QPointF aside(-side.x * 9.5, -side.y * 9.5);
        painter.translate(aside);
        paintLayer(painter, "robug", part.role == PartRole::Detector ? 0xBBD5FF : 0xB5EBCD);
        painter.translate(-aside);
    }
    // Letters and arrows would mislead if they turned, so on those parts only the pins do.
    if (part.directed || part.role == PartRole::Gate) painter.rotate(90.0 * static_cast<int>(facing));
    paintLayer(painter, part.word, onTile ? QColor(Qt::white) : colours_.outline);
    painter.restore();
}

void PartArt::stamp(QPainter& painter, PartKind kind, Facing facing) {
    const int side = std::max(1, qRound(kSide * painter.deviceTransform().m11()));
    if (std::exchange(stampSide_, side) != side) stamps_.clear();
    QPixmap& image = stamps_[{kind, facing}];
    if (image.isNull()) {
        image = QPixmap(side, side);
        image.fill(Qt::transparent);
        QPainter onImage(&image);
        onImage.scale(side / kSide, side / kSide);
        onImage.translate(kSide / 2, kSide / 2);
        paint(onImage, kind, facing);
    }
    // Pixel for pixel, so that it stays sharp.
    const QPointF centre = painter.worldTransform().map(QPointF());
    const double ratio = painter.device()->devicePixelRatio();
    image.setDevicePixelRatio(ratio);
    const QTransform world = painter.worldTransform();
    painter.setWorldTransform({});
    painter.drawPixmap(QPointF((centre * ratio - QPointF(side, side) / 2).toPoint()) / ratio, image);
    painter.setWorldTransform(world);
}

void PartArt::paintLayer(QPainter& painter, std::string_view name, const QColor& colour) {
    std::unique_ptr<QSvgRenderer>& layer = layers_[{std::string(name), colour.rgb()}];
    if (!layer) {
        QFile file(":/resources/parts/" + toQString(name) + ".svg");
        if (!file.open(QIODevice::ReadOnly)) qWarning("There is no symbol %s", qPrintable(file.fileName()));
        layer = std::make_unique<QSvgRenderer>(file.readAll().replace("currentColor", colour.name().toLatin1()));
    }
    layer->render(&painter, kSymbolSquare);
}

}  // namespace robugs

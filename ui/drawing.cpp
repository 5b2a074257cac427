#include "ui/drawing.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <new>

#include "ui/svg_canvas.h"

namespace robugs {
namespace {

constexpr int kLongestImageSide = 8192;

}  // namespace

QImage imageOf(const Drawing& drawing) {
    QSize size = drawing.size * drawing.imageScale;
    if (std::max(size.width(), size.height()) > kLongestImageSide)
        size = size.scaled(kLongestImageSide, kLongestImageSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(Qt::white);
    QPainter painter(&image);
    drawing.paint(painter, image.rect());
    if (!painter.end()) throw std::bad_alloc();
    return image;
}

std::string pngOf(const Drawing& drawing) {
    QBuffer bytes;
    if (!imageOf(drawing).save(&bytes, "PNG")) throw std::bad_alloc();
    return bytes.data().toStdString();
}

std::string svgOf(const Drawing& drawing) {
    SvgCanvas canvas(drawing.size);
    QPainter painter(&canvas);
    drawing.paint(painter, QRectF({}, drawing.size));
    painter.end();
    return canvas.text();
}

}  // namespace robugs

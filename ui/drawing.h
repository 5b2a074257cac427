#pragma once

#include <QSize>
#include <functional>
#include <string>

class QImage;
class QPainter;
class QRectF;

namespace robugs {

/// A picture that can be painted at any size.
struct Drawing {
    QSize size;
    int imageScale = 1;  ///< pixels of a PNG to one of `size`
    std::function<void(QPainter&, const QRectF& target)> paint;
};

/// These throw std::bad_alloc if the picture does not fit in memory. The last two give the bytes of a file.
QImage imageOf(const Drawing& drawing);
std::string pngOf(const Drawing& drawing);
std::string svgOf(const Drawing& drawing);

}  // namespace robugs

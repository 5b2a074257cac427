#pragma once

#include <QSize>
#include <functional>
#include <string>

class QPainter;
class QRectF;

namespace robugs {

/// A picture that can be painted at any size.
struct Drawing {
    QSize size;
    int imageScale = 1;  ///< pixels of a PNG to one of `size`
    std::function<void(QPainter&, const QRectF& target)> paint;
};

/// These two give the bytes of a file. They throw std::bad_alloc if the picture does not fit in memory.
std::string pngOf(const Drawing& drawing);
std::string svgOf(const Drawing& drawing);

}  // namespace robugs

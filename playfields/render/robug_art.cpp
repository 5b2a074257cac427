#include "playfields/render/robug_art.h"

#include <QPainter>

#include "playfields/render/art.h"

namespace robugs {

void paintRobug(QPainter& painter, const QRectF& square, const RobugLook& look, Heading heading) {
    Art().robug(painter, square, look, 90.0 * static_cast<int>(heading));
}

QPixmap robugPixmap(const RobugLook& look, Heading heading, int side, qreal devicePixelRatio) {
    QPixmap pixmap(QSize(side, side) * devicePixelRatio);
    pixmap.setDevicePixelRatio(devicePixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintRobug(painter, QRectF(0, 0, side, side), look, heading);
    return pixmap;
}

}  // namespace robugs

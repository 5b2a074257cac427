#pragma once

#include <QPainter>
#include <QPalette>
#include <QPixmap>

namespace robugs {

/// The same colour with another alpha, 0 to 255.
inline QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

/// For the states of a machine, by their numbers. Neighbours differ most.
inline QColor stateColour(int state) {
    constexpr int kGoldenAngle = 137;
    return QColor::fromHsl((212 + state * kGoldenAngle) % 360, 200, 140);
}

inline QFont scaledFont(QFont font, double factor) {
    if (font.pointSizeF() > 0) font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

/// `size` is before the screen's scale.
inline QPixmap clearPixmap(QSize size, qreal devicePixelRatio = 1) {
    QPixmap pixmap(size * devicePixelRatio);
    pixmap.setDevicePixelRatio(devicePixelRatio);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

/// Says what a view will show, while it has nothing.
inline void paintPlaceholder(QPainter& painter, const QRectF& area, const QPalette& palette, const QString& text) {
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, text);
}

}  // namespace robugs

#pragma once

#include <QPainter>
#include <QWidget>

#include "ui/painting.h"

namespace robugs {

/// The ground of a strip above a board: green while all is well, else amber.
inline void paintBanner(QWidget& banner, bool isWell) {
    const QColor colour(isWell ? 0x2FA866 : 0xE0952B);
    QPainter painter(&banner);
    painter.fillRect(0, 0, 4, banner.height(), colour);
    painter.fillRect(banner.rect(), faded(colour, 40));
}

}  // namespace robugs

#include "app/desktop/library/example.h"

#include <QPainter>
#include <QPixmapCache>

#include "circuits/render/circuit_picture.h"
#include "playfields/render/playfield_picture.h"
#include "ui/examples.h"
#include "ui/painting.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

QPixmap examplePicture(const Playfield& playfield, QSize size, qreal devicePixelRatio) {
    return QPixmap::fromImage(playfieldImage(playfield, size, Scenery::themed(), devicePixelRatio));
}

QPixmap examplePicture(const Circuit& circuit, QSize size, qreal devicePixelRatio) {
    QPixmap pixmap = clearPixmap(size, devicePixelRatio);
    QPainter painter(&pixmap);
    CircuitPicture(circuit).paint(painter, QRect({}, size), isDarkTheme());
    return pixmap;
}

}  // namespace

Content Example::content() const {
    return loadExample(path_);
}

const Content& Example::sample() const {
    if (!sample_) sample_ = loadExampleSample(path_);
    return *sample_;
}

QString Example::name() const {
    return std::visit([](const auto& held) { return toQString(held.name); }, sample());
}

QString Example::about() const {
    return std::visit([](const auto& held) { return toQString(held.about).simplified(); }, sample());
}

QPixmap Example::picture(QSize size, qreal devicePixelRatio) const {
    const QString key = QString("example %1 %2x%3@%4 %5")
                            .arg(path_)
                            .arg(size.width())
                            .arg(size.height())
                            .arg(devicePixelRatio)
                            .arg(isDarkTheme() ? "dark" : "light");
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = std::visit([&](const auto& held) { return examplePicture(held, size, devicePixelRatio); }, sample());
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

}  // namespace robugs

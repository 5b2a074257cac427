#include "playfields/render/minimap.h"

#include <QMouseEvent>
#include <QPainter>

#include "playfields/render/playfield_picture.h"
#include "ui/painting.h"

namespace robugs {
namespace {

constexpr int kMinimapSide = 160;
constexpr int kLeastMinimapSide = 32;
/// A picture of more robugs and cells than this is followed by a rest.
constexpr std::size_t kCheapMinimap = 100'000;
constexpr int kMinimapRestMs = 400;

}  // namespace

Minimap::Minimap(QWidget* parent) : QWidget(parent) {
    setToolTip(tr("The whole playfield. Click or drag to move the view."));
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (isStale_) update();
    });
}

void Minimap::setPlayfield(FieldIndexPtr index) {
    if (index == index_) return;
    const QSize hint = sizeHint();
    index_ = std::move(index);
    isStale_ = true;
    if (sizeHint() != hint) updateGeometry();
    if (!rest_.isActive()) update();
}

void Minimap::setViewport(const Viewport& viewport) {
    if (viewport == viewport_) return;
    viewport_ = viewport;
    update();
}

void Minimap::setColours(ColourScheme colours) {
    colours_ = std::move(colours);
    picture_ = {};
    update();
}

QSize Minimap::sizeHint() const {
    const QSize cells = index_ ? QSize(index_->playfield().map.width(), index_->playfield().map.height()) : QSize(1, 1);
    return cells.scaled(kMinimapSide, kMinimapSide, Qt::KeepAspectRatio)
        .expandedTo({kLeastMinimapSide, kLeastMinimapSide});
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    if (!index_) return;
    const Scenery scenery = Scenery::themed();
    if ((isStale_ && !rest_.isActive()) || picture_.size() != size() * devicePixelRatio()) {
        picture_ = playfieldImage(*index_, size(), scenery, devicePixelRatio(), colours_);
        isStale_ = false;
        const std::size_t cells =
            static_cast<std::size_t>(index_->playfield().map.width()) * index_->playfield().map.height();
        if (index_->playfield().robugs.size() + cells > kCheapMinimap) rest_.start(kMinimapRestMs);
    }
    QPainter painter(this);
    painter.drawImage(QPoint(), picture_);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(scenery.selection), 2));
    painter.setBrush(faded(scenery.selection, 40));
    painter.drawRoundedRect(whole().pixelsOf(viewport_.visibleCells()).adjusted(-1, -1, 1, 1), 2, 2);
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (index_ && event->buttons().testFlag(Qt::LeftButton)) Q_EMIT centreChosen(whole().placeAt(event->position()));
}

void Minimap::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) picture_ = {};
    QWidget::changeEvent(event);
}

Viewport Minimap::whole() const {
    return {index_->playfield().map.bounds(), size()};
}

}  // namespace robugs

#include "playfields/panels/field_navigator.h"

#include <QScrollBar>

#include "playfields/playfield_document.h"
#include "playfields/render/minimap.h"
#include "playfields/view/field_camera.h"
#include "playfields/view/field_colours.h"

namespace robugs {
namespace {

constexpr double kScrollUnitsPerCell = 64;
constexpr int kScrollBarThickness = 12;

/// The value of a bar is the middle of the view.
void showScrollRange(QScrollBar* bar, double from, double to, int side) {
    const auto units = [](double cells) { return qRound(cells * kScrollUnitsPerCell); };
    const QSignalBlocker quiet(bar);
    const double middle = (from + to) / 2;
    const double half = std::min((to - from) / 2, side / 2.0);
    if (!bar->isSliderDown()) bar->setRange(units(std::min(half, middle)), units(std::max(side - half, middle)));
    bar->setPageStep(units(to - from));
    bar->setSingleStep(units((to - from) / 16));
    bar->setValue(units(middle));
    constexpr double kSlack = 1.5 / kScrollUnitsPerCell;
    bar->setVisible(bar->isSliderDown() || from > kSlack || to < side - kSlack);
}

}  // namespace

FieldNavigator::FieldNavigator(const PlayfieldDocument& document, const FieldColours& colours, FieldCamera& camera,
                               QWidget* canvas)
    : camera_(camera),
      across_(makeScrollBar(Qt::Horizontal, canvas)),
      down_(makeScrollBar(Qt::Vertical, canvas)),
      minimap_(new Minimap(canvas)) {
    minimap_->setAttribute(Qt::WA_NoMousePropagation);
    minimap_->setPlayfield(document.frame().index);
    connect(&document, &PlayfieldDocument::frameChanged, this,
            [this, &document] { minimap_->setPlayfield(document.frame().index); });
    minimap_->setColours(colours.scheme());
    connect(&colours, &FieldColours::changed, this, [this, &colours] { minimap_->setColours(colours.scheme()); });
    connect(minimap_, &Minimap::centreChosen, &camera, &FieldCamera::setCentre);
    connect(&camera, &FieldCamera::changed, this, &FieldNavigator::followCamera);
    followCamera();
}

QScrollBar* FieldNavigator::makeScrollBar(Qt::Orientation orientation, QWidget* canvas) {
    auto* bar = new QScrollBar(orientation, canvas);
    bar->setAccessibleName(orientation == Qt::Horizontal ? tr("Scroll left and right") : tr("Scroll up and down"));
    bar->setToolTip(bar->accessibleName());
    bar->setCursor(Qt::ArrowCursor);
    bar->setAttribute(Qt::WA_NoMousePropagation);
    bar->setAttribute(Qt::WA_OpaquePaintEvent, false);
    bar->setStyleSheet(
        "QScrollBar, QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }"
        "QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }"
        "QScrollBar::handle { background: rgba(128, 136, 152, 170); border-radius: 4px; margin: 2px; }"
        "QScrollBar::handle:horizontal { min-width: 32px; } QScrollBar::handle:vertical { min-height: 32px; }"
        "QScrollBar::handle:hover { background: rgba(128, 136, 152, 240); }");
    connect(bar, &QScrollBar::valueChanged, this, [this, orientation](int value) {
        QPointF centre = camera_.viewport().centre();
        (orientation == Qt::Horizontal ? centre.rx() : centre.ry()) = value / kScrollUnitsPerCell;
        camera_.setCentre(centre);
    });
    return bar;
}

void FieldNavigator::followCamera() {
    const Viewport& viewport = camera_.viewport();
    const QRectF seen = viewport.visiblePlaces();
    const QSize room = viewport.size() - QSize(kScrollBarThickness, kScrollBarThickness);
    showScrollRange(across_, seen.left(), seen.right(), viewport.world().width());
    showScrollRange(down_, seen.top(), seen.bottom(), viewport.world().height());
    across_->setGeometry(0, room.height(), room.width(), kScrollBarThickness);
    down_->setGeometry(room.width(), 0, kScrollBarThickness, room.height());

    QSize size = minimap_->sizeHint();
    if (size.boundedTo(room / 3) != size) size.scale(room / 3, Qt::KeepAspectRatio);
    minimap_->setGeometry({QPoint(room.width() - size.width(), room.height() - size.height()), size});
    minimap_->setViewport(viewport);
    minimap_->setVisible(!across_->isHidden() || !down_->isHidden());
}

}  // namespace robugs

#include "app/desktop/files/picture_dialog.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "playfields/dialogs/map_side_box.h"
#include "playfields/render/playfield_picture.h"
#include "ui/dialogs.h"

namespace robugs {
namespace {

constexpr QSize kPicturePreviewSize(440, 330);
constexpr int kMostPreviewedCells = 1024;

// A small picture was probably drawn a pixel to a cell.
int suggestedSide(const QImage& picture) {
    constexpr int kLargestPixelArt = 256;
    constexpr int kUsualSide = 128;
    const int side = std::max(picture.width(), picture.height());
    return side <= kLargestPixelArt ? side : kUsualSide;
}

}  // namespace

PictureDialog::PictureDialog(ImportedPicture picture, QWidget* parent)
    : QDialog(parent),
      picture_(std::move(picture)),
      preview_(new QLabel),
      side_(makeMapSideBox("side", tr("The longer side of the playfield: %1 to %2 cells. The shape is kept."),
                           suggestedSide(picture_.full))),
      result_(new QLabel) {
    setWindowTitle(tr("Import Picture"));
    preview_->setObjectName("preview");
    preview_->setFixedSize(kPicturePreviewSize);
    preview_->setToolTip(tr("The playfield that the picture becomes."));
    preview_->setAccessibleName(tr("Preview"));
    result_->setObjectName("result");

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(new QLabel(tr("Dark is wall and green is food. Light or transparent is empty.")));
    form->addRow(preview_);
    form->addRow(tr("&Longer side:"), side_);
    form->addRow(tr("Playfield:"), result_);
    form->addRow(makeVerbAndCancel(this, tr("Import")));
    connect(side_, &QSpinBox::valueChanged, this, &PictureDialog::showPreview);
    showPreview();
}

QSize PictureDialog::mapSize() const {
    return mapSizeFor(picture_.full, side_->value());
}

void PictureDialog::showPreview() {
    const QSize shown = mapSizeFor(picture_.full, std::min(side_->value(), kMostPreviewedCells));
    const Playfield playfield{.map = mapFromPicture(picture_.sample, shown)};
    preview_->setPixmap(
        QPixmap::fromImage(playfieldImage(playfield, kPicturePreviewSize, Scenery::themed(), devicePixelRatioF())));
    const auto percent = [&](Cell cell) {
        return qRound(100 * static_cast<double>(playfield.map.count(cell)) / (shown.width() * shown.height()));
    };
    result_->setText(tr("%1 × %2 cells, %3% wall, %4% food")
                         .arg(mapSize().width())
                         .arg(mapSize().height())
                         .arg(percent(Cell::Wall))
                         .arg(percent(Cell::Food)));
}

}  // namespace robugs

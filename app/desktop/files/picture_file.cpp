#include "app/desktop/files/picture_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

#include "circuits/circuit_picture.h"
#include "core/files/disk.h"
#include "playfields/render/playfield_picture.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kLongestImageSide = 8192;

struct Drawing {
    QSize size;
    int imageScale = 1;  ///< pixels of a PNG to one of `size`
    std::function<void(QPainter&, const QRectF&)> paint;
};

Drawing drawingOf(const Circuit& circuit) {
    const CircuitPicture picture(circuit);
    return {picture.size(), 2, [picture](QPainter& painter, const QRectF& target) { picture.paint(painter, target); }};
}

Drawing drawingOf(const Playfield& playfield) {
    return {naturalSize(playfield), 1,
            [&playfield](QPainter& painter, const QRectF& target) { paintPlayfield(painter, target, playfield); }};
}

bool writePng(const Drawing& drawing, QIODevice& out) {
    QSize size = drawing.size * drawing.imageScale;
    if (std::max(size.width(), size.height()) > kLongestImageSide)
        size = size.scaled(kLongestImageSide, kLongestImageSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) return false;
    image.fill(Qt::white);
    QPainter painter(&image);
    drawing.paint(painter, image.rect());
    return painter.end() && image.save(&out, "PNG");
}

bool writeSvg(const Drawing& drawing, QIODevice& out) {
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setResolution(96);  // so that a viewer shows it at 100%
    svg.setSize(drawing.size);
    svg.setViewBox(QRect({}, drawing.size));
    svg.setTitle("Robugs");
    svg.setDescription("");
    QPainter painter(&svg);
    drawing.paint(painter, svg.viewBoxF());
    return painter.end();
}

}  // namespace

void savePicture(const Content& content, const QString& path, const Progress& progress) {
    const auto refusal = [&path](const QString& cause) {
        return FileError(path.toStdString(), 0, cause.toStdString());
    };
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != "png" && format != "svg")
        throw refusal(QCoreApplication::translate("Picture", "a picture's name must end in .png or .svg"));

    const Drawing drawing = std::visit([](const auto& held) { return drawingOf(held); }, content);
    report(progress, 0.2);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (!(format == "png" ? writePng(drawing, bytes) : writeSvg(drawing, bytes)))
        throw refusal(QCoreApplication::translate("Picture", "there is not enough memory to draw the picture"));
    report(progress, 0.9);
    saveFile(toPath(path), {bytes.data().constData(), static_cast<std::size_t>(bytes.size())});
}

}  // namespace robugs

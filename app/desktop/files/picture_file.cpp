#include "app/desktop/files/picture_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>

#include "app/desktop/files/file_names.h"
#include "circuits/render/circuit_picture.h"
#include "core/files/disk.h"
#include "playfields/recording/recorded_run.h"
#include "playfields/render/caption.h"
#include "playfields/render/playfield_picture.h"
#include "ui/drawing.h"

namespace robugs {
namespace {

Drawing drawingOf(const Circuit& circuit, const Progress& progress) {
    return CircuitPicture(circuit, [&progress] { report(progress, 0); }).drawing();
}

Drawing drawingOf(const Playfield& playfield) {
    const QSize field = naturalSize(playfield);
    const QSize size = field + QSize(0, Caption::heightAt(field.width()));
    return {size, 1, [&playfield, field, size](QPainter& painter, const QRectF& target) {
                const double strip = target.height() * (size.height() - field.height()) / size.height();
                Caption(playfield).paint(painter, {target.topLeft(), QSizeF(target.width(), strip)}, playfield,
                                         Scenery::light());
                paintPlayfield(painter, target.adjusted(0, strip, 0, 0), playfield);
            }};
}

Drawing drawingOfContent(const Content& content, const Progress& progress) {
    const auto* circuit = std::get_if<Circuit>(&content);
    return circuit != nullptr ? drawingOf(*circuit, progress) : drawingOf(std::get<Playfield>(content));
}

}  // namespace

QImage pictureOf(const Content& content, const Progress& progress) {
    return imageOf(drawingOfContent(content, progress));
}

void savePicture(const Content& content, const std::filesystem::path& path, const Progress& progress) {
    const QString format = QFileInfo(shownPath(path)).suffix().toLower();
    if (const auto* playfield = std::get_if<Playfield>(&content); playfield != nullptr && format == "gif") {
        saveFile(path, recordedRun(*playfield, {}, progress));
        return;
    }
    if (format != "png" && format != "svg")
        throw FileError(
            path.string(), 0,
            QCoreApplication::translate("Picture", "a picture's name must end in .png or .svg, or for a playfield .gif")
                .toStdString());

    const Drawing drawing = drawingOfContent(content, progress);
    report(progress, 0.2);
    const std::string bytes = format == "png" ? pngOf(drawing) : svgOf(drawing);
    report(progress, 0.9);
    saveFile(path, bytes);
}

}  // namespace robugs

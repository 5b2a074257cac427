#include "app/desktop/files/picture_import.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>

#include "app/desktop/files/file_names.h"
#include "core/base/error.h"
#include "core/exchange/picture.h"
#include "core/files/disk.h"

namespace robugs {
namespace {

constexpr int kLongestSampleSide = 1024;
/// As many as the largest map has cells.
constexpr qint64 kMostPicturePixels = qint64{kMaxSide} * kMaxSide;
constexpr int kBytesOfDeepPixel = 8;

QImage shrunkTo(const QImage& picture, int side) {
    if (std::max(picture.width(), picture.height()) <= side) return picture;
    return picture.scaled(mapSizeFor(picture, side), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString whyUnreadable(const QImageReader& reader, QSize size) {
    if (qint64{size.width()} * size.height() <= kMostPicturePixels)
        return QCoreApplication::translate("PictureImport", "this picture cannot be read: %1")
            .arg(reader.errorString());
    return QCoreApplication::translate("PictureImport",
                                       "a picture of %1 × %2 pixels is too large; shrink it to %3 million or fewer")
        .arg(size.width())
        .arg(size.height())
        .arg(kMostPicturePixels / 1'000'000);
}

}  // namespace

QStringList pictureExtensions() {
    QStringList extensions;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) extensions.append(format);
    return extensions;
}

ImportedPicture readPicture(const std::filesystem::path& path) {
    QImageReader::setAllocationLimit(kMostPicturePixels * kBytesOfDeepPixel >> 20);
    const std::string bytes = readFile(path);  // Qt opens only names that are text
    QBuffer file;
    file.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    QImageReader reader(&file, QFileInfo(shownPath(path)).suffix().toLower().toLatin1());
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const QImage picture = reader.read();
    if (picture.isNull()) throw FileError(path.string(), 0, whyUnreadable(reader, size).toStdString());
    const QImage full = shrunkTo(picture, kMaxSide);
    return {full, shrunkTo(full, kLongestSampleSide)};
}

QSize mapSizeFor(const QImage& picture, int cells) {
    return picture.size().scaled(cells, cells, Qt::KeepAspectRatio).expandedTo({kMinSide, kMinSide});
}

Map mapFromPicture(const QImage& picture, QSize size) {
    // A cell takes the mean of its pixels, but pixels that are enlarged stay sharp.
    const bool shrinks = size.width() < picture.width() || size.height() < picture.height();
    const QImage cells =
        picture.scaled(size, Qt::IgnoreAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    if (cells.isNull()) throw std::bad_alloc();
    const auto count = static_cast<std::size_t>(size.width()) * size.height();
    return mapFromPixels({reinterpret_cast<const QRgb*>(cells.constBits()), count}, size.width());
}

}  // namespace robugs

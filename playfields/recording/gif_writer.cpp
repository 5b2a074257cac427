#include "playfields/recording/gif_writer.h"

#include <gif_lib.h>

#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <functional>
#include <new>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/base/error.h"

namespace robugs {
namespace {

constexpr int kGifColours = 256;
constexpr int kUnchangedPixel = kGifColours - 1;

/// The commonest of some colours. The art is flat, so the rest are the soft edges, for which the nearest will do.
class GifPalette {
public:
    explicit GifPalette(const std::unordered_map<QRgb, int>& counts) {
        std::vector<std::pair<int, QRgb>> ranked;
        for (const auto& [colour, count] : counts) ranked.emplace_back(count, colour);
        std::ranges::sort(ranked, std::greater());
        for (const auto& [count, colour] : ranked) {
            const int nearest = nearestTo(colour);
            const bool isNew = used_ < kUnchangedPixel && (used_ == 0 || distance(nearest, colour) > kAlike);
            if (isNew)
                colours_[used_++] = {static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                                     static_cast<GifByteType>(qBlue(colour))};
            entries_[colour] = static_cast<GifPixelType>(isNew ? used_ - 1 : nearest);
        }
    }

    GifPixelType entryOf(QRgb colour) const { return entries_.at(colour); }
    ColorMapObject map() { return {kGifColours, 8, false, colours_.data()}; }

private:
    static constexpr int kAlike = 24;

    int distance(int entry, QRgb colour) const {
        const auto square = [](int value) { return value * value; };
        const GifColorType& known = colours_[entry];
        return square(known.Red - qRed(colour)) + square(known.Green - qGreen(colour)) +
               square(known.Blue - qBlue(colour));
    }

    int nearestTo(QRgb colour) const {
        int nearest = 0;
        for (int entry = 1; entry < used_; ++entry)
            if (distance(entry, colour) < distance(nearest, colour)) nearest = entry;
        return nearest;
    }

    std::array<GifColorType, kGifColours> colours_{};
    int used_ = 0;
    std::unordered_map<QRgb, GifPixelType> entries_;
};

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count) {
    try {
        static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    } catch (const std::bad_alloc&) {
        return 0;  // an exception must not pass through C
    }
}

}  // namespace

GifWriter::GifWriter(QSize size, int hundredthsPerFrame)
    : file_(EGifOpen(&bytes_, appendGifBytes, nullptr)), delay_(hundredthsPerFrame) {
    if (file_ == nullptr) throw std::bad_alloc();
    constexpr std::array<GifByteType, 3> kLoopForEver{1, 0, 0};
    EGifSetGifVersion(file_, true);
    // These only append to memory. If that is short, adding a frame says so.
    EGifPutScreenDesc(file_, size.width(), size.height(), 8, 0, nullptr);
    EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file_, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(file_, kLoopForEver.size(), kLoopForEver.data());
    EGifPutExtensionTrailer(file_);
}

GifWriter::~GifWriter() {
    if (file_ != nullptr) EGifCloseFile(file_, nullptr);
}

void GifWriter::add(const QImage& frame) {
    const QImage image = frame.convertToFormat(QImage::Format_RGB32);
    const auto pixelOf = [](const QImage& of, int x, int y) {
        return reinterpret_cast<const QRgb*>(of.constScanLine(y))[x];
    };
    const auto isChanged = [&](int x, int y) {
        return previous_.isNull() || pixelOf(previous_, x, y) != pixelOf(image, x, y);
    };
    std::unordered_map<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (isChanged(x, y)) ++counts[pixelOf(image, x, y)];
    GifPalette palette(counts);

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay_, kUnchangedPixel};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const ColorMapObject map = palette.map();
    check(EGifPutImageDesc(file_, 0, 0, image.width(), image.height(), false, &map));
    std::vector<GifPixelType> line(image.width());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            line[x] = isChanged(x, y) ? palette.entryOf(pixelOf(image, x, y)) : kUnchangedPixel;
        check(EGifPutLine(file_, line.data(), image.width()));
    }
    previous_ = image;
}

std::string GifWriter::finish() {
    EGifCloseFile(std::exchange(file_, nullptr), nullptr);
    return std::move(bytes_);
}

void GifWriter::check(int status) const {
    if (status != GIF_OK)
        throw Error(QCoreApplication::translate("GifWriter", "the GIF could not be made: %1")
                        .arg(GifErrorString(file_->Error))
                        .toStdString());
}

}  // namespace robugs

#pragma once

#include <QImage>
#include <string>

struct GifFileType;

namespace robugs {

/// Makes an animated GIF that loops. Each frame has a palette of its own, and holds only the pixels that have changed.
class GifWriter {
public:
    GifWriter(QSize size, int hundredthsPerFrame);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// `frame` must have the GIF's size.
    void add(const QImage& frame);
    /// The whole file. Nothing can be added afterwards.
    std::string finish();

private:
    void check(int status) const;

    std::string bytes_;
    GifFileType* file_;
    int delay_;
    QImage previous_;
};

}  // namespace robugs

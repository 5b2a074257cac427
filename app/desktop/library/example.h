#pragma once

#include <QPixmap>
#include <QString>
#include <optional>

#include "core/files/files.h"

namespace robugs {

/// A built-in example, which is not read or drawn until someone looks at it.
class Example {
public:
    /// `path` is one of examplePaths.
    explicit Example(QString path) : path_(std::move(path)) {}

    Content content() const;
    /// Enough to describe and draw it: of a playfield that repeats, one tile.
    const Content& sample() const;
    QString name() const;
    QString about() const;
    /// In the present theme. `size` is before the screen's scale.
    QPixmap picture(QSize size, qreal devicePixelRatio) const;

private:
    QString path_;
    mutable std::optional<Content> sample_;
};

}  // namespace robugs

#pragma once

#include <QPixmap>
#include <QString>
#include <memory>

#include "app/desktop/files/file_stamp.h"
#include "core/files/files.h"

namespace robugs {

/// A built-in example or a file of the user's, which is not read or drawn until someone looks at it. Copies share
/// what has been read.
class Example {
public:
    /// `path` is one of examplePaths, or else absolute.
    Example(QString path, QString group);

    const QString& path() const { return path_; }
    const QString& group() const { return group_; }
    bool isOwn() const;
    /// Whether it is the same file, unchanged.
    bool isSameAs(const Example& other) const { return path_ == other.path_ && stamp_ == other.stamp_; }

    /// Of one that is built in.
    Content content() const;
    /// Null for a playfield, and for a file that is faulty or too large for a quick look.
    const Circuit* circuit() const;
    /// One with pins and no effectors.
    bool isChip() const;
    QString name() const;
    QString about() const;
    /// In the present theme. `size` is before the screen's scale.
    QPixmap picture(QSize size, qreal devicePixelRatio) const;

private:
    struct Look {
        bool isTaken = false;
        /// Enough to describe and draw it: of a playfield that repeats, one tile.
        std::optional<Content> sample;
        QString excuse;  ///< if there is none
    };

    const Look& look() const;

    QString path_;
    QString group_;
    std::optional<FileStamp> stamp_;
    std::shared_ptr<Look> look_ = std::make_shared<Look>();
};

}  // namespace robugs

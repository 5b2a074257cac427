#pragma once

#include <QSplitter>

namespace robugs {

/// A splitter whose handles are lines of one pixel, and whose parts cannot be dragged shut.
class HairlineSplitter : public QSplitter {
public:
    explicit HairlineSplitter(Qt::Orientation direction);

protected:
    QSplitterHandle* createHandle() override;
};

}  // namespace robugs

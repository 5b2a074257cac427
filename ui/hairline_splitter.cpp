#include "ui/hairline_splitter.h"

#include <QPainter>

namespace robugs {

namespace {

class HairlineHandle : public QSplitterHandle {
public:
    using QSplitterHandle::QSplitterHandle;

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(contentsRect(), palette().mid()); }
};

}  // namespace

HairlineSplitter::HairlineSplitter(Qt::Orientation direction) : QSplitter(direction) {
    setChildrenCollapsible(false);
    setHandleWidth(1);
}

QSplitterHandle* HairlineSplitter::createHandle() {
    return new HairlineHandle(orientation(), this);
}

}  // namespace robugs

#pragma once

#include <QList>
#include <vector>

namespace robugs {

class Editor;

/// How a window is divided, as a plain tree. A leaf is a pane and has editors; any other node is a split and has parts.
struct Arrangement {
    QList<Editor*> editors;
    Editor* current = nullptr;

    Qt::Orientation orientation = Qt::Horizontal;
    std::vector<Arrangement> parts;
    QList<int> sizes;  ///< of the parts, in pixels
};

}  // namespace robugs

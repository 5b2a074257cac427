#pragma once

#include <QString>

class QToolBar;

namespace robugs {

/// Names a tool bar for screen readers, and also the button that shows what does not fit in it.
void nameToolBar(QToolBar& bar, const QString& name);

}  // namespace robugs

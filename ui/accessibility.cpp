#include "ui/accessibility.h"

#include <QCoreApplication>
#include <QToolBar>
#include <QToolButton>

namespace robugs {

void nameToolBar(QToolBar& bar, const QString& name) {
    bar.setAccessibleName(name);
    if (auto* more = bar.findChild<QToolButton*>("qt_toolbar_ext_button")) {
        more->setAccessibleName(QCoreApplication::translate("ToolBar", "More tools"));
        more->setToolTip(more->accessibleName());
    }
}

}  // namespace robugs

#include "playfields/dialogs/map_side_box.h"

#include <QCoreApplication>
#include <QSpinBox>

#include "core/rules/map.h"
#include "ui/controls.h"

namespace robugs {

QSpinBox* makeMapSideBox(const QString& name, const QString& tip, int cells) {
    QSpinBox* box = makeSpinBox(name, tip.arg(kMinSide).arg(kMaxSide), kMinSide, kMaxSide, cells);
    box->setSuffix(QCoreApplication::translate("MapSideBox", " cells"));
    return box;
}

}  // namespace robugs

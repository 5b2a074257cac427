#pragma once

#include <QString>

class QSpinBox;

namespace robugs {

/// For the width or height of a playfield. The least and the most take the place of %1 and %2 in `tip`.
QSpinBox* makeMapSideBox(const QString& name, const QString& tip, int cells);

}  // namespace robugs

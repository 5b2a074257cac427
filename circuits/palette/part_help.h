#pragma once

#include <QPoint>

#include "core/circuit/circuit.h"

class QWidget;

namespace robugs {

/// Pops up a part's picture, description and truth table, as a child of `owner` called "circuit.help".
void showPartHelp(const Part& part, QPoint global, QWidget* owner, const Circuit* chip = nullptr);

}  // namespace robugs

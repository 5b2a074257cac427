#pragma once

class QWidget;

namespace robugs {

class CircuitDocument;

/// Shows the behaviour table of a circuit in a window that belongs to `editor`, and follows its edits.
void showBehaviourTable(const CircuitDocument& document, QWidget* editor);

}  // namespace robugs

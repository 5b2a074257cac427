#pragma once

#include "circuits/circuit_document.h"

namespace robugs {

struct Lesson;

/// The learner's circuit for one lesson. Each edit is remembered between runs, so closing it loses nothing.
class LessonCircuit : public CircuitDocument {
public:
    /// As it was left, or else the starting circuit.
    explicit LessonCircuit(const Lesson& lesson);

    bool isModified() const override;
};

bool hasPassed(const Lesson& lesson);
void rememberPassed(const Lesson& lesson);

}  // namespace robugs

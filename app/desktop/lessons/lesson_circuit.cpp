#include "app/desktop/lessons/lesson_circuit.h"

#include <QSettings>

#include "core/files/files.h"
#include "core/lessons/lesson.h"
#include "ui/text.h"

namespace robugs {
namespace {

QString lessonSetting(const Lesson& lesson, const char* what) {
    return "lessons/" + toQString(lesson.key) + '/' + what;
}

Circuit circuitAsLeft(const Lesson& lesson) {
    try {
        return parseCircuit(QSettings().value(lessonSetting(lesson, "circuit")).toString().toStdString(), "lesson");
    } catch (const Error&) {
        return startingCircuit(lesson);  // there is none yet, or it is damaged
    }
}

}  // namespace

LessonCircuit::LessonCircuit(const Lesson& lesson) : CircuitDocument(circuitAsLeft(lesson)) {
    connect(this, &CircuitDocument::circuitChanged, this, [this, key = lessonSetting(lesson, "circuit")] {
        QSettings().setValue(key, toQString(fileText(circuit())));
    });
}

bool LessonCircuit::isModified() const {
    return !path().isEmpty() && CircuitDocument::isModified();
}

bool hasPassed(const Lesson& lesson) {
    return QSettings().value(lessonSetting(lesson, "passed")).toBool();
}

void rememberPassed(const Lesson& lesson) {
    QSettings().setValue(lessonSetting(lesson, "passed"), true);
}

}  // namespace robugs

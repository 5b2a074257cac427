#pragma once

#include <QWidget>
#include <cstddef>

class QComboBox;
class QLabel;
class QPushButton;

namespace robugs {

struct Attempt;
struct Lesson;
class LessonStage;
class MainWindow;

/// The list of lessons, and of the chosen one its task, hints and verdict.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    /// Opens the first lesson that has not been passed.
    explicit LessonPanel(MainWindow& window);

    /// Brings the chosen lesson's tabs back.
    void openLesson();

private:
    const Lesson& lesson() const;
    void markPassedLessons();
    void showHints(std::size_t count);
    /// Makes one button the obvious one to press.
    void stress(const QPushButton* chosen);
    void showVerdict(const Attempt& attempt);

    LessonStage* stage_;
    QComboBox* list_;
    QLabel* task_;
    QLabel* goal_;
    QLabel* verdict_;
    QLabel* hints_;
    QPushButton* try_;
    QPushButton* hint_;
    QPushButton* next_;
    std::size_t hintsShown_ = 0;
};

/// Shows the window's lessons, in place of its library.
void showLessons(MainWindow& window);

}  // namespace robugs

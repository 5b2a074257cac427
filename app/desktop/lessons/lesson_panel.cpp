#include "app/desktop/lessons/lesson_panel.h"

#include <QComboBox>
#include <QDockWidget>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <algorithm>

#include "app/desktop/lessons/lesson_circuit.h"
#include "app/desktop/lessons/lesson_stage.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "ui/controls.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr int kLessonPanelWidth = 270;
constexpr QRgb kLessonGreen = 0x14743F;
constexpr QRgb kLessonAmber = 0xFBE3B8;
constexpr QRgb kInkOnLessonAmber = 0x4A3200;

/// The same in either theme.
QPalette lessonColours(const QColor& ground, const QColor& ink) {
    QPalette colours;
    for (const auto role : {QPalette::Window, QPalette::Button}) colours.setColor(role, ground);
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText}) colours.setColor(role, ink);
    return colours;
}

QLabel* lessonLabel(const char* name, bool isBold = false) {
    QLabel* label = makeParagraph(name);
    QFont font = label->font();
    font.setBold(isBold);
    label->setFont(font);
    return label;
}

QPushButton* lessonButton(const char* name, const QString& text, const QString& tip, const char* icon) {
    QPushButton* button = makeButton(name, text, tip);
    button->setIcon(themedIcon(icon));
    return button;
}

QString goalInWords(const Aim& aim) {
    const QString pattern = aim.goal == Goal::Eaten ? LessonPanel::tr("Goal: eat %1 food within %2 ticks.")
                            : aim.goal == Goal::Defeated
                                ? LessonPanel::tr("Goal: defeat %1 red robugs within %2 ticks, and lose no green one.")
                                : LessonPanel::tr("Goal: have %1 mutants alive after %2 ticks.");
    return pattern.arg(aim.target).arg(aim.ticks);
}

}  // namespace

LessonPanel::LessonPanel(MainWindow& window)
    : stage_(new LessonStage(window, this)),
      list_(new QComboBox),
      task_(lessonLabel("lesson.task")),
      goal_(lessonLabel("lesson.goal", true)),
      verdict_(lessonLabel("lesson.verdict", true)),
      hints_(lessonLabel("lesson.hints")),
      try_(makeButton("lesson.try", tr("Try It"), tr("Run your circuit on the lesson's playfield."))),
      hint_(lessonButton("lesson.hint", tr("Hint"), tr("Show one more hint."), "circuit-hint")),
      next_(makeButton("lesson.next", tr("Next"), tr("Go on to the next lesson."))) {
    auto* restart = lessonButton("lesson.restart", tr("Start Over"),
                                 tr("Go back to the starting circuit. Undo brings yours back."), "field-reset");
    list_->setObjectName("lesson.list");
    list_->setAccessibleName(tr("Lesson"));
    list_->setToolTip(tr("Choose a lesson. Those that you have passed are ticked."));
    for (const Lesson& each : lessons())
        list_->addItem(tr("%1. %2").arg(list_->count() + 1).arg(translated(each.title)));
    markPassedLessons();
    list_->setCurrentIndex(static_cast<int>(std::ranges::find_if_not(lessons(), hasPassed) - lessons().begin()) %
                           list_->count());
    verdict_->setAutoFillBackground(true);
    verdict_->setMargin(10);

    auto* buttons = new QGridLayout;
    buttons->setSpacing(6);
    buttons->addWidget(try_, 0, 0);
    buttons->addWidget(hint_, 0, 1);
    buttons->addWidget(restart, 1, 0);
    buttons->addWidget(next_, 1, 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addWidget(list_);
    column->addWidget(task_);
    column->addWidget(goal_);
    column->addLayout(buttons);
    column->addWidget(verdict_);
    column->addWidget(hints_);
    column->addStretch();

    connect(list_, &QComboBox::currentIndexChanged, this, &LessonPanel::openLesson);
    connect(next_, &QPushButton::clicked, this, [this] { list_->setCurrentIndex(list_->currentIndex() + 1); });
    connect(hint_, &QPushButton::clicked, this, [this] { showHints(hintsShown_ + 1); });
    connect(try_, &QPushButton::clicked, stage_, &LessonStage::tryCircuit);
    connect(restart, &QPushButton::clicked, stage_, &LessonStage::startOver);
    connect(stage_, &LessonStage::laidOut, this, [this] {
        verdict_->hide();
        stress(try_);
    });
    connect(stage_, &LessonStage::decided, this, &LessonPanel::showVerdict);
}

void LessonPanel::openLesson() {
    task_->setText(translated(lesson().task));
    goal_->setText(goalInWords(lesson().aim));
    next_->setEnabled(list_->currentIndex() + 1 < list_->count());
    showHints(0);
    stage_->open(lesson());
}

const Lesson& LessonPanel::lesson() const {
    return lessons()[list_->currentIndex()];
}

void LessonPanel::markPassedLessons() {
    for (int i = 0; i < list_->count(); ++i)
        list_->setItemIcon(i, themedIcon(hasPassed(lessons()[i]) ? "lesson-passed" : "lesson-open"));
}

void LessonPanel::showHints(std::size_t count) {
    hintsShown_ = count;
    QStringList shown;
    for (std::size_t i = 0; i < count; ++i) shown << tr("Hint %1: %2").arg(i + 1).arg(translated(lesson().hints[i]));
    hints_->setText(shown.join("\n\n"));
    hint_->setEnabled(count < lesson().hints.size());
}

void LessonPanel::stress(const QPushButton* chosen) {
    for (QPushButton* button : {try_, next_}) {
        const bool isChosen = button == chosen && button->isEnabled();
        button->setPalette(isChosen ? lessonColours(kLessonGreen, Qt::white) : QPalette());
        QFont weight;
        weight.setBold(isChosen);
        button->setFont(weight);
    }
}

void LessonPanel::showVerdict(const Attempt& attempt) {
    verdict_->setPalette(attempt.hasPassed ? lessonColours(kLessonGreen, Qt::white)
                                           : lessonColours(kLessonAmber, kInkOnLessonAmber));
    if (attempt.hasPassed) {
        rememberPassed(lesson());
        markPassedLessons();
        const QString pattern = next_->isEnabled()
                                    ? tr("✓ Passed! That makes %1 of %2. Press Next when you are ready.")
                                    : tr("✓ Passed! That makes %1 of %2. The library has larger worlds to explore.");
        verdict_->setText(pattern.arg(std::ranges::count_if(lessons(), hasPassed)).arg(lessons().size()));
        stress(next_);
    } else if (attempt.hasLostPupil) {
        verdict_->setText(tr("Not yet: your robug was shot. Change the circuit and try again."));
    } else if (attempt.hasLostRobug) {
        verdict_->setText(tr("Not yet: your green friend was shot. Change the circuit and try again."));
    } else {
        verdict_->setText(
            tr("Not yet: %1 of %2. Change the circuit and try again.").arg(attempt.reached).arg(lesson().aim.target));
    }
    verdict_->show();
}

void showLessons(MainWindow& window) {
    auto* dock = window.findChild<QDockWidget*>("lessons");
    if (dock == nullptr) {
        QScrollArea* area = makeScrollArea(new LessonPanel(window));
        area->setMinimumWidth(kLessonPanelWidth);
        dock = new QDockWidget(LessonPanel::tr("Lessons"), &window);
        dock->setObjectName("lessons");
        dock->setFeatures(QDockWidget::DockWidgetClosable);
        dock->setWidget(area);
        window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    }
    window.setLibraryVisible(false);
    dock->show();
    openOverExample(window, [dock] { dock->findChild<LessonPanel*>()->openLesson(); });
}

}  // namespace robugs

#include "app/desktop/lessons/lesson_stage.h"

#include <algorithm>
#include <utility>

#include "app/desktop/lessons/lesson_circuit.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "core/world/senses.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/transport.h"
#include "ui/background_job.h"

namespace robugs {
namespace {

constexpr double kSlowestLessonSpeed = 8;
constexpr double kSecondsPerAttempt = 5;

}  // namespace

LessonStage::LessonStage(MainWindow& window, QObject* parent) : QObject(parent), window_(window) {}

void LessonStage::open(const Lesson& lesson) {
    if (std::exchange(lesson_, &lesson) != &lesson) {
        const QPointer<Editor> old = std::exchange(board_, nullptr);
        circuit();
        if (old != nullptr) window_.workbench().closeEditor(*old);
    }
    layOutPlayfield();
}

void LessonStage::tryCircuit() {
    const Circuit tried = circuit().circuit();
    board_->cancelGesture();
    Attempt attempt;
    const WorkOutcome outcome = window_.filing().attempt(tr("The circuit cannot be tried."), [&] {
        runInBackground(&window_, tr("Trying the circuit…"),
                        [&](const Progress& progress) { attempt = attemptLesson(*lesson_, tried, progress); });
    });
    if (!outcome.isDone) return;
    PlayfieldDocument& world = layOutPlayfield();
    playing_ = attempt;
    world.transport().setSpeed(
        std::max(kSlowestLessonSpeed, static_cast<double>(lesson_->aim.ticks) / kSecondsPerAttempt));
    world.transport().run();
}

void LessonStage::startOver() {
    circuit().edit(tr("Start Over"), CircuitDocument(startingCircuit(*lesson_)).circuit());
    layOutPlayfield();
}

CircuitDocument& LessonStage::circuit() {
    if (board_ == nullptr) {
        PaneArea& panes = window_.panes();
        const Editor* field =
            panes.paneOf(field_) != nullptr ? field_.get() : qobject_cast<PlayfieldEditor*>(panes.front());
        const auto document = std::make_shared<LessonCircuit>(*lesson_);
        board_ = field != nullptr ? &openBeside(*field, document) : &openEditor(window_, document);
    }
    return static_cast<CircuitDocument&>(*board_->document());
}

PlayfieldDocument& LessonStage::layOutPlayfield() {
    playing_.reset();
    circuitInField_ = circuit().circuit();
    const auto world = std::make_shared<PlayfieldDocument>(lessonPlayfield(*lesson_, circuitInField_));
    const QPointer<Editor> old = field_;
    MainWindow& window = windowOf(old != nullptr ? *old : *board_);
    field_ = old != nullptr ? &openEditor(window, world, {window.panes().paneOf(old)}) : &openBeside(*board_, world);
    if (old != nullptr) {
        old->document()->disconnect(this);
        if (!old->document()->isModified()) window.workbench().closeEditor(*old);  // what the user drew on stays
    }
    windowOf(*board_).panes().bringToFront(board_);
    connect(world.get(), &PlayfieldDocument::frameChanged, this, [this, shown = world.get()] { follow(*shown); });
    connect(&world->transport(), &Transport::aboutToRun, this, [this, shown = world.get()] {
        if (playing_ && board_ != nullptr && circuit().circuit() == circuitInField_) return;
        // Later, since it may close the editor whose button this is.
        const auto later = [this, shown = QPointer(shown), isFromStart = shown->playfield().tick == 0] {
            if (field_ != nullptr && field_->document().get() == shown) catchUp(*shown, isFromStart);
        };
        QMetaObject::invokeMethod(this, later, Qt::QueuedConnection);
    });
    follow(*world);
    Q_EMIT laidOut();
    return *world;
}

void LessonStage::catchUp(PlayfieldDocument& world, bool isFromStart) {
    if (board_ == nullptr || world.isModified()) return;
    const bool isStale = circuit().circuit() != circuitInField_;
    if (world.transport().isRunning() && (isStale || isFromStart))
        tryCircuit();
    else if (isStale)
        layOutPlayfield().transport().step();
}

void LessonStage::follow(PlayfieldDocument& world) {
    const Playfield& playfield = world.playfield();
    if (board_ != nullptr) {
        if (const Robug* pupil = playfield.findRobug(kPupil))
            circuit().setLiveSignals(playfield.designs[pupil->design].design, Senses(playfield, *pupil).trace().values,
                                     {playfield.tick, pupil->memory});
        else
            circuit().clearLiveSignals();
    }
    if (!playing_ || playfield.tick < playing_->ticks) return;
    const Attempt attempt = *playing_;
    playing_.reset();
    world.transport().pause();
    Q_EMIT decided(attempt);
}

}  // namespace robugs

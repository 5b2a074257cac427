#include "app/desktop/challenges/challenge_stage.h"

#include <utility>

#include "app/desktop/challenges/attempt_sketch.h"
#include "app/desktop/challenges/challenge_circuit.h"
#include "app/desktop/live/live_circuit.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "core/world/senses.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/transport.h"
#include "ui/background_job.h"
#include "ui/start_job.h"

namespace robugs {
namespace {

constexpr double kSlowestAttemptSpeed = 8;
constexpr double kSecondsPerAttempt = 5;

}  // namespace

ChallengeStage::ChallengeStage(MainWindow& window, QObject* parent) : QObject(parent), window_(window) {
    connect(&grading_, &QFutureWatcherBase::finished, this, [this] {
        if (!grading_.isCanceled() && grading_.future().resultCount() > 0)
            accept(grading_.result(), circuitBeingGraded_);
    });
}

ChallengeStage::~ChallengeStage() {
    grading_.cancel();
}

bool ChallengeStage::open(const Level& level) {
    const WorkOutcome outcome = window_.filing().attempt(
        tr("This challenge cannot be played."), [&] { grader_ = std::make_shared<const Grader>(*level.playfield); });
    if (!outcome.isDone) return false;
    case_ = 0;
    if (std::exchange(level_, level).playfield != level.playfield) {
        const QPointer<Editor> old = std::exchange(board_, nullptr);
        if (old != nullptr) old->document()->disconnect(this);
        circuit();
        if (old != nullptr) window_.workbench().closeEditor(*old);
    }
    layOutCase();
    gradeInBackground();
    return true;
}

void ChallengeStage::tryCircuit(std::optional<std::size_t> number) {
    const Circuit tried = circuit().circuit();
    board_->cancelGesture();
    grading_.cancel();
    Grade grade;
    Attempt attempt;
    std::size_t chosen = number.value_or(case_);
    const WorkOutcome outcome = window_.filing().attempt(tr("The circuit cannot be tried."), [&] {
        runInBackground(&window_, tr("Trying the circuit…"), [&](const Progress& progress) {
            const DesignPtr design = makeDesign(tried);
            grade = grader_->grade(design, pollOf(progress));
            if (!grade.refusal.empty()) return;
            if (!number && !grade.hasPassed && grade.cases[chosen].hasPassed)
                chosen = std::ranges::find(grade.cases, false, &CaseMark::hasPassed) - grade.cases.begin();
            attempt = attemptOf(grader_->trialOf(chosen, grade.cases[chosen].tellingRun, design), pollOf(progress));
        });
    });
    if (!outcome.isDone) return;
    case_ = chosen;
    PlayfieldDocument* world = layOutCase(grade.refusal.empty() ? grade.cases[chosen].tellingRun : 0, attempt);
    accept(grade, tried);
    if (!grade.refusal.empty()) return;
    if (world == nullptr || attempt.ticks == 0) {
        Q_EMIT decided(attempt);
        return;
    }
    world->transport().setSpeed(
        std::max(kSlowestAttemptSpeed, static_cast<double>(attempt.ticks) / kSecondsPerAttempt));
    playing_ = std::move(attempt);
    world->transport().run();
}

void ChallengeStage::exportReplay() {
    Playfield replay = *level_.playfield;
    const DesignIndex tried = findDesign(replay.designs, level_.challenge().design).value();
    substituteDesign(replay, tried, makeDesign(circuit().circuit()));
    if (window_.filing().exportReplay(replay)) window_.showHint(tr("The replay was exported."));
}

void ChallengeStage::replaceCircuit(const QString& label, Circuit other) {
    circuit().edit(label, CircuitDocument(std::move(other)).circuit());
    layOutCase();
}

bool ChallengeStage::holds(const Editor& editor) const {
    const auto isShownBy = [&](const Editor* own) { return own != nullptr && own->document() == editor.document(); };
    return isShownBy(board_) || isShownBy(field_);
}

PlayfieldDocument* ChallengeStage::world() const {
    return field_ != nullptr ? qobject_cast<PlayfieldDocument*>(field_->document().get()) : nullptr;
}

bool ChallengeStage::revealBoardOf(const Editor& field, RobugId robug) {
    auto& world = dynamic_cast<PlayfieldDocument&>(*field.document());
    const Robug* found = world.index().findRobug(robug);
    if (found == nullptr || world.playfield().designs[found->design].key != level_.challenge().design) return false;
    followed_ = robug;
    circuit();
    reveal(*board_);
    follow(world);
    return true;
}

CircuitDocument& ChallengeStage::circuit() {
    if (board_ == nullptr) {
        PaneArea& panes = window_.panes();
        const Editor* field =
            panes.paneOf(field_) != nullptr ? field_.get() : qobject_cast<PlayfieldEditor*>(panes.front());
        const auto document = std::make_shared<ChallengeCircuit>(level_);
        board_ = field != nullptr ? &openBeside(*field, document) : &openEditor(window_, document);
        connect(document.get(), &CircuitDocument::circuitChanged, this, &ChallengeStage::followEdit);
    }
    return static_cast<CircuitDocument&>(*board_->document());
}

void ChallengeStage::followEdit() {
    gradeInBackground();
    playing_.reset();
    if (field_ == nullptr) return;
    // The path and the rings were another circuit's.
    auto& world = dynamic_cast<PlayfieldDocument&>(*field_->document());
    world.overlays().setMarkup(sketchOf({}, shownTrial().playfield.challenge->pattern, world));
    light(world);
}

void ChallengeStage::light(const PlayfieldDocument& world) {
    if (board_ == nullptr) return;
    const Robug* robug = world.index().findRobug(followed_);
    if (robug == nullptr || circuit().circuit() == circuitInField_) {
        lightAsRobug(circuit(), world, followed_);
        return;
    }
    const DesignPtr edited = makeDesign(circuit().circuit());
    Playfield asIf = world.playfield();
    substituteDesign(asIf, robug->design, edited);
    circuit().setLiveSignals(edited, sampleWires(asIf, followed_).values,
                             {asIf.tick, asIf.findRobug(followed_)->memory});
}

void ChallengeStage::gradeInBackground() {
    if (board_ == nullptr) return;
    grading_.cancel();
    circuitBeingGraded_ = circuit().circuit();
    const auto job = [grader = grader_, marked = circuit().sharedCircuit()](QPromise<Grade>& promise) {
        outcomeOf([&] {
            promise.addResult(grader->grade(makeDesign(*marked), [&] {
                if (promise.isCanceled()) throw Cancelled();
            }));
        });
    };
    grading_.setFuture(startJob<Grade>(*QThreadPool::globalInstance(), job));
}

void ChallengeStage::accept(const Grade& grade, const Circuit& marked) {
    if (grade.hasPassed) rememberPass(level_, marked, grade.scores);
    Q_EMIT graded(grade);
}

PlayfieldDocument* ChallengeStage::layOutCase(int run, const Attempt& attempt) {
    playing_.reset();
    circuitInField_ = circuit().circuit();
    Trial trial = grader_->trialOf(case_, run, makeDesign(circuitInField_));
    const QPointer<Editor> old = std::exchange(field_, nullptr);
    std::shared_ptr<PlayfieldDocument> world;
    if (trial.aim.goal != Goal::Table) {
        const Marks pattern = std::exchange(trial.playfield.challenge, nullptr)->pattern;
        followed_ = std::ranges::find(trial.playfield.robugs, trial.design, &Robug::design)->id;
        world = std::make_shared<PlayfieldDocument>(std::move(trial.playfield));
        world->overlays().setMarkup(sketchOf(attempt, pattern, *world));
        MainWindow& window = windowOf(old != nullptr ? *old : *board_);
        field_ =
            old != nullptr ? &openEditor(window, world, {window.panes().paneOf(old)}) : &openBeside(*board_, world);
        static_cast<PlayfieldEditor&>(*field_).arrangeForChallenge();
    }
    if (old != nullptr) {
        old->document()->disconnect(this);
        if (!old->document()->isModified()) window_.workbench().closeEditor(*old);  // what the user drew on stays
    }
    PaneArea& panes = windowOf(*board_).panes();
    // On the bench, a playfield at its side would seem to be part of the level.
    for (const Editor* other : panes.editors())
        if (!world && !other->document()->isRobug() && panes.paneOf(other) != panes.paneOf(board_) &&
            panes.panes().size() == 2)
            panes.moveEditor(board_, {panes.paneOf(other)});
    panes.bringToFront(board_);
    Q_EMIT laidOut();
    if (!world) return nullptr;
    connect(world.get(), &PlayfieldDocument::frameChanged, this, [this, shown = world.get()] { follow(*shown); });
    connect(&world->transport(), &Transport::aboutToRun, this, [this, shown = world.get()] {
        if (playing_ && board_ != nullptr && circuit().circuit() == circuitInField_) return;
        // Later, since it may close the editor whose button this is.
        const auto later = [this, shown = QPointer(shown),
                            isFromStart = shown->playfield().tick == level_.playfield->tick] {
            if (field_ != nullptr && field_->document().get() == shown) catchUp(*shown, isFromStart);
        };
        QMetaObject::invokeMethod(this, later, Qt::QueuedConnection);
    });
    follow(*world);
    return world.get();
}

void ChallengeStage::catchUp(PlayfieldDocument& world, bool isFromStart) {
    if (board_ == nullptr || world.isModified()) return;
    const bool isStale = circuit().circuit() != circuitInField_;
    if (world.transport().isRunning() && (isStale || isFromStart))
        tryCircuit(case_);
    else if (isStale)
        layOutCase()->transport().step();
}

void ChallengeStage::follow(PlayfieldDocument& world) {
    light(world);
    const std::uint64_t tick = world.playfield().tick;
    if (!playing_ || tick < level_.playfield->tick + playing_->ticks) return;
    const Attempt attempt = std::move(*playing_);
    playing_.reset();
    world.transport().seek(level_.playfield->tick + attempt.ticks);
    Q_EMIT decided(attempt);
}

}  // namespace robugs

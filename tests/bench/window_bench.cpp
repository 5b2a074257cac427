// Real editors on Qt's offscreen platform, timed from an event to the painted answer.

#include <benchmark/benchmark.h>

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QTimer>
#include <algorithm>
#include <chrono>

#include "circuits/circuit_editor.h"
#include "core/history/pacer.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/robugs/robug_hand.h"
#include "playfields/transport.h"
#include "tests/bench/workloads.h"
#include "ui/theme.h"

namespace robugs {
namespace {

using WindowClock = std::chrono::steady_clock;
constexpr QSize kBenchScreen(1920, 1080);
constexpr QPoint kBenchMiddle(960, 480);

/// Keeps Qt going for as long as it lives.
class BenchApplication {
public:
    BenchApplication() { applyTheme(Theme::Dark); }

private:
    int count_ = 3;
    std::array<std::string, 3> words_{"robugs-bench", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    QApplication application_{count_, arguments_.data()};
};

class PaintWatch : public QObject {
public:
    explicit PaintWatch(QWidget* widget) { widget->installEventFilter(this); }

    /// Does something, and runs the event loop until the widget has been painted after it.
    void awaitPaint(const std::function<void()>& act) {
        act();
        isPainted_ = false;
        while (!isPainted_) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        isPainted_ |= event->type() == QEvent::Paint;
        return false;
    }

private:
    bool isPainted_ = false;
};

void sendBenchMouse(QWidget* widget, QEvent::Type type, QPoint at, Qt::MouseButton button) {
    QMouseEvent event(type, at, widget->mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, Qt::NoModifier);
    QApplication::sendEvent(widget, &event);
}

void sendBenchDrag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button) {
    sendBenchMouse(widget, QEvent::MouseButtonPress, from, button);
    sendBenchMouse(widget, QEvent::MouseMove, to, button);
    sendBenchMouse(widget, QEvent::MouseButtonRelease, to, button);
}

void sendBenchWheel(QWidget* widget, int notches) {
    QWheelEvent event(kBenchMiddle, widget->mapToGlobal(kBenchMiddle), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(widget, &event);
}

/// Times inputs that come at set moments, so that waiting for whatever else the window is doing counts too.
void timeAnswers(benchmark::State& state, QWidget* widget, const std::function<void(int turn)>& input) {
    constexpr std::chrono::milliseconds kPause(50);
    PaintWatch watch(widget);
    double worst = 0;
    for (int turn = 0; state.KeepRunning(); ++turn) {
        const WindowClock::time_point due = WindowClock::now() + kPause;
        QEventLoop rest;
        QTimer::singleShot(kPause, Qt::PreciseTimer, &rest, &QEventLoop::quit);
        rest.exec();
        watch.awaitPaint([&] { input(turn); });
        const double seconds = std::chrono::duration<double>(WindowClock::now() - due).count();
        state.SetIterationTime(seconds);
        worst = std::max(worst, seconds);
    }
    state.counters["worst_ms"] = worst * 1000;
}

enum class BenchInput : std::uint8_t { Pan, Zoom, Stroke, Click, Box };

void answerCrowd(benchmark::State& state, BenchInput input) {
    const BenchApplication application;
    const auto document = std::make_shared<PlayfieldDocument>(bench::workload(bench::Workload::Crowd));
    PlayfieldEditor editor(document, std::make_shared<RobugHand>());
    editor.resize(kBenchScreen);
    QWidget* canvas = editor.canvas();
    PaintWatch(canvas).awaitPaint([&] { editor.show(); });
    sendBenchWheel(canvas, static_cast<int>(state.range(0)));
    if (input == BenchInput::Stroke) editor.findChild<QAction*>("playfield.brush")->trigger();
    document->transport().setSpeed(kFlatOut);
    document->transport().run();
    while (document->playfield().tick < 5) QApplication::processEvents(QEventLoop::WaitForMoreEvents);

    timeAnswers(state, canvas, [&](int turn) {
        const int way = turn % 2 == 0 ? 1 : -1;
        const QPoint at = kBenchMiddle + QPoint(turn, turn * 7 % 100);
        switch (input) {
        case BenchInput::Pan: sendBenchDrag(canvas, at, at + QPoint(40, 20) * way, Qt::MiddleButton); break;
        case BenchInput::Zoom: sendBenchWheel(canvas, way); break;
        case BenchInput::Stroke: sendBenchDrag(canvas, at, at + QPoint(200, 50), Qt::LeftButton); break;
        case BenchInput::Click: sendBenchDrag(canvas, at, at, Qt::LeftButton); break;
        case BenchInput::Box:
            sendBenchDrag(canvas, at - QPoint(400, 400), at + QPoint(300, 300), Qt::LeftButton);
            break;
        }
    });
}

void answerSettings(benchmark::internal::Benchmark* timed) {
    timed->Iterations(40)->UseManualTime()->Unit(benchmark::kMillisecond);
}

void crowdAnswerSettings(benchmark::internal::Benchmark* timed) {
    timed->ArgName("notches_in")->Arg(0)->Arg(16)->Apply(answerSettings);
}

BENCHMARK_CAPTURE(answerCrowd, pan, BenchInput::Pan)->Apply(crowdAnswerSettings);
BENCHMARK_CAPTURE(answerCrowd, zoom, BenchInput::Zoom)->Apply(crowdAnswerSettings);
BENCHMARK_CAPTURE(answerCrowd, stroke, BenchInput::Stroke)->Apply(crowdAnswerSettings);
BENCHMARK_CAPTURE(answerCrowd, click, BenchInput::Click)->Apply(crowdAnswerSettings);
BENCHMARK_CAPTURE(answerCrowd, box, BenchInput::Box)->Apply(crowdAnswerSettings);

const Circuit& brainCircuit() {
    return bench::workload(bench::Workload::Brain).designs.front().design->circuit();
}

/// With laying out its parts and routing its wires.
void openBrain(benchmark::State& state) {
    const BenchApplication application;
    const Circuit& circuit = brainCircuit();
    while (state.KeepRunning()) {
        CircuitEditor editor(std::make_shared<CircuitDocument>(circuit));
        editor.resize(kBenchScreen);
        PaintWatch(editor.boardWidget()).awaitPaint([&] { editor.show(); });
    }
}

BENCHMARK(openBrain)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

void scrollBrain(benchmark::State& state) {
    const BenchApplication application;
    CircuitEditor editor(std::make_shared<CircuitDocument>(brainCircuit()));
    editor.resize(kBenchScreen);
    QWidget* board = editor.boardWidget();
    PaintWatch(board).awaitPaint([&] { editor.show(); });
    sendBenchWheel(board, static_cast<int>(state.range(0)));
    timeAnswers(state, board, [&](int turn) {
        sendBenchDrag(board, kBenchMiddle, kBenchMiddle + QPoint(40, 20) * (turn % 2 == 0 ? 1 : -1), Qt::MiddleButton);
    });
}

BENCHMARK(scrollBrain)->ArgName("notches_in")->Arg(0)->Arg(6)->Arg(12)->Apply(answerSettings);

}  // namespace
}  // namespace robugs

#pragma once

#include <QFutureWatcher>
#include <QWidget>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/circuit/machines.h"
#include "core/history/wire_tracer.h"

class QScrollArea;

namespace robugs {

class CircuitEditor;
class ElidedText;
class LiveCircuit;
class TimingDiagram;

/// The strip under a live circuit: the wires that the user watches, over the ticks around the playfield's present.
/// They are traced on another thread. Its actions' ids are "live.watch", "live.pauseWhenTrue" and "live.unwatch".
class TimingPanel : public QWidget {
    Q_OBJECT

public:
    TimingPanel(CircuitEditor& editor, LiveCircuit& circuit);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Watched {
        std::string wire;
        std::string caption;
        bool pauses = false;
    };

    void makeActions();
    Watched& watch(const std::string& wire);
    bool pausesAt(const std::string& wire) const;
    std::vector<std::string> wires() const;
    void showRowMenu(std::size_t row, QPoint onScreen);
    void followSelection();
    void followChoice();
    void sendPauseConditions();

    void ask();
    void takeAnswer();
    void showBits(WireTracer::Answer answer);

    CircuitEditor& editor_;
    LiveCircuit& circuit_;
    std::vector<Watched> watched_;
    DesignPtr design_;                      ///< of the circuit, while anything is watched
    std::vector<RunningMachine> machines_;  ///< in that; their rows follow those of the wires
    QAction* watch_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* unwatch_ = nullptr;
    ElidedText* advice_;
    TimingDiagram* diagram_;
    QScrollArea* area_;

    std::shared_ptr<WireTracer> tracer_;  ///< the job in progress shares it, so that closing need not wait
    QFutureWatcher<WireTracer::Answer> job_;
    std::optional<WireTracer::Question> asked_;  ///< while a job is in progress
    bool shouldAskAgain_ = false;
};

}  // namespace robugs

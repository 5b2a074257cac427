#pragma once

#include <QObject>
#include <functional>
#include <optional>

#include "circuits/render/diagram_painter.h"
#include "core/circuit/memory.h"
#include "core/states/compile.h"
#include "core/states/discovery.h"

namespace robugs {

class BoardSession;

/// The state machine that an editor shows: the one that its board is drawn as, or one that was found in its gates.
/// It follows the document only while it is shown.
class StateSession : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Circuit&)>;

    explicit StateSession(BoardSession& board);

    BoardSession& board() const { return board_; }
    /// Finds the states first if it must. If that fails, the board's session says why.
    void show();
    /// Such a one can be looked at and copied, but not changed.
    bool isDiscovered() const { return discovered_.has_value(); }
    const Circuit& machine() const;
    const DiagramShape& shape() const { return shape_; }
    const DiagramLights& lights() const { return lights_; }

    const DiagramPlaces& selection() const { return selection_; }
    void select(DiagramPlaces places);
    /// Those that are on in the selected states, on the outermost board.
    std::vector<std::string> selectedParts() const;

    /// One step that can be undone, after which the gates are made anew. If it cannot be made, says why and is false.
    bool apply(const QString& label, const Change& change);
    /// The same for a change of places alone.
    void rearrange(const QString& label, const std::function<void(std::vector<DrawnState>&, const Poll&)>& change);
    void removeSelection();
    /// Replaces the gates by the states that were found in them, or the states by their gates.
    void editAsStates();
    void editAsGates();

Q_SIGNALS:
    void machineChanged();
    /// Another machine altogether is shown.
    void opened();
    void selectionChanged();
    void lightsChanged();

private:
    void followDocument();
    void followMoment();
    std::optional<int> stateIn(const Memory& memory) const;
    std::optional<DiagramPlace> comingArrow(int state) const;

    BoardSession& board_;
    std::optional<DiscoveredStates> discovered_;
    DiagramShape shape_;
    std::vector<std::string> stateParts_;
    ArrowSignals arrowSignals_;
    DiagramPlaces selection_;
    DiagramLights lights_;
    std::uint64_t litTick_ = 0;
};

}  // namespace robugs

#pragma once

#include <cstdint>

#include "circuits/tools/board_tool.h"

namespace robugs {

/// Draws a new wire or re-plugs one, by a drag or by two clicks.
class WireGesture : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(WireGesture)

public:
    /// What the user took hold of.
    enum class Grip : std::uint8_t {
        Iron,  ///< a pin, with the soldering iron: no wire is ever taken off
        Pin,   ///< a pin: the wire in an input can be pulled to another input, or off
        Wire,  ///< the wire to an input: either end can be plugged in elsewhere
    };

    WireGesture(BoardSession& session, Pin first, Grip grip, const BoardPointer& pointer);

    void press(const BoardPointer& pointer) override;
    void move(const BoardPointer& pointer) override;
    void release(const BoardPointer& pointer) override;
    void paint(BoardPainter& painter) const override;
    QString hint() const override;

private:
    enum class Outcome : std::uint8_t { Nothing, Join, MoveEnd, MoveStart, Unplug };

    void aim(const BoardPointer& pointer);
    Outcome outcome() const;
    bool needsGate() const;
    void change(Circuit& circuit) const;

    Pin first_;
    Grip grip_;
    std::string heldSource_;  // of the wire that is being pulled, if any
    QPointF start_;
    QPointF end_;
    std::optional<Pin> target_;
    bool overNothing_ = false;
    bool moved_ = false;
    bool clicked_ = false;  // the first press was a click, so a second one ends the gesture
    bool previewed_ = false;
};

}  // namespace robugs

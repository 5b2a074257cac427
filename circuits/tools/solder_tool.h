#pragma once

#include "circuits/tools/board_tool.h"

namespace robugs {

/// The soldering iron: it only ever joins pins.
class SolderTool : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(SolderTool)

public:
    using BoardTool::BoardTool;

    void press(const BoardPointer& pointer) override;
    void move(const BoardPointer& pointer) override;
    void leave() override;
    void paint(BoardPainter& painter) const override;
    QString hint() const override;

private:
    std::optional<Pin> pinFor(const BoardPointer& pointer) const;

    std::optional<Point> pinPlace_;
};

}  // namespace robugs

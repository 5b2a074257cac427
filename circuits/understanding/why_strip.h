#pragma once

#include <QLabel>
#include <optional>

#include "core/analysis/why.h"

namespace robugs {

class BoardSession;
class BoardView;
class CircuitDocument;

/// Says why the selected effector acts or not, and lights up what is responsible on the board and on the playfield.
/// It shows only while wires are lit.
class WhyStrip : public QLabel {
    Q_OBJECT

public:
    WhyStrip(CircuitDocument& document, BoardSession& session, BoardView& view, QWidget* parent);
    ~WhyStrip() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow();
    void present(std::optional<Why> why);
    void showCells(std::vector<Point> cells);

    CircuitDocument& document_;
    BoardSession& session_;
    BoardView& view_;
    std::optional<std::string> part_;
    std::vector<Point> cells_;
};

}  // namespace robugs

#pragma once

#include <QPoint>
#include <memory>
#include <string_view>

#include "circuits/circuit_document.h"
#include "circuits/understanding/part_worth.h"
#include "ui/editor.h"

class QBoxLayout;

namespace robugs {

class BoardActions;
class BoardSession;
class BoardView;
class ChipActions;
class PartPalette;
class StateActions;
class StatePage;
class StateSession;
class UnderstandingPanel;

/// The robug window: a board on the left, the palette of parts on the right; or in place of both, its states.
/// Its Place button is the action "circuit.place".
class CircuitEditor : public Editor {
    Q_OBJECT

public:
    explicit CircuitEditor(std::shared_ptr<CircuitDocument> document, QWidget* parent = nullptr);
    ~CircuitEditor() override;

    const std::shared_ptr<CircuitDocument>& circuitDocument() const { return document_; }
    /// Adds a strip above the board and owns it.
    void addBanner(QWidget* banner);
    /// Adds a strip below the board and owns it.
    void addFooter(QWidget* footer);
    /// Adds to the Understand menu and its buttons, with a strip below the board that it owns.
    void addUnderstanding(QAction* action, QWidget* strip);
    /// Tints the board; with none, no longer.
    void showWorths(PartWorths worths);
    /// As one step that can be undone. False if that failed or was cancelled.
    bool simplify();
    /// "chip/part" inside a chip. Empty unless just one is selected.
    std::string selectedPart() const;
    /// The selected wire, or the outputs of the selected parts or states, spelled as a wire's source. See
    /// `commandsChanged`.
    std::vector<std::string> selectedWires() const;
    /// The parts must be on the board.
    void selectParts(const std::vector<std::string>& names);

    /// Puts a circuit in the user's hand, to be put down on the board as a chip.
    void pickUpChip(Circuit chip);
    /// Puts one down at once, at a point of the screen that is on the board.
    void dropChip(Circuit chip, QPoint global);

    /// The widgets that take the mouse, and where things are in them.
    QWidget* paletteWidget() const;
    QPoint palettePosition(PartKind kind) const;
    QWidget* boardWidget() const;
    /// Where to click so that a held part is put down with this `at`.
    QPoint placePosition(Point at) const;
    QPoint partPosition(std::string_view part) const;
    QPoint inputPosition(std::string_view part, int pin = 0) const;
    QPoint outputPosition(std::string_view part, int pin = 0) const;

    std::shared_ptr<Document> document() const override { return document_; }
    std::unique_ptr<Editor> duplicate() const override;
    QList<QMenu*> menus() const override;
    View view() const override;
    void setView(const View& view) override;
    bool can(Command command) const override;
    void perform(Command command) override;
    void cancelGesture() override;

Q_SIGNALS:
    /// The user wants a copy of the robug to drop on a playfield.
    void placeRequested(const robugs::Circuit& circuit);
    /// In place of simplifying a circuit whose edits would change a run.
    void simplifiedCopyRequested();
    /// The user wants to choose a file for pickUpChip.
    void chipFileRequested();
    void saveChipRequested(const robugs::Circuit& chip);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// In a narrow editor, if the circuit needs the room. Never in the course of editing, when nothing should move.
    void foldPaletteIfCramped();

    std::shared_ptr<CircuitDocument> document_;
    std::unique_ptr<BoardSession> session_;
    std::unique_ptr<StateSession> states_;
    BoardView* view_;
    StatePage* statePage_;
    StateActions* stateActions_;
    PartPalette* palette_;
    BoardActions* actions_;
    ChipActions* chipActions_;
    UnderstandingPanel* understanding_;
    QBoxLayout* layout_;
};

}  // namespace robugs

#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/circuit/circuit.h"
#include "core/rules/robug.h"
#include "ui/actions.h"
#include "ui/editor.h"

class QDialog;

namespace robugs {

class CompanionWindow;
class PlayfieldDocument;
class RobugHand;

/// One view of a playfield, with its tools above, and below it the run bar.
/// Its actions' ids start with "playfield.": run (which also pauses), step, reset, duplicate, circuitry, options...
class PlayfieldEditor : public Editor {
    Q_OBJECT

public:
    PlayfieldEditor(std::shared_ptr<PlayfieldDocument> document, std::shared_ptr<RobugHand> hand,
                    QWidget* parent = nullptr);
    ~PlayfieldEditor() override;

    const std::shared_ptr<PlayfieldDocument>& playfieldDocument() const;
    /// The widget that shows the cells and takes the mouse, and where in it the middle of a cell is.
    QWidget* canvas() const;
    QPoint cellPosition(Point cell) const;
    /// The other way round. It may be off the map.
    Point cellAt(QPoint position) const;
    /// The selected robugs, in order of id.
    const std::vector<RobugId>& selection() const;
    /// Selects a robug of the present frame, and tracks it.
    void follow(RobugId robug);
    /// Puts the arena tools away, and gives the field all the room that the leaderboard leaves.
    void arrangeForWatching();
    /// Puts away both.
    void arrangeForChallenge();
    /// Asks how much to record.
    void recordGif();
    /// Adds an action to the tool bar and the Playfield menu.
    void addCommand(const ActionSpec& command, const std::function<void()>& triggered);
    /// Adds a command that shows a window. `make` gets the key of the selected design, each time the window opens anew.
    void addCompanion(const ActionSpec& command,
                      const std::function<std::unique_ptr<CompanionWindow>(const std::string&)>& make);

    std::shared_ptr<Document> document() const override;
    std::unique_ptr<Editor> duplicate() const override;
    QList<QMenu*> menus() const override;
    View view() const override;
    void setView(const View& view) override;
    bool can(Command command) const override;
    void perform(Command command) override;
    /// Also puts back a robug that was picked up, so do not call it merely because another editor comes to the front.
    void cancelGesture() override;
    bool hasLooseWork() const override;
    bool mayClose() override;

Q_SIGNALS:
    /// The user wants to edit the circuit of a robug that is in the document's present frame.
    void circuitryRequested(robugs::RobugId robug);
    /// The user wants to see a circuit that belongs to no robug, with some of its parts marked.
    void circuitCopyRequested(const robugs::Circuit& circuit, const std::vector<std::string>& marked);
    void simplifiedCopyRequested(const robugs::Circuit& circuit);
    /// The user wants two species to compete, given by their Origins. 0 leaves the choice open.
    void competeRequested(std::uint64_t first, std::uint64_t second);
    void duplicateRequested();

private:
    struct Parts;

    QWidget* makeToolBarAndMenus();
    void connectParts();
    void ask(std::unique_ptr<QDialog> question);
    void showOptions();
    void showChassis();
    void removeSelection();
    void paste();

    std::unique_ptr<Parts> parts_;
};

}  // namespace robugs

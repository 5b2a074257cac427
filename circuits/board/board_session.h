#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include "circuits/chips/open_chip.h"
#include "circuits/circuit_document.h"
#include "core/board/board.h"
#include "core/board/edits.h"
#include "core/board/notes.h"

namespace robugs {

class BoardTool;

/// Some parts and notes, or one wire.
struct BoardSelection {
    PartNames parts;
    std::optional<Pin> wire;
    NoteNumbers notes;

    bool empty() const { return parts.empty() && !wire && notes.empty(); }
};

/// What one editor is doing to its document: the selection, the chosen tool and any half-made gesture.
class BoardSession : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Circuit&)>;
    using LongChange = std::function<void(Circuit&, const Poll&)>;

    explicit BoardSession(std::shared_ptr<CircuitDocument> document);

    const CircuitDocument& document() const { return *document_; }
    /// The document's board, or that of the open chip. Edits go to this one.
    const Board& board() const { return chip_ ? chip_->board() : *document_->board(); }
    /// One for each signal of board(), or none if there are no live signals.
    const std::vector<bool>& lit() const { return chip_ ? chip_->lit() : document_->lit(); }
    /// The board as it would be if the gesture ended now.
    const Board& shownBoard() const { return preview_ ? *preview_ : board(); }

    /// Null on the document's own board.
    const OpenChip* chip() const { return chip_.get(); }
    OpenChip::Path chipPath() const { return chip_ ? chip_->path() : OpenChip::Path(); }
    /// The name that a part of board() has in the document's netlist.
    std::string pathOf(std::string_view part) const { return (chip_ ? chip_->prefix() : std::string()).append(part); }
    /// Shows the inside of a chip, or with an empty path the document's own board. The user may cancel its layout.
    void goInto(const OpenChip::Path& path);

    /// Whether the editor shows the board as states, and not as gates. It begins as the board was drawn.
    bool showsStates() const { return showsStates_; }
    void showStates(bool shows);

    const BoardSelection& selection() const { return selection_; }
    void select(BoardSelection selection);

    /// The gesture, or else the chosen tool. Keep the pointer while calling it, because it may end itself.
    std::shared_ptr<BoardTool> tool() const { return gesture_ ? gesture_ : chosenTool_; }
    bool hasGesture() const { return gesture_ != nullptr; }
    void chooseTool(std::shared_ptr<BoardTool> tool);
    void beginGesture(std::shared_ptr<BoardTool> gesture);
    void endGesture();

    /// Ends any gesture and makes one step that can be undone. If `change` throws Error, says why and returns false.
    bool apply(const QString& label, const Change& change);
    /// The same for a change that may take long. It is made and routed by runInBackground, under the caption `doing`,
    /// so it must not touch the session.
    bool applyInBackground(const QString& label, QWidget* window, const QString& doing, const LongChange& change);
    /// For changes of a diagram, which alone may change the gates that are made from one.
    bool applyToStates(const QString& label, const LongChange& change);
    /// Shows a change without making it. False if the circuit is too large to be routed at every move of the mouse.
    bool preview(const Change& change);
    void clearPreview();

    /// Turns what is held, or else the selected parts.
    void rotate();
    void removeSelection();
    /// As connectWire, but the new wire replaces an old one where the document offers no OR gate.
    void plug(Circuit& circuit, const std::string& source, const Pin& input) const;
    void moveSelection(Point shift);

Q_SIGNALS:
    /// The selection, the tool or what is shown.
    void changed();
    /// Another chip is open, or none.
    void levelChanged();
    void modeChanged();
    void refused(const QString& why);

private:
    void followDocument();
    std::unique_ptr<OpenChip> layOutChip(const OpenChip::Path& path) const;
    void showChip(std::unique_ptr<OpenChip> chip);
    std::string openChipKey() const { return chip_ ? chip_->keys().back() : std::string(); }
    bool commitInBackground(const QString& label, QWidget* window, const QString& doing, const LongChange& change);
    bool attempt(const std::function<void()>& work);

    std::shared_ptr<CircuitDocument> document_;
    std::unique_ptr<OpenChip> chip_;
    std::unique_ptr<const Board> preview_;
    BoardSelection selection_;
    std::size_t noteCount_ = 0;  // when the selection was made: with any other, its numbers mean other notes
    bool hadStates_;
    bool showsStates_;
    std::shared_ptr<BoardTool> chosenTool_;
    std::shared_ptr<BoardTool> gesture_;
};

}  // namespace robugs

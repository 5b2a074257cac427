#include "circuits/board/board_session.h"

#include <QApplication>

#include "circuits/tools/pointer_tool.h"
#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/board/chip_edits.h"
#include "core/board/frames.h"
#include "core/circuit/chips.h"
#include "core/states/diagram_edits.h"
#include "ui/background_job.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

/// A document with `shown` in the place of one of its chips, or of all of it if the key is empty. Throws Error.
Circuit documentWith(const Circuit& document, const std::string& chipKey, Circuit shown) {
    Circuit whole;
    if (chipKey.empty()) {
        whole = std::move(shown);
    } else {
        whole = document;
        storeChip(whole, chipKey, std::move(shown));
    }
    dropUnusedChips(whole);
    if (const auto fault = findFault(whole)) throw Error(fault->cause);
    return whole;
}

/// Throws Error if the change would leave a diagram with gates that are not its own.
void changeGates(Circuit& circuit, const BoardSession::Change& change) {
    if (circuit.states.empty()) {
        change(circuit);
        return;
    }
    const auto before = circuit.parts;
    change(circuit);
    if (!circuit.states.empty() && circuit.parts != before)
        throw Error(
            BoardSession::tr("these gates are made from states. Change those, or choose Edit as Gates").toStdString());
}

}  // namespace

BoardSession::BoardSession(std::shared_ptr<CircuitDocument> document)
    : document_(std::move(document)),
      hadStates_(!board().circuit().states.empty()),
      showsStates_(hadStates_),
      chosenTool_(std::make_shared<PointerTool>(*this)) {
    connect(document_.get(), &CircuitDocument::circuitChanged, this, &BoardSession::followDocument);
    connect(document_.get(), &CircuitDocument::refused, this, &BoardSession::refused);
    connect(document_.get(), &CircuitDocument::litChanged, this, [this] {
        if (chip_) chip_->followLiveSignals(*document_);
    });
}

void BoardSession::goInto(const OpenChip::Path& path) {
    const OpenChip::Path before = chipPath();
    endGesture();
    std::unique_ptr<OpenChip> opened;
    if (!attempt([&] { opened = layOutChip(path); })) return;
    select({});
    showChip(std::move(opened));
    const std::size_t depth = chipPath().size();
    // Coming out, the chip that was open is the selection.
    const bool cameOut = depth < before.size() && board().find(before[depth]);
    select(cameOut ? BoardSelection{{before[depth]}} : BoardSelection{});
    Q_EMIT levelChanged();
    hadStates_ = !board().circuit().states.empty();
    showStates(hadStates_);
}

void BoardSession::showStates(bool shows) {
    if (std::exchange(showsStates_, shows) == shows) return;
    endGesture();
    if (shows) select({});
    Q_EMIT modeChanged();
}

void BoardSession::select(BoardSelection selection) {
    selection_ = std::move(selection);
    noteCount_ = board().circuit().notes.size();
    Q_EMIT changed();
}

void BoardSession::chooseTool(std::shared_ptr<BoardTool> tool) {
    chosenTool_ = std::move(tool);
    endGesture();
}

void BoardSession::beginGesture(std::shared_ptr<BoardTool> gesture) {
    gesture_ = std::move(gesture);
    clearPreview();
}

void BoardSession::endGesture() {
    beginGesture(nullptr);
}

bool BoardSession::apply(const QString& label, const Change& change) {
    endGesture();
    return attempt([&] {
        Circuit after = board().circuit();
        changeGates(after, change);
        if (after != board().circuit())
            document_->edit(label, documentWith(document_->circuit(), openChipKey(), std::move(after)));
    });
}

bool BoardSession::applyInBackground(const QString& label, QWidget* window, const QString& doing,
                                     const LongChange& change) {
    return commitInBackground(label, window, doing, [&change](Circuit& circuit, const Poll& poll) {
        changeGates(circuit, [&](Circuit& changed) { change(changed, poll); });
    });
}

bool BoardSession::applyToStates(const QString& label, const LongChange& change) {
    return commitInBackground(label, QApplication::activeWindow(), tr("Making the gates…"), change);
}

bool BoardSession::commitInBackground(const QString& label, QWidget* window, const QString& doing,
                                      const LongChange& change) {
    endGesture();
    return attempt([&] {
        // The job has its own copies, since a running world may change a live circuit meanwhile.
        const std::shared_ptr<const Board> before = document_->board();
        const std::string key = openChipKey();
        Circuit shown = board().circuit();
        std::shared_ptr<const Board> after;
        runInBackground(window, doing, [&](const Progress& progress) {
            const Poll poll = pollOf(progress);
            change(shown, poll);
            poll();
            after = std::make_shared<const Board>(documentWith(before->circuit(), key, std::move(shown)), poll);
            report(progress, 1);
        });
        document_->editBoard(label, std::move(after));
    });
}

bool BoardSession::attempt(const std::function<void()>& work) {
    const WorkOutcome outcome = outcomeOf(work);
    if (outcome.hasFailed()) Q_EMIT refused(outcome.cause);
    return outcome.isDone;
}

bool BoardSession::preview(const Change& change) {
    constexpr std::size_t kMostPartsToPreview = 500;
    constexpr std::size_t kMostWiresToPreview = 120;
    if (board().parts().size() > kMostPartsToPreview || board().wires().size() > kMostWiresToPreview) return false;
    // A change that cannot be made is not shown. Making it says why.
    const WorkOutcome outcome = outcomeOf([&] {
        Circuit after = board().circuit();
        changeGates(after, change);
        preview_ = std::make_unique<const Board>(std::move(after));
    });
    if (outcome.isDone) Q_EMIT changed();
    return outcome.isDone;
}

void BoardSession::clearPreview() {
    preview_.reset();
    Q_EMIT changed();
}

void BoardSession::rotate() {
    if (tool()->rotateHeld()) return;
    apply(tr("Rotate"), [this](Circuit& circuit) { rotateParts(circuit, selection_.parts, 1); });
}

void BoardSession::plug(Circuit& circuit, const std::string& source, const Pin& input) const {
    if (!document().offers(PartKind::Or)) disconnectWire(circuit, input);
    connectWire(circuit, source, input);
}

void BoardSession::removeSelection() {
    apply(selection_.wire ? tr("Delete Wire") : tr("Delete"), [this](Circuit& circuit) {
        if (selection_.wire) disconnectWire(circuit, *selection_.wire);
        removeParts(circuit, selection_.parts);
        removeNotes(circuit, selection_.notes);
    });
}

void BoardSession::moveSelection(Point shift) {
    apply(tr("Move"), [&](Circuit& circuit) { moveWithContents(circuit, selection_.parts, selection_.notes, shift); });
}

std::unique_ptr<OpenChip> BoardSession::layOutChip(const OpenChip::Path& path) const {
    if (path.empty()) return nullptr;
    const std::shared_ptr<const Board> whole = document_->board();
    auto opened = computeInBackground(
        QApplication::activeWindow(), tr("Opening the chip…"),
        [&](const Progress& progress) { return OpenChip::along(whole->circuit(), path, pollOf(progress)); });
    // A running world may have changed a live circuit meanwhile.
    return whole == document_->board() ? std::move(opened) : OpenChip::along(document_->circuit(), path);
}

void BoardSession::showChip(std::unique_ptr<OpenChip> chip) {
    chip_ = std::move(chip);
    if (chip_) chip_->followLiveSignals(*document_);
}

void BoardSession::followDocument() {
    const OpenChip::Path path = chipPath();
    showChip(OpenChip::along(document_->circuit(), path));
    const bool isElsewhere = chipPath() != path;
    if (isElsewhere) selection_ = {};
    const Circuit& circuit = board().circuit();
    std::erase_if(selection_.parts, [&circuit](const std::string& name) { return !circuit.parts.contains(name); });
    if (circuit.notes.size() != noteCount_) selection_.notes.clear();
    const std::optional<Pin>& wire = selection_.wire;
    if (wire && (!circuit.parts.contains(wire->part) || sourceOf(circuit, *wire).empty())) selection_.wire.reset();
    endGesture();
    if (isElsewhere) Q_EMIT levelChanged();
    // States that were found in gates are out of date now, but a blank sheet for drawing them is not.
    const bool hasStates = !circuit.states.empty();
    if (std::exchange(hadStates_, hasStates) != hasStates || isElsewhere || !hasStates)
        showStates(hasStates || (showsStates_ && !isElsewhere && isBlankForStates(circuit)));
}

}  // namespace robugs

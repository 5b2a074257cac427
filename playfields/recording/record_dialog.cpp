#include "playfields/recording/record_dialog.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <algorithm>

#include "core/history/recording.h"
#include "playfields/playfield_document.h"
#include "playfields/recording/recorded_run.h"
#include "playfields/view/field_colours.h"
#include "ui/background_job.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/export.h"
#include "ui/text.h"
#include "ui/work_outcome.h"

namespace robugs {

namespace {

// Nothing is left to see after a verdict, so a decided game is recorded from its latest start: after the last edit.
PlayfieldPtr startOfRecording(const Frame& frame) {
    const RecordingPtr& recording = frame.timeline.recording;
    if (!frame.playfield->arena.verdict || !recording) return frame.playfield;
    const std::uint64_t revision = recording->revisionAt(frame.playfield->tick);
    const auto first = std::ranges::find(recording->checkpoints, revision, &Moment::revision);
    return first != recording->checkpoints.end() && first->playfield->tick < frame.playfield->tick ? first->playfield
                                                                                                   : frame.playfield;
}

}  // namespace

RecordDialog::RecordDialog(PlayfieldDocument& document, const FieldColours& colours, QWidget* parent)
    : QDialog(parent),
      document_(document),
      colours_(colours),
      frames_(makeSpinBox("frames", tr("How long the animation is. It shows about twelve frames a second."), 2, 1000,
                          RecordingPlan().frames)),
      ticksPerFrame_(makeSpinBox("ticks", tr("More than one speeds it up, as for evolution."), 1, 10'000, 1)),
      longestSide_(makeSpinBox("size", tr("The most pixels across or down."), 64, 1600, RecordingPlan().longestSide)),
      note_(makeFaintLabel(startOfRecording(document.frame()) == document.frame().playfield
                               ? tr("Records from this tick on. The playfield itself stays as it is.")
                               : tr("Records the game that has ended, from tick %1 on.")
                                     .arg(groupedNumber(startOfRecording(document.frame())->tick)))) {
    setWindowTitle(tr("Record GIF"));
    longestSide_->setSuffix(tr(" pixels"));
    auto* form = new QFormLayout(this);
    form->addRow(note_);
    form->addRow(tr("&Frames:"), frames_);
    form->addRow(tr("&Ticks to a frame:"), ticksPerFrame_);
    form->addRow(tr("Longest &side:"), longestSide_);
    form->addRow(makeVerbAndCancel(this, tr("Record")));
}

void RecordDialog::accept() {
    const RecordingPlan plan{frames_->value(),  ticksPerFrame_->value(), longestSide_->value(),
                             Scenery::themed(), colours_.scheme(),       colours_.showsTrails()};
    const PlayfieldPtr start = startOfRecording(document_.frame());
    std::string gif;
    const WorkOutcome outcome = outcomeOf([&] {
        runInBackground(this, tr("Recording…"),
                        [&](const Progress& progress) { gif = recordedRun(*start, plan, progress); });
    });
    if (outcome.hasFailed()) note_->setText(tr("Nothing was recorded: %1").arg(outcome.cause));
    if (!outcome.isDone) return;
    QWidget& editor = *parentWidget();
    const Export offer{windowTitle(), "run", {{tr("Animated GIF"), "gif", [bytes = std::move(gif)] { return bytes; }}}};
    QDialog::accept();
    requestExport(editor, offer);
}

}  // namespace robugs

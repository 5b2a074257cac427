#include "playfields/recording/record_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "playfields/dialogs/field_dialog_parts.h"
#include "playfields/field_colours.h"
#include "playfields/panels/panel_parts.h"
#include "playfields/playfield_document.h"
#include "playfields/recording/recorded_run.h"
#include "ui/background_job.h"
#include "ui/export.h"

namespace robugs {
namespace {

QSpinBox* makeRecordingBox(const QString& name, const QString& tip, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

}  // namespace

RecordDialog::RecordDialog(PlayfieldDocument& document, const FieldColours& colours, QWidget* parent)
    : QDialog(parent),
      document_(document),
      colours_(colours),
      frames_(makeRecordingBox("frames", tr("How long the animation is. It shows about twelve frames a second."), 2,
                               1000, RecordingPlan().frames)),
      ticksPerFrame_(makeRecordingBox("ticks", tr("More than one speeds it up, as for evolution."), 1, 10'000, 1)),
      longestSide_(
          makeRecordingBox("size", tr("The most pixels across or down."), 64, 1600, RecordingPlan().longestSide)) {
    setWindowTitle(tr("Record GIF"));
    auto* form = new QFormLayout(this);
    form->addRow(makeFaintLabel(tr("Records from this tick on. The playfield itself stays as it is.")));
    form->addRow(tr("&Frames:"), frames_);
    form->addRow(tr("&Ticks to a frame:"), ticksPerFrame_);
    form->addRow(tr("&Size:"), longestSide_);
    form->addRow(makeVerbAndCancel(this, tr("Record")));
}

void RecordDialog::accept() {
    const RecordingPlan plan{frames_->value(), ticksPerFrame_->value(), longestSide_->value(), Scenery::themed(),
                             colours_.scheme()};
    const auto start = document_.frame().playfield;
    std::string gif;
    try {
        runInBackground(this, tr("Recording…"),
                        [&](const Progress& progress) { gif = recordedRun(*start, plan, progress); });
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& error) {
        static_cast<QFormLayout*>(layout())->insertRow(1, makeFaintLabel(QString::fromUtf8(error.what())));
        return;
    }
    QWidget& editor = *parentWidget();
    const Export offer{windowTitle(), "run", {{tr("Animated GIF"), "gif", [bytes = std::move(gif)] { return bytes; }}}};
    QDialog::accept();
    requestExport(editor, offer);
}

}  // namespace robugs

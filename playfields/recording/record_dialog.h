#pragma once

#include <QDialog>

class QLabel;
class QSpinBox;

namespace robugs {

class FieldColours;
class PlayfieldDocument;

/// Asks how much of a run to record. When it is accepted, it makes the GIF and offers it for export.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    /// `parent` is the editor.
    RecordDialog(PlayfieldDocument& document, const FieldColours& colours, QWidget* parent);

    void accept() override;

private:
    PlayfieldDocument& document_;
    const FieldColours& colours_;
    QSpinBox* frames_;
    QSpinBox* ticksPerFrame_;
    QSpinBox* longestSide_;
    QLabel* note_;
};

}  // namespace robugs

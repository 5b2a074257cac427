#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "app/desktop/files/picture_import.h"

class QLabel;
class QSpinBox;

namespace robugs {

/// Asks how many cells a picture should become, and shows the result.
class PictureDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    PictureDialog(ImportedPicture picture, QWidget* parent);

    QSize mapSize() const;

private:
    void showPreview();

    ImportedPicture picture_;
    QLabel* preview_;
    QSpinBox* side_;
    QLabel* result_;
};

}  // namespace robugs

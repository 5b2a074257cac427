#pragma once

#include <QDialog>

namespace robugs {

/// A window that works on a playfield from outside its editor, and ends with that editor.
class CompanionWindow : public QDialog {
public:
    using QDialog::QDialog;

    /// As for an Editor.
    virtual bool hasLooseWork() const = 0;
    virtual bool mayClose() = 0;
};

}  // namespace robugs

#pragma once

#include <QDialog>
#include <functional>
#include <vector>

#include "core/history/frame.h"

namespace robugs {

class OptionGroups;
class PlayfieldDocument;
struct OptionInfo;

/// A playfield's options, a page to each group of the table of options, and its name, about text and seed.
/// A change takes effect at once, even in mid-run, and can be undone. Each control's object name is its key in files.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    OptionsDialog(PlayfieldDocument& document, QWidget* parent);

private:
    void addGroup(OptionGroups& groups, std::string_view group);
    QWidget* makeControl(const OptionInfo& option);
    QWidget* makeListControl(const OptionInfo& option, const std::function<void(const QWidget*, int)>& set);
    QWidget* makeDescriptionPage();
    /// Consecutive changes of one control are one undo step.
    void change(const QWidget* control, Edit edit);
    void showPlayfield();

    PlayfieldDocument& document_;
    /// Each brings one control into line with a playfield.
    std::vector<std::function<void(const Playfield&)>> updaters_;
    bool isUpdating_ = false;
    const QWidget* lastChanged_ = nullptr;
    Gesture gesture_ = kNoGesture;
};

}  // namespace robugs

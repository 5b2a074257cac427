#pragma once

#include <QDialog>
#include <functional>
#include <string>
#include <vector>

#include "core/history/frame.h"

class QLabel;
class QLayout;
class QListWidget;
class QListWidgetItem;
class QStackedWidget;

namespace robugs {

class PlayfieldDocument;

/// A playfield's chassis, their numbers, and the designs that have each. A change takes effect at once, even in
/// mid-run, and can be undone. Each number's object name is its key in files.
class ChassisDialog : public QDialog {
    Q_OBJECT

public:
    ChassisDialog(PlayfieldDocument& document, QWidget* parent);

    /// Some other is shown if there is none under that key.
    void showChassis(const std::string& key);

private:
    QLayout* makeListColumn();
    QWidget* makeEmptyPage();
    QWidget* makeChassisPage();
    QLayout* makeNameRow();
    QLayout* makeNumbers();
    void add(const std::vector<Chassis>& added);
    void rename(const std::string& key);
    /// Consecutive changes of one control are one undo step.
    void change(const QWidget* control, std::function<void(Chassis&)> edit);
    void giveToDesign(const QListWidgetItem* item);
    void showDesigns();
    void refresh();

    PlayfieldDocument& document_;
    QListWidget* list_;
    QListWidget* designs_;
    QStackedWidget* pages_;
    QLabel* note_;
    std::vector<QWidget*> needChassis_;
    /// Each brings one control into line with a chassis.
    std::vector<std::function<void(const Chassis&)>> updaters_;
    std::string shownKey_;
    bool isUpdating_ = false;
    const QWidget* lastChanged_ = nullptr;
    Gesture gesture_ = kNoGesture;
};

}  // namespace robugs

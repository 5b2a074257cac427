#pragma once

#include <QList>
#include <QObject>

#include "playfields/field_context.h"

class QAction;
class QActionGroup;
class QMenu;

namespace robugs {

class FieldCamera;

/// What can be done to the selected robugs. Type, Chassis and Turn apply to the robug in the hand instead, when there
/// is one.
class RobugActions : public QObject {
    Q_OBJECT

public:
    /// The actions and the menu belong to `owner`.
    RobugActions(FieldContext context, FieldCamera& camera, QWidget* owner);

    static QString nameOf(RobugType type);

    /// Every action, for the menu bar and the right button.
    QMenu* menu() const { return menu_; }
    /// Circuitry, Line of Descent, Type, Chassis, Track, Scatter and Kill. The second is visible only where there are
    /// mutants, and Chassis only if the playfield has any.
    QList<QAction*> chiefActions() const { return {circuitry_, descent_, type_, chassis_, track_, scatter_, kill_}; }

    void killSelection(const QString& label);

Q_SIGNALS:
    void circuitryRequested(robugs::RobugId robug);
    void descentRequested();
    void scatterRequested();
    void chassisRequested();

private:
    void makeTypeMenu(QWidget* owner);
    void makeChassisMenu(QWidget* owner);
    void fillChassisMenu(QMenu& menu);
    void setChassisOfChosen(const std::string& key);
    void setTypeOfChosen(RobugType type);
    void setProtectionOfChosen(bool isProtected);
    void turnChosen();
    void selectSpecies();
    /// The eldest of the selected robugs that is in the present frame, or 0.
    RobugId livingRobug();
    void refresh();

    FieldContext context_;
    FieldCamera& camera_;
    QMenu* menu_;
    QActionGroup* types_;
    QAction* protected_ = nullptr;
    QAction* type_ = nullptr;
    QAction* chassis_ = nullptr;
    QAction* circuitry_ = nullptr;
    QAction* descent_ = nullptr;
    QAction* track_ = nullptr;
    QAction* trackOff_ = nullptr;
    QAction* pickUp_ = nullptr;
    QAction* turn_ = nullptr;
    QAction* selectSpecies_ = nullptr;
    QAction* scatter_ = nullptr;
    QAction* kill_ = nullptr;
};

}  // namespace robugs

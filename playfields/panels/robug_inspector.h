#pragma once

#include <QStackedWidget>
#include <tuple>

#include "playfields/field_context.h"
#include "playfields/render/colours.h"

class QLabel;

namespace robugs {

class ElidedText;
class RobugActions;

/// The strip under a playfield. It describes the robug in the hand, else the selection, with the actions for it, else
/// the playfield. Its height never changes. Its texts' object names are "robugTitle", "robugDetails" and "about".
class RobugInspector : public QStackedWidget {
    Q_OBJECT

public:
    RobugInspector(FieldContext context, const RobugActions& actions);

private:
    using Pictured = std::tuple<RobugLook, Heading, qreal>;

    void refresh();
    void showAbout();
    void showRobug(const Robug& robug, const Design& design, const Chassis* chassis, const QString& title,
                   const QStringList& details);

    FieldContext context_;
    ElidedText* about_;
    QLabel* picture_;
    ElidedText* title_;
    ElidedText* details_;
    QWidget* robugPage_;
    Pictured pictured_;
};

}  // namespace robugs

#pragma once

#include <QList>

#include "playfields/tools/drawing_tools.h"
#include "playfields/tools/region_tool.h"
#include "playfields/tools/robug_drop_tool.h"
#include "playfields/tools/robug_select_tool.h"

class QAction;
class QActionGroup;

namespace robugs {

/// One editor's tools, and the actions that choose among them.
class FieldToolbox : public QObject {
    Q_OBJECT

public:
    /// The actions belong to `owner`.
    FieldToolbox(FieldContext context, QWidget* owner);

    /// The chosen tool, or while the hand is full the one that drops robugs.
    FieldTool& current();
    void chooseSelectTool();
    /// It has a region only while it is the chosen tool.
    RegionTool& regionTool() { return region_; }
    bool isRegionToolChosen() const { return chosen_ == &region_; }

    QList<QAction*> toolActions() const;
    QList<QAction*> materialActions() const;
    /// Its menu has the sizes of the brush.
    QAction* widthAction() const { return width_; }
    QAction* replicateAction() const { return replicate_; }

Q_SIGNALS:
    void currentChanged();
    void menuRequested(QPoint onScreen);
    void declined(const QString& why);

private:
    void makeWidthMenu(QWidget* owner);
    void choose(FieldTool& tool);
    void setMaterial(Cell material);

    RobugHand& hand_;
    RobugSelectTool select_;
    RegionTool region_;
    RobugDropTool drop_;
    CellBrushTool brush_;
    CellLineTool line_;
    CellRectangleTool rectangle_;
    CellFillTool fill_;
    FieldTool* chosen_ = &select_;
    QActionGroup* tools_;
    QActionGroup* materials_;
    QAction* selectAction_ = nullptr;
    QAction* brushAction_ = nullptr;
    QAction* width_ = nullptr;
    QAction* replicate_ = nullptr;
};

}  // namespace robugs

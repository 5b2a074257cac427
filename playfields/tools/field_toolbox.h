#pragma once

#include <QList>

#include "playfields/tools/drawing_tools.h"
#include "playfields/tools/location_tool.h"
#include "playfields/tools/region_tool.h"
#include "playfields/tools/robug_drop_tool.h"
#include "playfields/tools/robug_select_tool.h"

class QAction;
class QActionGroup;

namespace robugs {

struct ActionSpec;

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

    LocationTool& locationTool() { return location_; }
    Symmetry symmetry() const { return symmetry_; }
    void setSymmetry(Symmetry symmetry);
    /// Whether terrain, a zone, the location tool or a symmetry is chosen.
    bool usesArenaTools() const;
    /// Goes back to drawing walls, or from the location tool to selecting, without symmetry.
    void putArenaToolsAway();

    /// These two leave out the arena's.
    const QList<QAction*>& toolActions() const { return plainTools_; }
    const QList<QAction*>& materialActions() const { return materialButtons_; }
    /// An action that makes the drawing tools draw `ink`.
    QAction* addMaterial(const ActionSpec& spec, Ink ink);
    /// One button for several of those.
    QAction* groupMaterials(const ActionSpec& spec, const QList<QAction*>& materials);
    QAction* locationAction() const { return locationAction_; }
    /// Its menu has the sizes of the brush.
    QAction* widthAction() const { return width_; }
    QAction* replicateAction() const { return replicate_; }

Q_SIGNALS:
    void currentChanged();
    void menuRequested(QPoint onScreen);
    void declined(const QString& why);

private:
    QAction* addChoice(QActionGroup* group, const ActionSpec& spec, const std::function<void()>& chosen);
    QAction* addSoilsAndMarks();
    void makeWidthMenu(QWidget* owner);
    void choose(FieldTool& tool);
    void setMaterial(Ink material);

    QWidget* owner_;
    RobugHand& hand_;
    RobugSelectTool select_;
    RegionTool region_;
    RobugDropTool drop_;
    CellBrushTool brush_;
    CellLineTool line_;
    CellRectangleTool rectangle_;
    CellFillTool fill_;
    LocationTool location_;
    Symmetry symmetry_ = Symmetry::None;
    FieldTool* chosen_ = &select_;
    QActionGroup* tools_;
    QActionGroup* materials_;
    QList<QAction*> plainTools_;
    QList<QAction*> plainMaterials_;
    QList<QAction*> materialButtons_;
    QAction* locationAction_ = nullptr;
    QAction* selectAction_ = nullptr;
    QAction* brushAction_ = nullptr;
    QAction* width_ = nullptr;
    QAction* replicate_ = nullptr;
};

}  // namespace robugs

#pragma once

#include <QToolBar>

#include "core/world/drawing.h"
#include "core/world/symmetry.h"

class QActionGroup;

namespace robugs {

struct ActionSpec;
class FieldToolbox;
class PlayfieldDocument;

/// The second row of tools: terrain, zones, victory locations, symmetry and chassis. It starts hidden unless the
/// playfield has some of these. Hiding it puts its tools away, so that none works unseen.
class ArenaBar : public QToolBar {
    Q_OBJECT

public:
    /// The actions and the menu belong to `owner`, and so does the bar until it is destroyed.
    ArenaBar(const PlayfieldDocument& document, FieldToolbox& tools, QWidget* owner);

    /// "playfield.arena", which shows and hides it.
    QAction* toggleAction() const { return toggle_; }
    /// All its actions, for the menu bar.
    QMenu* menu() const { return menu_; }

Q_SIGNALS:
    void chassisRequested();
    void hint(const QString& text);

private:
    QAction* makeMaterial(const ActionSpec& spec, Ink ink, Plot swatch);
    void addTerrains();
    void addZones();
    void addLocations();
    void addSymmetries();
    void offer(QAction* action);
    void endGroup();

    const PlayfieldDocument& document_;
    FieldToolbox& tools_;
    QWidget* owner_;
    QAction* toggle_;
    QMenu* menu_;
    QActionGroup* symmetries_;
};

}  // namespace robugs

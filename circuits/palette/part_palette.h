#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "circuits/render/part_art.h"

class QToolButton;

namespace robugs {

class BoardSession;

/// Every kind of part, in groups. A press picks one up, and a right-click explains it. The parts for life and for
/// the arena are folded away until a button, "circuit.palette.life" or "circuit.palette.arena", opens them, or the
/// circuit comes to have such a part.
class PartPalette : public QWidget {
    Q_OBJECT

public:
    PartPalette(BoardSession& session, QWidget* parent);

    QPoint positionOf(PartKind kind) const;
    /// Folded, it shows small symbols, and the name of only the one under the mouse.
    void setFolded(bool isFolded);
    static int widthWhen(bool isFolded);

Q_SIGNALS:
    void picked();
    /// Which one is for a menu to ask.
    void chipWanted(QPoint global);
    /// The button is still down since a part was picked up.
    void dragged(QPoint global);
    void dropped(QPoint global);
    /// By the user. `area` is the drawer's.
    void drawerOpened(QRect area);
    void resized();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct GroupTitle {
        QString text;
        PartGroup group;
        PartRole role;
        QRect area;
    };

    struct Drawer {
        QToolButton* button;
        bool (*holds)(PartKind);
        bool isInCircuit = false;
        int bottom = 0;
    };

    void layOutCells();
    int innerWidth() const;
    /// Lays out a row of cells from `y`, and returns where it ends.
    int addRow(const std::vector<PartKind>& kinds, int y);
    int addGroup(PartGroup group, int y);
    void addDrawer(const QString& name, const QString& text, const QString& tip, bool (*holds)(PartKind));
    void paintHoveredName(QPainter& painter, PartKind kind) const;
    void followCircuit();
    std::optional<PartKind> kindAt(QPoint position) const;
    std::optional<PartKind> heldKind() const;

    BoardSession& session_;
    PartArt art_;
    std::vector<GroupTitle> titles_;
    std::vector<QRect> cells_;  // in the order of PartKind; empty in a closed drawer
    std::optional<PartKind> hovered_;
    std::vector<Drawer> drawers_;
    bool isFolded_ = false;
};

}  // namespace robugs

#pragma once

#include <QList>
#include <QPointer>
#include <QStackedWidget>
#include <cstdint>
#include <memory>

#include "app/desktop/panes/arrangement.h"
#include "ui/editor.h"

class QSplitter;

namespace robugs {

class Pane;
struct DropPlace;

/// Where an editor goes, relative to a pane: among its tabs, or in a new pane that takes half of its room.
enum class Side : std::uint8_t { Within, Left, Right, Above, Below };

struct Spot {
    Pane* pane = nullptr;  ///< null is the front pane
    Side side = Side::Within;
    int tab = -1;  ///< for Within; -1 is the end of the row
};

/// The middle of a window: panes, split in any way. A pane goes with its last editor.
class PaneArea : public QStackedWidget {
    Q_OBJECT

public:
    /// It shows `emptyPage`, which it takes over, while it has no editors.
    PaneArea(QWidget* emptyPage, QWidget* parent);
    ~PaneArea() override;

    /// The editor comes to the front.
    void add(std::unique_ptr<Editor> editor, Spot spot = {});
    std::unique_ptr<Editor> take(Editor* editor);
    /// Moves one of this area's editors to a spot in this area.
    void moveEditor(Editor* editor, Spot spot);

    /// The editor that the menus act on. Null if there is none.
    Editor* front() const { return front_; }
    /// Shows an editor and gives it the focus.
    void bringToFront(Editor* editor);

    /// Both in reading order.
    QList<Pane*> panes() const;
    QList<Editor*> editors() const;
    /// Null if the editor is not here.
    Pane* paneOf(const Editor* editor) const;
    /// Among the tabs of the pane next to an editor's, or in a new pane on `side` if there is only the one.
    Spot spotBeside(const Editor* editor, Side side = Side::Right) const;
    Arrangement arrangement() const;
    /// Takes the sizes, and nothing else, from an arrangement, as far as it is divided in the same way.
    void resizeLike(const Arrangement& model);
    /// The least room that the panes take. In less, they scroll.
    QSize neededSize() const;

Q_SIGNALS:
    /// Another editor is in front, or editors came, went or moved.
    void changed();
    void neededSizeGrew();
    void closeRequested(Editor* editor);
    /// For the front editor's tab. The position is global.
    void tabMenuRequested(QPoint at);
    /// A tab was dropped on a spot in another area, or outside every area if that is null.
    void tabDroppedOutside(Editor* editor, PaneArea* area, Spot spot, QPoint at);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Pane* makePane();
    Pane* split(Pane* pane, Side side);
    void removePane(Pane* pane);
    void dropTab(Editor* editor, const DropPlace& place);
    Pane* paneHolding(const QWidget* widget) const;
    void setFront(Editor* editor);

    QSplitter* root_;
    QPointer<Editor> front_;
    QSize lastNeeded_;
};

}  // namespace robugs

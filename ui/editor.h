#pragma once

#include <QList>
#include <QWidget>
#include <cstdint>
#include <memory>

#include "ui/document.h"
#include "ui/export.h"

class QMenu;

namespace robugs {

/// One view of a document, with its own tools, zoom and scroll. It fills a tab.
/// Its own actions have object names, and shortcuts that work while the focus is within it.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// What the window's Edit and View menus ask of whichever editor is in front.
    enum class Command : std::uint8_t { Cut, Copy, Paste, Delete, SelectAll, ZoomIn, ZoomOut, ZoomToFit };

    /// What the user is looking at, which is no part of the document.
    struct View {
        double zoom = 0;  ///< 0 while the whole document is kept in sight
        QPointF centre;
        QString panel;  ///< the id of the one that is open, if any
    };

    using QWidget::QWidget;

    virtual std::shared_ptr<Document> document() const = 0;
    /// Another view of the same document.
    virtual std::unique_ptr<Editor> duplicate() const = 0;
    /// Menus, owned by the editor, that the menu bar shows while it is in front.
    virtual QList<QMenu*> menus() const = 0;

    virtual View view() const = 0;
    /// Any values will do, and the editor need not have its final size yet.
    virtual void setView(const View& view) = 0;

    virtual bool can(Command command) const = 0;
    virtual void perform(Command command) = 0;
    /// Ends any half-made gesture without applying more of it. Called before an undo, a save or a dialog.
    virtual void cancelGesture() = 0;
    /// Whether it holds work that is in no document yet. If so, `mayClose` asks the user about that.
    virtual bool hasLooseWork() const { return false; }
    virtual bool mayClose() { return true; }

Q_SIGNALS:
    /// What `can` answers may have changed.
    void commandsChanged();
    /// One line of plain text for the status bar: what the mouse would do now, or why something was refused.
    void hint(const QString& text);
    /// See requestExport.
    void exportRequested(const robugs::Export& offer);
};

/// The widget of a class that is `widget` or holds it. Null if there is none.
template <class Kind>
Kind* holderOf(QWidget* widget) {
    while (widget != nullptr && qobject_cast<Kind*>(widget) == nullptr) widget = widget->parentWidget();
    return qobject_cast<Kind*>(widget);
}

}  // namespace robugs

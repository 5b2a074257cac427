#pragma once

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace robugs {

class BoardSession;
class BoardView;
class CircuitDocument;
class WordsPanel;

/// What lies under the board to help understand it: why, sentences, the bench, hints, and the way to the rest.
class UnderstandingPanel : public QWidget {
    Q_OBJECT

public:
    /// Its actions belong to `editor`.
    UnderstandingPanel(CircuitDocument& document, BoardSession& session, BoardView& view, QWidget* editor);

    QMenu* menu() const { return menu_; }
    /// One more button and menu item, and the strip that goes with it, which it owns.
    void addTool(QAction* action, QWidget* strip);
    /// As one step that can be undone, and then shows the sentences. False if that failed or was cancelled.
    bool simplify();

Q_SIGNALS:
    void simplifyRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* addButton(QAction* action);
    /// From the right, buttons lose their text until all fit.
    void fitButtons();

    BoardSession& session_;
    BoardView& view_;
    QMenu* menu_;
    QWidget* bar_;
    QBoxLayout* buttons_;
    QBoxLayout* strips_;
    WordsPanel* words_;
    QAction* showsWords_ = nullptr;
    QAction* afterTools_ = nullptr;
};

}  // namespace robugs

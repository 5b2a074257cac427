#pragma once

#include <QHash>
#include <QList>
#include <QWidget>
#include <memory>

class QStackedWidget;

namespace robugs {

class Editor;
class PaneTabs;

/// Editors behind one row of tabs, of which one shows. It owns them.
class Pane : public QWidget {
    Q_OBJECT

public:
    Pane();
    ~Pane() override;

    /// Adds a tab and shows it. An index of -1 is the end of the row.
    void insert(std::unique_ptr<Editor> editor, int index = -1);
    std::unique_ptr<Editor> take(Editor* editor);

    /// In the order of the tabs.
    const QList<Editor*>& editors() const { return editors_; }
    /// Null if there are none.
    Editor* current() const;
    void setCurrent(Editor* editor);

    PaneTabs* tabs() const { return tabs_; }

Q_SIGNALS:
    void currentChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showCurrent();
    void labelTab(const Editor* editor);

    QList<Editor*> editors_;
    QHash<const Editor*, QMetaObject::Connection> labelling_;
    PaneTabs* tabs_;
    QStackedWidget* pages_;
};

}  // namespace robugs

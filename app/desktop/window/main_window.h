#pragma once

#include <QMainWindow>

#include "app/desktop/files/filing.h"

class QLabel;

namespace robugs {

class Editor;
class PaneArea;
class WelcomePage;
class Workbench;

/// A frame round a PaneArea: menus, tool bar, library and status bar. The menus do the work, each in a file of its own.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Use Workbench::newWindow. It deletes itself when it closes.
    explicit MainWindow(Workbench& workbench);
    ~MainWindow() override;

    Workbench& workbench() const { return workbench_; }
    PaneArea& panes() const { return *panes_; }
    Filing filing();

    void setLibraryVisible(bool visible);
    /// Plain text, which stays in the status bar until the next.
    void showHint(const QString& text);
    /// Plain text, which covers the hints for a while.
    void showNotice(const QString& text);

Q_SIGNALS:
    /// The front editor, what it can do, or the status of its document may have changed.
    void frontChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addLibrary();
    void addMenus();
    void makeRoomForPanes();
    void watchEditors();
    void showTitle();

    Workbench& workbench_;
    WelcomePage* welcome_;
    PaneArea* panes_;
    QDockWidget* library_;
    QLabel* hint_;
    QList<QMetaObject::Connection> watching_;
};

/// The window that holds an editor, which must be in one.
MainWindow& windowOf(const Editor& editor);
/// Brings an editor to the front of its window, and that window in front of the others.
void reveal(Editor& editor);

}  // namespace robugs

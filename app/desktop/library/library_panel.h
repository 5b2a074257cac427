#pragma once

#include <QWidget>

#include "app/desktop/library/example.h"

class QLabel;
class QTabWidget;

namespace robugs {

class ExampleList;
class OwnFolderWatch;

/// The user's own robugs, chips and playfields, and the built-in ones. Its lists are "library.robugs", "library.chips"
/// and "library.playfields", and the ids of its actions start likewise.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(QWidget* parent);

    QSize sizeHint() const override;

Q_SIGNALS:
    void openRequested(const robugs::Example& example);
    void placeRequested(const robugs::Circuit& robug);
    /// It was dragged to a global position.
    void exampleDropped(const robugs::Example& example, QPoint at);
    void folderRequested();

private:
    void addShelf(const QString& folder, const QString& title, const QString& tip);
    const Example* chosen() const;
    ExampleList& shelf(int number) const;
    void showChosen();
    void listOwn();
    void search(const QString& typed);

    OwnFolderWatch* watch_;
    std::vector<Example> own_;
    QTabWidget* shelves_;
    QLabel* about_;
    QAction* open_;
    QAction* place_;
};

}  // namespace robugs

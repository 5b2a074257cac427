#pragma once

#include <QWidget>

#include "core/files/files.h"

class QLabel;
class QTabWidget;

namespace robugs {

class Example;

/// The built-in robugs and playfields. Its lists are "library.robugs" and "library.playfields", and its actions
/// "library.open" and "library.place".
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(QWidget* parent);

    QSize sizeHint() const override;

Q_SIGNALS:
    void openRequested(const robugs::Content& example);
    void placeRequested(const robugs::Circuit& robug);
    /// It was dragged to a global position.
    void exampleDropped(const robugs::Content& example, QPoint at);

private:
    void addShelf(const QString& folder, const QString& title, const QString& tip);
    const Example* chosen() const;
    void showChosen();

    QTabWidget* shelves_;
    QLabel* about_;
    QAction* open_;
    QAction* place_;
};

}  // namespace robugs

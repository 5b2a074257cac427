#pragma once

#include <QListView>
#include <vector>

#include "app/desktop/library/example.h"

namespace robugs {

/// The examples of one folder, each with its picture, its name and the start of its text.
class ExampleList : public QListView {
    Q_OBJECT

public:
    explicit ExampleList(const QString& folder);

    /// Null if none is chosen.
    const Example* chosen() const;

Q_SIGNALS:
    void chosenChanged();
    /// By a double click or Enter, whatever the desktop's custom: one click only chooses.
    void chosenActivated();
    /// It was dragged out of the list, to a global position.
    void chosenDropped(QPoint at);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::vector<Example> examples_;
    bool isHoldingChosen_ = false;
};

}  // namespace robugs

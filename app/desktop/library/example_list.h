#pragma once

#include <QListView>
#include <vector>

#include "app/desktop/library/example.h"

namespace robugs {

/// One shelf of the library, in groups, each example with its picture, its name and the start of its text.
class ExampleList : public QListView {
    Q_OBJECT

public:
    explicit ExampleList(const QString& folder);

    /// The user's files go before the built-in ones.
    void setOwn(std::vector<Example> own);
    /// Leaves those whose name, text or group matches.
    void search(const QString& typed);
    /// Null if none is chosen.
    const Example* chosen() const;

Q_SIGNALS:
    void chosenChanged();
    /// By a double click or Enter, whatever the desktop's custom: one click only chooses.
    void chosenActivated();
    /// It was dragged out of the list, to a global position.
    void chosenDropped(QPoint at);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::vector<Example> own_;
    std::vector<Example> builtIn_;
    QString typed_;
    std::vector<Example> examples_;  // those that show
    bool isHoldingChosen_ = false;
};

}  // namespace robugs

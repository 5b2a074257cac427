#pragma once

#include <QWidget>

class QBoxLayout;

namespace robugs {

/// What a window shows while it has no documents: the ways to get one.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

    /// Adds a large button.
    void offer(QAction* action);

private:
    QBoxLayout* buttons_;
};

}  // namespace robugs

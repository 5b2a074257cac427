#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QRadioButton;

namespace robugs {

class LiveCircuit;

/// The strip above a live circuit: whose it is, how that robug fares, and whom edits reach.
/// Its controls' object names are "live.status", "live.one", "live.species" and "live.follow".
class LiveBanner : public QWidget {
    Q_OBJECT

public:
    explicit LiveBanner(LiveCircuit& circuit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString statusText() const;

    LiveCircuit& circuit_;
    QLabel* status_;
    QWidget* choices_;
    QRadioButton* one_;
    QRadioButton* species_;
    QPushButton* follow_;
};

}  // namespace robugs

#pragma once

#include <QTableView>

namespace robugs {

class SpeciesTable;
class SpeciesWatch;

/// The sortable list of species, named "speciesList". While the world runs, its rows hold still under the mouse.
class SpeciesList : public QTableView {
    Q_OBJECT

public:
    explicit SpeciesList(SpeciesWatch& watch);

    QSize sizeHint() const override { return minimumSizeHint(); }

Q_SIGNALS:
    void circuitWanted();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void leaveEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followSurvey();
    void followPick();
    void refill();
    void selectPicked();

    SpeciesWatch& watch_;
    SpeciesTable* table_;
    QAction* extinct_;
    bool isArranging_ = false;  ///< the selection is changing, but not by the user's hand
};

}  // namespace robugs

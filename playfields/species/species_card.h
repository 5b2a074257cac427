#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace robugs {

class ElidedText;
class SpeciesWatch;
struct SpeciesRecord;

/// A species' colour as a round chip.
QPixmap speciesChip(const SpeciesRecord& record, const QWidget& shownIn);

/// The picked species: its name, numbers and what changed from its parent. The ids of its actions start with
/// "species.": circuit, simplify, save, descent, compete, descendants and none.
class SpeciesCard : public QWidget {
    Q_OBJECT

public:
    explicit SpeciesCard(SpeciesWatch& watch);

    void openCircuit();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPicked();
    void showNumbers();
    void simplify();
    void compete();
    void save();

    SpeciesWatch& watch_;
    QBoxLayout* heading_;
    QLabel* chip_;
    ElidedText* name_;
    ElidedText* numbers_;
    ElidedText* origin_;
    QList<QAction*> actions_;
};

}  // namespace robugs

#pragma once

#include <QPointer>
#include <QWidget>

#include "playfields/field_context.h"

class QBoxLayout;

namespace robugs {

class InsightDrawer;
class SpeciesCard;
class SpeciesWatch;

/// Adds the tabs "familyTree", "species" and "descent", which share one picked species. Their colours never contradict
/// the field's: it is coloured by species while one shows, and choosing another colouring puts them away.
void addSpeciesTabs(InsightDrawer& drawer, FieldContext context);
/// These open the last of them, at the line of the picked species or of the eldest selected robug.
void showDescent(InsightDrawer& drawer);
void showDescentOfSelection(InsightDrawer& drawer);

/// A view of the species with the card of the picked one, which lies under it in a tall page and beside it in a flat
/// one.
class SpeciesPage : public QWidget {
    Q_OBJECT

public:
    /// The view's actions become the page's.
    SpeciesPage(SpeciesWatch& watch, QWidget* view);

    void openCircuit();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointer<SpeciesWatch> watch_;  ///< a page is hidden as it is destroyed, which may be after the watch
    SpeciesCard* card_;
    QBoxLayout* box_;
};

}  // namespace robugs

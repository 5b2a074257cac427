#pragma once

#include <QObject>

#include "playfields/render/colours.h"

class QAction;
class QMenu;

namespace robugs {

class PlayfieldDocument;

/// How one view colours its robugs, and the actions that choose it: "playfield.colourByType" and so on.
/// Until the user chooses, it follows the playfield's rules.
class FieldColours : public QObject {
    Q_OBJECT

public:
    FieldColours(const PlayfieldDocument& document, QWidget* owner);

    const ColourScheme& scheme() const { return scheme_; }
    /// Fades every robug that is of none of these species. With none, all show as usual.
    void highlightSpecies(std::vector<Species> species);
    void imitate(const FieldColours& other);
    /// It has a menu of the choices.
    QAction* menuAction() const { return menuAction_; }

Q_SIGNALS:
    void changed();

private:
    void choose(ColourBy by);
    void show(ColourBy by);

    ColourScheme scheme_;
    bool isChosen_ = false;
    QAction* menuAction_;
    QList<QAction*> choices_;  ///< in the order of ColourBy
};

}  // namespace robugs

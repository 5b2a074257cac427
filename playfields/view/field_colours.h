#pragma once

#include <QObject>
#include <optional>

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
    /// While the species are listed beside the field, it wears their colours.
    void setSpeciesListed(bool areListed);
    void imitate(const FieldColours& other);
    bool showsTrails() const;
    /// It has a menu of the choices.
    QAction* menuAction() const { return menuAction_; }

Q_SIGNALS:
    void changed();
    /// By the user.
    void chosen(robugs::ColourBy by);

private:
    void choose(ColourBy by);
    void refresh();

    const PlayfieldDocument& document_;
    ColourScheme scheme_;
    std::optional<ColourBy> choice_;
    bool areSpeciesListed_ = false;
    QAction* menuAction_;
    QAction* trails_ = nullptr;
    QList<QAction*> choices_;  ///< in the order of ColourBy
    QList<QAction*> traits_;
};

}  // namespace robugs

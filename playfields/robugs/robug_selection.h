#pragma once

#include <QObject>
#include <QTimer>
#include <optional>
#include <vector>

#include "core/world/playfield.h"
#include "playfields/render/id_set.h"

namespace robugs {

class PlayfieldDocument;

/// The robugs that one view has selected. It follows the document's frames, and is empty once they are all dead.
class RobugSelection : public QObject {
    Q_OBJECT

public:
    /// What the living ones have in common.
    struct Summary {
        std::size_t count = 0;
        Robug eldest;  ///< the one with the lowest id
        KeyedDesign eldestDesign;
        bool isOneSpecies = true;
        bool isOneType = true;
        bool areAllProtected = true;
    };

    explicit RobugSelection(const PlayfieldDocument& document);

    /// In order. Some may have died since they were selected.
    const std::vector<RobugId>& ids() const { return ids_; }
    bool isEmpty() const { return ids_.empty(); }
    bool contains(RobugId id) const { return members_.contains(id); }
    /// While a very large world runs, it may be a few frames old until `summarise` is called.
    const Summary& summary() const { return summary_; }
    void summarise();

    /// These take ids in any order.
    void set(const std::vector<RobugId>& ids);
    void add(std::vector<RobugId> ids);
    void toggle(RobugId id);
    void selectAll();
    void clear() { set({}); }

Q_SIGNALS:
    void idsChanged();
    void summaryChanged();

private:
    void followFrame();

    const PlayfieldDocument& document_;
    std::vector<RobugId> ids_;
    IdSet members_;
    Summary summary_;
    QTimer lateSummary_;
};

}  // namespace robugs

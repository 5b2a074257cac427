#pragma once

#include <QDeadlineTimer>
#include <QPointer>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "circuits/circuit_document.h"
#include "playfields/playfield_document.h"

namespace robugs {

class RobugHand;

/// The circuit of a robug on a playfield. While the robug lives the two are the same: an edit here changes the robug,
/// and a change to the robug arrives here as a step that can be undone. Its wires are lit on each frame.
/// Edits that reached no robug are never replaced in that way.
/// It outlives both the robug and the playfield, and keeps neither alive.
class LiveCircuit : public CircuitDocument {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { OneRobug, WholeSpecies };
    enum class Fate : std::uint8_t { Alive, Carried, Dead, WorldClosed };

    /// `robug` is one of the world's present frame. `laidOut` is its circuit's board, if that has been made.
    LiveCircuit(PlayfieldDocument& world, const Robug& robug, std::shared_ptr<RobugHand> hand,
                std::shared_ptr<const Board> laidOut = nullptr);

    /// Null once it is closed.
    PlayfieldDocument* world() const { return world_; }
    RobugId robug() const { return robug_; }
    Fate fate() const { return status_.fate; }
    /// How many robugs Scope::WholeSpecies would change.
    std::size_t kinCount() const { return status_.kinCount; }

    Scope scope() const { return scope_; }
    /// Choosing the whole species also hands it the edits made so far.
    void setScope(Scope scope);
    /// Turns to a living robug of the species, if there is one. It is given any edits that would otherwise be lost.
    void followAnother();

    std::optional<Why> explain(std::string_view part) const override;
    bool changesARun() const override { return world_ != nullptr; }
    void lightCells(const std::vector<Point>& cells) override;

    QString title() const override;
    /// Edits that a robug of the playfield carries are not at risk, unless the circuit has a file that lacks them.
    bool isModified() const override;

Q_SIGNALS:
    /// The robug, its fate, the count of its kin or the scope changed.
    void liveStatusChanged();
    /// After `followAnother`.
    void turnedTo(robugs::RobugId robug);

private:
    struct Status {
        Fate fate = Fate::Alive;
        std::size_t kinCount = 0;
        bool isInWorld = true;  ///< some robug has the circuit that is shown

        friend bool operator==(const Status&, const Status&) = default;
    };

    void sendToWorld();
    void readFrame();
    void adopt(const KeyedDesign& keyed);
    void noteKin(const Playfield& playfield);
    void countKin(const Playfield& playfield, Fate fate);
    void loseWorld();
    void setStatus(const Status& status);
    bool isKin(const std::string& key) const;
    /// The robug's own comes first.
    std::vector<std::string> kinKeys() const;
    bool isCarried() const;

    QPointer<PlayfieldDocument> world_;
    std::shared_ptr<RobugHand> hand_;
    RobugId robug_;
    std::string designKey_;  ///< by which its species is watched once it is dead
    DesignPtr design_;       ///< as last seen in the world
    Species family_;         ///< the species that it had before it alone was edited
    /// For each design of the world. One that was seen to differ stays a stranger, even if edits make ours its equal.
    std::map<std::string, bool> isKinByKey_;
    Scope scope_ = Scope::OneRobug;
    Status status_;
    QDeadlineTimer countRest_;
    bool hasOwnEdits_ = false;
    bool hasStrandedEdits_ = false;  ///< they have reached no robug
    int editsOnTheirWay_ = 0;
    bool isSyncing_ = false;
    bool isWorldModified_ = false;
};

/// Lights any board as a robug of the frame that is shown, or darkens it if that is dead.
void lightAsRobug(CircuitDocument& circuit, const PlayfieldDocument& world, RobugId id);

}  // namespace robugs

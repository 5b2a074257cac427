#include "app/desktop/live/live_circuit.h"

#include <QScopedValueRollback>
#include <utility>

#include "core/analysis/why.h"
#include "core/world/senses.h"
#include "playfields/robug_hand.h"

namespace robugs {

LiveCircuit::LiveCircuit(PlayfieldDocument& world, const Robug& robug, std::shared_ptr<RobugHand> hand)
    : CircuitDocument(world.playfield().designOf(robug).circuit()),
      world_(&world),
      hand_(std::move(hand)),
      robug_(robug.id),
      design_(world.playfield().designs[robug.design].design),
      family_(design_->species()) {
    connect(this, &CircuitDocument::circuitChanged, this, [this] {
        if (isSyncing_) return;
        hasOwnEdits_ = true;
        sendToWorld();
    });
    connect(this, &CircuitDocument::benchChanged, this, &LiveCircuit::readFrame);
    connect(&world, &PlayfieldDocument::frameChanged, this, &LiveCircuit::readFrame);
    connect(&world, &Document::statusChanged, this, &LiveCircuit::readFrame);
    connect(&world, &QObject::destroyed, this, &LiveCircuit::loseWorld);
    connect(hand_.get(), &RobugHand::changed, this, &LiveCircuit::readFrame, Qt::QueuedConnection);
    readFrame();
}

void LiveCircuit::setScope(Scope scope) {
    if (std::exchange(scope_, scope) == scope) return;
    if (scope == Scope::WholeSpecies && hasOwnEdits_) sendToWorld();
    Q_EMIT liveStatusChanged();
}

void LiveCircuit::followAnother() {
    if (world_ == nullptr) return;
    const Playfield& playfield = world_->playfield();
    // The closest relative, and of those the best fed, which is likely to last longest.
    const auto rank = [&](const Robug& robug) {
        return std::pair(playfield.designOf(robug).species() != design_->species(), robug.hunger);
    };
    const Robug* heir = nullptr;
    for (const Robug& robug : playfield.robugs)
        if (isKin(playfield.designOf(robug)) && (heir == nullptr || rank(robug) < rank(*heir))) heir = &robug;
    if (heir == nullptr) return;
    robug_ = heir->id;
    if (hasOwnEdits_ && !status_.isInWorld)
        sendToWorld();
    else
        readFrame();
}

std::optional<Why> LiveCircuit::explain(std::string_view part) const {
    if (bench() != nullptr || world_ == nullptr) return CircuitDocument::explain(part);
    const Robug* robug = world_->playfield().findRobug(robug_);
    return robug == nullptr ? std::nullopt : robugs::explain(world_->playfield(), *robug, part);
}

void LiveCircuit::lightCells(const std::vector<Point>& cells) {
    if (world_ != nullptr) world_->setHighlightedCells(cells);
}

QString LiveCircuit::title() const {
    if (!path().isEmpty()) return CircuitDocument::title();
    const QString name = contentName().simplified();
    return tr("%1 no. %2").arg(name.isEmpty() ? tr("Robug") : name, QString::number(robug_));
}

bool LiveCircuit::isModified() const {
    return hasOwnEdits_ && CircuitDocument::isModified() && (!status_.isInWorld || !path().isEmpty());
}

void LiveCircuit::sendToWorld() {
    matchesDesign_ = false;
    if (world_ == nullptr) {
        setStatus({Fate::WorldClosed, 0, false});
        return;
    }
    {
        // Frames from before the edit lands would look as if the world had undone it.
        const QScopedValueRollback syncing(isSyncing_, true);
        if (isCarried()) hand_->putBack();
        const DesignPtr edited = makeDesign(circuit());
        world_->changeCircuit(robug_, design_->species(), edited, scope_);
        if (scope_ == Scope::WholeSpecies) {
            if (family_ != design_->species()) world_->changeCircuit(robug_, family_, edited, scope_);
            family_ = edited->species();
        }
        world_->settle();
    }
    readFrame();
}

void LiveCircuit::readFrame() {
    if (isSyncing_ || world_ == nullptr) return;
    isWorldModified_ = world_->isModified();
    const PlayfieldPtr playfield = world_->frame().playfield;
    if (const Robug* robug = playfield->findRobug(robug_)) {
        designKey_ = playfield->designs[robug->design].key;
        adopt(playfield->designs[robug->design].design);
        setLiveSignals(design_, Senses(*playfield, *robug).trace().values);
    } else {
        const auto index = findDesign(playfield->designs, designKey_);
        if (index && scope_ == Scope::WholeSpecies) adopt(playfield->designs[*index].design);
        if (!lit().empty()) clearLiveSignals();
    }

    Status status{isCarried() ? Fate::Carried : Fate::Dead, 0, false};
    for (const Robug& robug : playfield->robugs) {
        const Design& design = playfield->designOf(robug);
        if (robug.id == robug_) status.fate = Fate::Alive;
        if (isKin(design)) ++status.kinCount;
        if (&design == design_.get()) status.isInWorld = matchesDesign_;
    }
    setStatus(status);
}

void LiveCircuit::adopt(const DesignPtr& design) {
    if (design == design_ && matchesDesign_) return;
    design_ = design;
    matchesDesign_ = true;
    if (design->circuit() == circuit()) return;
    const QScopedValueRollback syncing(isSyncing_, true);
    hasOwnEdits_ = false;
    family_ = design->species();
    edit(tr("Change from Playfield"), design->circuit());
}

void LiveCircuit::loseWorld() {
    clearLiveSignals();
    // If the playfield was closed without saving, this is the last copy of the edits.
    setStatus({Fate::WorldClosed, 0, status_.isInWorld && !isWorldModified_});
}

void LiveCircuit::setStatus(const Status& status) {
    const Status old = std::exchange(status_, status);
    if (old == status) return;
    Q_EMIT liveStatusChanged();
    if (old.fate != status.fate || old.isInWorld != status.isInWorld) Q_EMIT statusChanged();
}

bool LiveCircuit::isKin(const Design& design) const {
    return design.species() == design_->species() || design.species() == family_;
}

bool LiveCircuit::isCarried() const {
    return hand_->carried() != nullptr && hand_->source() == world_ && hand_->carried()->robug.id == robug_;
}

}  // namespace robugs

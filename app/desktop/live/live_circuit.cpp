#include "app/desktop/live/live_circuit.h"

#include <QScopedValueRollback>
#include <utility>

#include "core/analysis/why.h"
#include "core/board/board.h"
#include "core/chronicle/census.h"
#include "core/world/edits.h"
#include "core/world/senses.h"
#include "core/world/survey.h"
#include "playfields/field_overlays.h"
#include "playfields/robugs/robug_hand.h"
#include "playfields/view/in_sight.h"

namespace robugs {
namespace {

constexpr std::size_t kRobugsReadEveryFrame = 20'000;
constexpr std::chrono::milliseconds kRestBetweenCounts{300};

std::vector<bool> signalsOfLiveRobug(const Robug& robug, const FieldIndex& index) {
    // Picking out what it could sense copies the map, which pays only in a crowd.
    const Playfield& whole = index.playfield();
    if (whole.robugs.size() <= kRobugsReadEveryFrame) return Senses(whole, robug).trace().values;
    return Senses(inSightOf(robug, index), robug).trace().values;
}

}  // namespace

void lightAsRobug(CircuitDocument& circuit, const PlayfieldDocument& world, RobugId id) {
    const Playfield& playfield = world.playfield();
    if (const Robug* robug = world.index().findRobug(id))
        circuit.setLiveSignals(playfield.designs[robug->design].design, signalsOfLiveRobug(*robug, world.index()),
                               {playfield.tick, robug->memory});
    else if (!circuit.lit().empty())
        circuit.clearLiveSignals();
}

LiveCircuit::LiveCircuit(PlayfieldDocument& world, const Robug& robug, std::shared_ptr<RobugHand> hand,
                         std::shared_ptr<const Board> laidOut)
    : CircuitDocument(laidOut ? std::move(laidOut)
                              : std::make_shared<const Board>(world.playfield().designOf(robug).circuit())),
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
        if (isKin(playfield.designs[robug.design].key) && (heir == nullptr || rank(robug) < rank(*heir))) heir = &robug;
    if (heir == nullptr) return;
    robug_ = heir->id;
    if (hasOwnEdits_ && !status_.isInWorld)
        sendToWorld();
    else
        readFrame();
    Q_EMIT turnedTo(robug_);
}

std::optional<Why> LiveCircuit::explain(std::string_view part) const {
    if (bench() != nullptr || world_ == nullptr) return CircuitDocument::explain(part);
    const Robug* robug = world_->index().findRobug(robug_);
    return robug == nullptr ? std::nullopt : robugs::explain(world_->playfield(), *robug, part);
}

void LiveCircuit::lightCells(const std::vector<Point>& cells) {
    if (world_ != nullptr) world_->overlays().setHighlightedCells(cells);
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
    if (world_ == nullptr) {
        setStatus({Fate::WorldClosed, 0, false});
        return;
    }
    ++editsOnTheirWay_;
    isWorldModified_ = true;
    if (status_.fate == Fate::Dead) setStatus({Fate::Dead, status_.kinCount, false});
    if (isCarried()) hand_->putBack();
    const DesignPtr edited = makeDesign(circuit());
    const bool isForAll = scope_ == Scope::WholeSpecies;
    world_->applyThen<bool>(
        tr("Edit Circuit"),
        [edited, id = robug_, keys = isForAll ? kinKeys() : std::vector<std::string>()](World& world) {
            const bool reachedKin = setSpeciesCircuit(world, keys, edited);
            return setCircuit(world, id, edited) || reachedKin;
        },
        this,
        [this, edited, isForAll](bool reachedAnyone) {
            --editsOnTheirWay_;
            hasStrandedEdits_ = !reachedAnyone;
            if (reachedAnyone) design_ = edited;
            if (reachedAnyone && isForAll) family_ = edited->species();
            readFrame();
        });
}

void LiveCircuit::readFrame() {
    // Frames from before an edit lands would look as if the world had undone it.
    if (isSyncing_ || editsOnTheirWay_ > 0 || world_ == nullptr) return;
    isWorldModified_ = world_->isModified();
    const PlayfieldPtr playfield = world_->frame().playfield;
    const Robug* robug = world_->index().findRobug(robug_);
    if (robug != nullptr) {
        adopt(playfield->designs[robug->design]);
        setLiveSignals(design_, signalsOfLiveRobug(*robug, world_->index()), {playfield->tick, robug->memory});
    } else {
        const auto index = findDesign(playfield->designs, designKey_);
        if (index && scope_ == Scope::WholeSpecies && isKin(designKey_)) adopt(playfield->designs[*index]);
        if (!lit().empty()) clearLiveSignals();
    }
    noteKin(*playfield);
    // Counting reads every robug, so while a large world runs it is done only a few times a second.
    const bool isCostly = world_->frame().isRunning && playfield->robugs.size() > kRobugsReadEveryFrame;
    const Fate fate = robug != nullptr ? Fate::Alive : isCarried() ? Fate::Carried : Fate::Dead;
    if (!isCostly || fate != status_.fate || hasStrandedEdits_ || countRest_.hasExpired()) countKin(*playfield, fate);
}

void LiveCircuit::countKin(const Playfield& playfield, Fate fate) {
    countRest_.setRemainingTime(kRestBetweenCounts);
    Status status{fate, fate == Fate::Alive && !isKin(designKey_) ? 1U : 0U, false};
    const std::vector<std::uint32_t> wearers = headcountOf(playfield).byDesign;
    for (std::size_t i = 0; i < wearers.size(); ++i) {
        const KeyedDesign& keyed = playfield.designs[i];
        if (wearers[i] == 0) continue;
        if (isKin(keyed.key)) status.kinCount += wearers[i];
        if (keyed.design == design_) status.isInWorld = !hasStrandedEdits_ || design_->circuit() == circuit();
    }
    if (status.isInWorld) hasStrandedEdits_ = false;
    setStatus(status);
}

void LiveCircuit::adopt(const KeyedDesign& keyed) {
    const bool isSameKey = std::exchange(designKey_, keyed.key) == keyed.key;
    const DesignPtr old = std::exchange(design_, keyed.design);
    if (design_ == old || design_->circuit() == old->circuit()) return;
    family_ = design_->species();
    if (!isSameKey && !isKin(designKey_)) isKinByKey_.clear();  // it has joined another species
    if (hasStrandedEdits_ || design_->circuit() == circuit()) return;
    const QScopedValueRollback syncing(isSyncing_, true);
    hasOwnEdits_ = false;
    edit(tr("Change from Playfield"), design_->circuit());
}

void LiveCircuit::noteKin(const Playfield& playfield) {
    std::map<std::string, bool> noted;
    for (const KeyedDesign& keyed : playfield.designs) {
        const Species species = keyed.design->species();
        noted[keyed.key] = (species == design_->species() || species == family_) &&
                           (!isKinByKey_.contains(keyed.key) || isKin(keyed.key));
    }
    isKinByKey_ = std::move(noted);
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

bool LiveCircuit::isKin(const std::string& key) const {
    const auto found = isKinByKey_.find(key);
    return found != isKinByKey_.end() && found->second;
}

std::vector<std::string> LiveCircuit::kinKeys() const {
    std::vector<std::string> keys;
    for (const auto& [key, isOfKin] : isKinByKey_)
        if (isOfKin) keys.insert(key == designKey_ ? keys.begin() : keys.end(), key);
    return keys;
}

bool LiveCircuit::isCarried() const {
    return hand_->carried() != nullptr && hand_->source() == world_ && hand_->carried()->robug.id == robug_;
}

}  // namespace robugs

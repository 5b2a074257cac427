#include "app/desktop/live/placed_banner.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <algorithm>
#include <utility>

#include "app/desktop/files/file_stamp.h"
#include "app/desktop/live/banner_ground.h"
#include "app/desktop/live/live_circuit.h"
#include "app/desktop/live/placement_notes.h"
#include "app/desktop/workbench.h"
#include "circuits/circuit_editor.h"
#include "core/chronicle/census.h"
#include "core/world/edits.h"
#include "core/world/survey.h"
#include "playfields/playfield_document.h"
#include "playfields/robugs/robug_hand.h"
#include "playfields/transport.h"
#include "ui/controls.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// Counting reads every robug.
constexpr std::chrono::milliseconds kRestBetweenPlacedCounts{250};

}  // namespace

PlacedBanner::PlacedBanner(CircuitEditor& editor, const Workbench& workbench)
    : editor_(editor),
      workbench_(workbench),
      status_(new QLabel),
      update_(makeButton(
          "placed.update", tr("Update"),
          tr("Give this circuit to the robugs that you placed, and to their clones. F4 also runs them again."))) {
    status_->setObjectName("placed.status");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QSizePolicy keepRoom = update_->sizePolicy();
    keepRoom.setRetainSizeWhenHidden(true);
    update_->setSizePolicy(keepRoom);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 4, 8, 4);
    row->addWidget(status_, 1);
    row->addWidget(update_);
    hide();

    rest_.setSingleShot(true);
    rest_.setInterval(kRestBetweenPlacedCounts);
    connect(&rest_, &QTimer::timeout, this, &PlacedBanner::refresh);
    connect(update_, &QPushButton::clicked, this, [this] { updateRobugs(nullptr); });
    connect(&workbench, &Workbench::changed, this, &PlacedBanner::recall);
    connect(editor.document().get(), &Document::statusChanged, this, &PlacedBanner::remember);
    connect(workbench.hand().get(), &RobugHand::dropped, this, &PlacedBanner::noteDrop);
    editor.installEventFilter(this);
    connect(editor.circuitDocument().get(), &CircuitDocument::circuitChanged, this, [this] {
        present_.reset();
        refreshSoon();
    });
}

void PlacedBanner::expectDropOf(DesignPtr design) {
    expected_ = std::move(design);
}

void PlacedBanner::paintEvent(QPaintEvent* /*event*/) {
    paintBanner(*this, update_->isHidden());
}

bool PlacedBanner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Show) return false;
    // Later, because the editor may be on its way into a pane.
    QMetaObject::invokeMethod(this, &PlacedBanner::recall, Qt::QueuedConnection);
    refreshSoon();
    return false;
}

bool PlacedBanner::Placement::includes(const Design& design) const {
    return std::ranges::any_of(versions, [&](const DesignPtr& version) {
        return version->species() == design.species() && version->circuit() == design.circuit();
    });
}

void PlacedBanner::Placement::add(const DesignPtr& version) {
    if (!includes(*version)) versions.push_back(version);
}

void PlacedBanner::noteDrop(PlayfieldDocument* world, const DesignPtr& design) {
    if (design == expected_) addPlacement(world, design);
}

void PlacedBanner::addPlacement(PlayfieldDocument* world, const DesignPtr& version) {
    auto placement = std::ranges::find_if(placements_, [world](const Placement& old) { return old.world == world; });
    if (placement == placements_.end()) {
        placement = placements_.insert(placement, Placement{.world = world});
        connect(world, &PlayfieldDocument::frameChanged, this, &PlacedBanner::refreshSoon);
        connect(world, &PlayfieldDocument::frameChanged, this, &PlacedBanner::light);
        connect(world, &Document::statusChanged, this, &PlacedBanner::remember);
        connect(world, &QObject::destroyed, this, &PlacedBanner::refreshSoon);
    }
    placement->add(version);
    placement->tick = world->playfield().tick;
    remember();
    refreshSoon();
}

void PlacedBanner::remember() {
    const Document& robug = *editor_.document();
    for (Placement& placement : placements_) {
        if (placement.world == nullptr || placement.world->path().isEmpty() || robug.path().isEmpty()) continue;
        const QString state = robug.path() + placement.world->path() + QString::number(placement.versions.size());
        if (std::exchange(placement.noted, state) == state) continue;
        for (const DesignPtr& version : placement.versions)
            notePlacement(fileOf(robug), fileOf(*placement.world), *version);
    }
}

void PlacedBanner::recall() {
    if (!editor_.isVisible() || editor_.document()->path().isEmpty()) return;
    recalled_.removeAll(nullptr);
    for (const Editor* other : workbench_.editors()) {
        auto* world = qobject_cast<PlayfieldDocument*>(other->document().get());
        if (world == nullptr || world->path().isEmpty() || recalled_.contains(world)) continue;
        recalled_.append(world);
        std::vector<DesignPtr> designs;
        for (const KeyedDesign& keyed : world->playfield().designs) designs.push_back(keyed.design);
        for (const DesignPtr& version : notedPlacements(fileOf(*editor_.document()), fileOf(*world), designs))
            addPlacement(world, version);
    }
}

const DesignPtr& PlacedBanner::present() {
    if (present_ == nullptr) present_ = makeDesign(editor_.circuitDocument()->circuit());
    return present_;
}

void PlacedBanner::refreshSoon() {
    if (!placements_.empty() && editor_.isVisible() && !rest_.isActive()) rest_.start();
}

void PlacedBanner::refresh() {
    if (!editor_.isVisible()) return;
    std::erase_if(placements_, [](const Placement& placement) { return placement.world == nullptr; });
    std::size_t current = 0;
    std::size_t outdated = 0;
    for (const Placement& placement : placements_) {
        const Playfield& playfield = placement.world->playfield();
        const std::vector<std::uint32_t> wearers = headcountOf(playfield).byDesign;
        for (std::size_t i = 0; i < wearers.size(); ++i) {
            const Design& design = *playfield.designs[i].design;
            if (placement.includes(design))
                (design.species() == present()->species() ? current : outdated) += wearers[i];
        }
    }
    status_->setText(outdated > 1    ? tr("%1 placed robugs have the old circuit.").arg(groupedNumber(outdated))
                     : outdated == 1 ? tr("1 placed robug has the old circuit.")
                     : current > 1   ? tr("%1 placed robugs have this circuit.").arg(groupedNumber(current))
                     : current == 1  ? tr("1 placed robug has this circuit.")
                     : hasCountedAny_ && !placements_.empty() ? tr("No placed robug is left. F4 runs it again.")
                                                              : tr("No placed robug is left."));
    hasCountedAny_ = hasCountedAny_ || current + outdated > 0;
    update_->setHidden(outdated == 0);
    if (hasCountedAny_) show();
    followAnyRobug();
    update();
}

bool PlacedBanner::follow(PlayfieldDocument& world, RobugId robug) {
    const Robug* found = world.index().findRobug(robug);
    const auto isItsHome = [&](const Placement& placement) {
        return placement.world == &world && placement.includes(world.playfield().designOf(*found));
    };
    if (found == nullptr || std::ranges::none_of(placements_, isItsHome)) return false;
    followedWorld_ = &world;
    followed_ = robug;
    light();
    return true;
}

PlayfieldDocument* PlacedBanner::world() const {
    if (followedWorld_ != nullptr) return followedWorld_;
    const auto open = std::ranges::find_if(placements_, [](const Placement& one) { return one.world != nullptr; });
    return open != placements_.end() ? open->world.data() : nullptr;
}

void PlacedBanner::followAnyRobug() {
    if (followedWorld_ != nullptr && follow(*followedWorld_, followed_)) return;
    for (const Placement& placement : placements_) {
        const Playfield& playfield = placement.world->playfield();
        std::vector<bool> isPlaced;
        for (const KeyedDesign& keyed : playfield.designs) isPlaced.push_back(placement.includes(*keyed.design));
        const Robug* eldest = nullptr;
        for (const Robug& robug : playfield.robugs)
            if (isPlaced[robug.design] && (eldest == nullptr || robug.id < eldest->id)) eldest = &robug;
        if (eldest != nullptr && follow(*placement.world, eldest->id)) return;
    }
    if (std::exchange(followed_, 0) != 0) editor_.circuitDocument()->clearLiveSignals();
}

void PlacedBanner::light() {
    if (followedWorld_ != nullptr && followed_ != 0)
        lightAsRobug(*editor_.circuitDocument(), *followedWorld_, followed_);
}

bool PlacedBanner::runAgain(const PlayfieldDocument* world) {
    bool hasRun = false;
    for (const Placement& placement : placements_) {
        PlayfieldDocument* own = placement.world;
        if (own == nullptr || (world != nullptr && own != world)) continue;
        const TimelineStatus& timeline = own->frame().timeline;
        own->transport().seek(std::clamp(placement.tick, timeline.oldestTick, timeline.newestTick));
        own->whenSettled(this, [this, own] {
            updateRobugs(own);
            own->transport().run();
        });
        hasRun = true;
    }
    if (hasRun) show();  // to say so, if the robugs died before the playfield was saved
    return hasRun;
}

void PlacedBanner::updateRobugs(const PlayfieldDocument* only) {
    const DesignPtr edited = present();
    for (Placement& placement : placements_) {
        if (placement.world == nullptr || (only != nullptr && placement.world != only)) continue;
        std::vector<std::string> keys;
        for (const KeyedDesign& keyed : placement.world->playfield().designs)
            if (placement.includes(*keyed.design)) keys.push_back(keyed.key);
        if (keys.empty()) continue;
        placement.world->apply(tr("Update Robugs"),
                               [keys, edited](World& target) { setSpeciesCircuit(target, keys, edited); });
        placement.add(edited);
    }
    remember();
    refreshSoon();
}

}  // namespace robugs

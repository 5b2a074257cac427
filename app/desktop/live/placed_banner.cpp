#include "app/desktop/live/placed_banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <algorithm>

#include "app/desktop/live/banner_ground.h"
#include "app/desktop/workbench.h"
#include "circuits/circuit_editor.h"
#include "core/world/edits.h"
#include "playfields/playfield_document.h"
#include "ui/controls.h"

namespace robugs {
namespace {

/// Counting reads every robug.
constexpr std::chrono::milliseconds kRestBetweenPlacedCounts{250};

}  // namespace

PlacedBanner::PlacedBanner(CircuitEditor& editor, Workbench& workbench)
    : editor_(editor),
      workbench_(workbench),
      status_(new QLabel),
      update_(makeButton("placed.update", tr("Update"),
                         tr("Give this circuit to the robugs that you placed, and to their clones."))) {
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
    connect(update_, &QPushButton::clicked, this, &PlacedBanner::updateRobugs);
    connect(&workbench, &Workbench::changed, this, &PlacedBanner::refreshSoon);
    connect(&editor, &CircuitEditor::placeRequested, this,
            [this](const Circuit& circuit) { remember(makeDesign(circuit)); });
    connect(editor.circuitDocument().get(), &CircuitDocument::circuitChanged, this, [this] {
        present_.reset();
        refreshSoon();
    });
}

void PlacedBanner::paintEvent(QPaintEvent* /*event*/) {
    paintBanner(*this, update_->isHidden());
}

QList<PlayfieldDocument*> PlacedBanner::worlds() const {
    QList<PlayfieldDocument*> found;
    for (const Editor* editor : workbench_.editors()) {
        auto* world = qobject_cast<PlayfieldDocument*>(editor->document().get());
        if (world != nullptr && !found.contains(world)) found.append(world);
    }
    return found;
}

void PlacedBanner::remember(const DesignPtr& version) {
    if (!wasPlaced(*version)) placed_.push_back(version);
    refreshSoon();
}

bool PlacedBanner::wasPlaced(const Design& design) const {
    return std::ranges::any_of(placed_, [&](const DesignPtr& version) {
        return version->species() == design.species() && version->circuit() == design.circuit();
    });
}

void PlacedBanner::refreshSoon() {
    if (!placed_.empty() && !rest_.isActive()) rest_.start();
}

void PlacedBanner::refresh() {
    if (present_ == nullptr) present_ = makeDesign(editor_.circuitDocument()->circuit());
    std::size_t current = 0;
    std::size_t outdated = 0;
    for (const PlayfieldDocument* world : worlds()) {
        connect(world, &PlayfieldDocument::frameChanged, this, &PlacedBanner::refreshSoon, Qt::UniqueConnection);
        const Playfield& playfield = world->playfield();
        std::vector<std::size_t> wearers(playfield.designs.size());
        for (const Robug& robug : playfield.robugs) ++wearers[robug.design];
        for (std::size_t i = 0; i < wearers.size(); ++i) {
            const Design& design = *playfield.designs[i].design;
            if (wasPlaced(design)) (design.species() == present_->species() ? current : outdated) += wearers[i];
        }
    }
    status_->setText(outdated > 1    ? tr("%L1 placed robugs have the old circuit.").arg(outdated)
                     : outdated == 1 ? tr("1 placed robug has the old circuit.")
                     : current > 1   ? tr("%L1 placed robugs have this circuit.").arg(current)
                     : current == 1  ? tr("1 placed robug has this circuit.")
                                     : tr("No placed robug is left."));
    update_->setHidden(outdated == 0);
    if (current + outdated > 0) show();
    update();
}

void PlacedBanner::updateRobugs() {
    const DesignPtr edited = makeDesign(editor_.circuitDocument()->circuit());
    for (PlayfieldDocument* world : worlds()) {
        std::vector<std::string> keys;
        for (const KeyedDesign& keyed : world->playfield().designs)
            if (wasPlaced(*keyed.design)) keys.push_back(keyed.key);
        if (!keys.empty())
            world->apply(tr("Update Robugs"),
                         [keys, edited](World& target) { setSpeciesCircuit(target, keys, edited); });
    }
    remember(edited);
}

}  // namespace robugs

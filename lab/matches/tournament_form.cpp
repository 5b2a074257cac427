#include "lab/matches/tournament_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>
#include <algorithm>
#include <limits>

#include "lab/lab_host.h"
#include "lab/matches/entrant_list.h"
#include "ui/controls.h"
#include "ui/document.h"
#include "ui/examples.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr int kTournamentFormWidth = 220;
constexpr int kMostTournamentSeeds = 10'000;

/// The ladder, and then the others.
QList<Entrant> libraryEntrants() {
    QList<Entrant> all = ladderRungs();
    for (const QString& path : examplePaths("robugs"))
        if (std::ranges::none_of(ladderRungs(), [&path](const Entrant& rung) { return rung.key.endsWith(path); }))
            all << libraryEntrant(QFileInfo(path).fileName());
    return all;
}

QString keyOfOpen(const Document& document) {
    return QString::number(reinterpret_cast<quintptr>(&document));
}

}  // namespace

TournamentForm::TournamentForm(LabHost& host)
    : host_(host),
      arena_(new QComboBox),
      entrants_(new EntrantList(host, tr("&Robugs"), tr("Each robug that is ticked plays each other."))),
      seeds_(makeSpinBox("seeds", tr("Every pair plays each seed twice, once from each side."), 1, kMostTournamentSeeds,
                         kUsualMatchSeeds)),
      firstSeed_(makeSpinBox("firstSeed", tr("The seeds count up from this one. The same seeds give the same games."),
                             0, std::numeric_limits<int>::max(), 1)),
      library_(libraryEntrants()) {
    setFixedWidth(kTournamentFormWidth);
    arena_->setObjectName("arena");
    arena_->setToolTip(tr("The robugs of its first two teams get the players’ circuits."));
    arena_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* arenaLabel = new QLabel(tr("&Arena"));
    arenaLabel->setBuddy(arena_);
    auto* addArena = new QToolButton;
    addArena->setObjectName("addArena");
    addArena->setIcon(themedIcon("file-open"));
    addArena->setAccessibleName(tr("Arena from a file"));
    addArena->setToolTip(tr("Takes the arena from a .pf file."));
    auto* arenaRow = new QHBoxLayout;
    arenaRow->addWidget(arena_, 1);
    arenaRow->addWidget(addArena);
    auto* numbers = new QFormLayout;
    numbers->setSpacing(6);
    numbers->addRow(tr("&Seeds"), seeds_);
    numbers->addRow(tr("&First seed"), firstSeed_);
    QBoxLayout* column = makeColumn(this, 2);
    column->addWidget(arenaLabel);
    column->addLayout(arenaRow);
    column->addSpacing(8);
    column->addWidget(entrants_, 1);
    column->addSpacing(8);
    column->addLayout(numbers);

    for (const ExampleLadder& ladder : exampleLadders())
        keptArenas_.append({ladder.key, exampleText(toQString(ladder.arena->name)), ladder.arena});
    entrants_->tick(ladderRungs());
    refresh();
    connect(addArena, &QToolButton::clicked, this,
            [this] { host_.askForPlayfields(window(), std::bind_front(&TournamentForm::addArenaFile, this)); });
    connect(entrants_, &EntrantList::choiceChanged, this, &TournamentForm::changed);
    connect(arena_, &QComboBox::currentIndexChanged, this, &TournamentForm::changed);
    connect(seeds_, &QSpinBox::valueChanged, this, &TournamentForm::changed);
}

void TournamentForm::refresh() {
    const QString chosen = arena_->currentData().toString();
    QList<Entrant> open;
    arenas_ = keptArenas_;
    for (const Document* document : host_.openDocuments()) {
        const QString key = keyOfOpen(*document);
        if (document->isRobug())
            open.append({key, entrantName(document->title()),
                         tr("Open in a tab. It plays as it is when you press Play."), document->sharedCircuit()});
        else
            arenas_.append({key, tr("%1 (open)").arg(document->title().simplified()), document->sharedPlayfield()});
    }
    {
        const QSignalBlocker quiet(arena_);
        while (arena_->count() > arenas_.size()) arena_->removeItem(arena_->count() - 1);
        for (int row = 0; row < arenas_.size(); ++row) {
            if (row == arena_->count()) arena_->addItem({});
            arena_->setItemText(row, arenas_[row].name);
            arena_->setItemData(row, arenas_[row].key);
        }
        arena_->setCurrentIndex(std::max(0, arena_->findData(chosen)));
    }
    entrants_->offer(open + library_);
}

void TournamentForm::enter(const Document& robug) {
    refresh();
    entrants_->tick({{.key = keyOfOpen(robug)}});
}

MatchJob::Plan TournamentForm::plan() const {
    return {arenas_[arena_->currentIndex()].playfield, entrants_->chosen(), static_cast<std::uint64_t>(seeds_->value()),
            static_cast<std::uint64_t>(firstSeed_->value())};
}

QString TournamentForm::arenaName() const {
    return arena_->currentText();
}

void TournamentForm::addArenaFile(const QString& path, Playfield arena) {
    keptArenas_.removeIf([&path](const ArenaChoice& other) { return other.key == path; });
    keptArenas_.append({path, QFileInfo(path).fileName(), std::make_shared<const Playfield>(std::move(arena))});
    refresh();
    arena_->setCurrentIndex(arena_->findData(path));
}

}  // namespace robugs

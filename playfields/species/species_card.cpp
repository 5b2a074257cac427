#include "playfields/species/species_card.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

#include "core/base/words.h"
#include "core/files/files.h"
#include "playfields/insight/insight_drawer.h"
#include "playfields/playfield_editor.h"
#include "playfields/species/species_page.h"
#include "playfields/species/species_watch.h"
#include "playfields/species/species_words.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/elided_text.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {

QPixmap speciesChip(const SpeciesRecord& record, const QWidget& shownIn) {
    constexpr int kSide = 14;
    QPixmap chip = clearPixmap({kSide, kSide}, shownIn.devicePixelRatio());
    const QColor colour(kinColour(record.hue, record.species()));
    QPainter painter(&chip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour.darker(135));
    painter.setBrush(colour);
    painter.drawEllipse(QRectF(1, 1, kSide - 2, kSide - 2));
    painter.end();
    return chip;
}

SpeciesCard::SpeciesCard(SpeciesWatch& watch)
    : watch_(watch),
      heading_(new QBoxLayout(QBoxLayout::LeftToRight)),
      chip_(new QLabel),
      name_(new ElidedText(1)),
      numbers_(new ElidedText(2)),
      origin_(new ElidedText(3)) {
    name_->setObjectName("speciesName");
    numbers_->setObjectName("speciesNumbers");
    origin_->setObjectName("speciesOrigin");
    QFont bold = name_->font();
    bold.setBold(true);
    name_->setFont(bold);
    numbers_->setForegroundRole(QPalette::PlaceholderText);

    QAction* descendants =
        makeToggle(this, {"species.descendants", tr("Descendants"), tr("Highlights its descendants on the field too."),
                          "species-descendants"});
    connect(descendants, &QAction::triggered, &watch, &SpeciesWatch::setHighlightsDescendants);
    actions_ = {
        makeAction(this,
                   {"species.circuit", tr("Open Circuit"), tr("Opens a copy of its circuit, with what changed marked."),
                    "field-circuitry"},
                   [this] { openCircuit(); }),
        makeAction(this,
                   {"species.simplify", tr("Simplify"),
                    tr("Opens its circuit without the junk, and says in words what it does."), "circuit-simplify"},
                   [this] { simplify(); }),
        makeAction(this, {"species.save", tr("Save as Robug…"), tr("Saves its circuit as a .rb file."), "file-save"},
                   [this] { save(); }),
        makeAction(
            this,
            {"species.descent", tr("Line of Descent"), tr("Lists every mutation that led to it."), "species-descent"},
            [this] { showDescent(*holderOf<InsightDrawer>(this)); }),
        makeAction(this,
                   {"species.compete", tr("Compete…"), tr("Lets it compete with an ancestor or any other species."),
                    "species-compete"},
                   [this] { compete(); }),
        descendants,
        makeAction(this, {"species.none", tr("Pick None"), tr("Shows all species alike again."), "view-close"},
                   [this] { watch_.pick(nullptr); })};

    auto* title = new QHBoxLayout;
    title->setSpacing(0);
    title->addWidget(chip_);
    title->addWidget(name_, 1);
    chip_->setContentsMargins(0, 0, 6, 0);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (QAction* action : actions_) {
        QToolButton* button = makePanelButton(action);
        button->setIconSize({18, 18});
        buttons->addWidget(button);
    }
    buttons->addStretch();
    heading_->addLayout(title, 1);
    heading_->addLayout(buttons);
    QBoxLayout* column = makeColumn(this, 0, {10, 4, 4, 6});
    column->addLayout(heading_);
    column->addWidget(numbers_);
    column->addWidget(origin_);
    column->addStretch();

    connect(&watch, &SpeciesWatch::pickedChanged, this, [this, descendants] {
        descendants->setChecked(watch_.highlightsDescendants());
        showPicked();
    });
    connect(&watch, &SpeciesWatch::surveyed, this, &SpeciesCard::showNumbers);
    descendants->setChecked(watch.highlightsDescendants());
    showPicked();
}

void SpeciesCard::openCircuit() {
    const SpeciesRecordPtr record = watch_.picked();
    if (!record) return;
    std::vector<std::string> changed;
    for (const PartChange& change : changesFromParent(*record))
        if (change.kind != PartChange::Kind::Removed) changed.push_back(change.name);
    if (auto* editor = holderOf<PlayfieldEditor>(this))
        Q_EMIT editor->circuitCopyRequested(SpeciesWords::annotatedCircuit(*record), changed);
}

void SpeciesCard::simplify() {
    const SpeciesRecordPtr record = watch_.picked();
    auto* editor = holderOf<PlayfieldEditor>(this);
    if (!record || editor == nullptr) return;
    Circuit circuit = record->design->circuit();
    circuit.name = record->name;
    Q_EMIT editor->simplifiedCopyRequested(circuit);
}

void SpeciesCard::compete() {
    auto* editor = holderOf<PlayfieldEditor>(this);
    if (watch_.picked() && editor != nullptr) Q_EMIT editor->competeRequested(watch_.picked()->origin(), 0);
}

void SpeciesCard::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kLeastWidthForOneHeading = 370;
    const bool isNarrow = width() < kLeastWidthForOneHeading;
    heading_->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    heading_->setStretch(0, isNarrow ? 0 : 1);
}

void SpeciesCard::showPicked() {
    const SpeciesRecordPtr& record = watch_.picked();
    for (QAction* action : actions_) action->setEnabled(record != nullptr);
    chip_->setVisible(record != nullptr);
    if (record) chip_->setPixmap(speciesChip(*record, *this));
    name_->setFullText(record ? toQString(record->name) : tr("No species picked"));
    origin_->setFullText(record ? SpeciesWords::origin(*record)
                                : tr("Pick one here, or select a robug, to find it on the field and see what sets it "
                                     "apart from its parent."));
    showNumbers();
}

void SpeciesCard::showNumbers() {
    const auto place = watch_.pickedPlace();
    const SpeciesRecordPtr& record = watch_.picked();
    QStringList facts;
    if (record) {
        const std::uint32_t own = place ? watch_.count(*place) : 0;
        const std::uint32_t descendants = place ? watch_.descendantCount(*place) : 0;
        if (own > 0) {
            facts << tr("%1 alive").arg(groupedNumber(own));
        } else {
            facts << (record->born > watch_.document().playfield().tick ? tr("Yet to come") : tr("Extinct"));
        }
        if (descendants > 0)
            facts << (descendants == 1 ? tr("1 descendant") : tr("%1 descendants").arg(groupedNumber(descendants)));
        if (record->mutations > 0)
            facts << (record->mutations == 1 ? tr("1 mutation")
                                             : tr("%1 mutations").arg(groupedNumber(record->mutations)));
        facts << tr("from tick %1").arg(groupedNumber(record->born));
    }
    numbers_->setFullText(facts.join(QStringLiteral(" · ")));
}

void SpeciesCard::save() {
    const SpeciesRecordPtr record = watch_.picked();
    requestExport(*this,
                  {tr("Save Species"),
                   toQString(nameFrom(record->name, "robug")),
                   {{tr("Robug"), "rb", [record] { return fileText(SpeciesWords::annotatedCircuit(*record)); }}}});
}

}  // namespace robugs

#include "circuits/circuit_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

#include "circuits/board/board_actions.h"
#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "circuits/board/drawing_actions.h"
#include "circuits/board/find_bar.h"
#include "circuits/chips/chip_actions.h"
#include "circuits/chips/chip_trail.h"
#include "circuits/palette/part_palette.h"
#include "circuits/palette/robug_portrait.h"
#include "circuits/render/board_space.h"
#include "circuits/states/state_actions.h"
#include "circuits/states/state_page.h"
#include "circuits/states/state_session.h"
#include "circuits/states/state_view.h"
#include "circuits/understanding/understanding_panel.h"
#include "ui/controls.h"
#include "ui/examples.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// The palette scrolls if it must. The portrait is always whole, in what height is left.
QWidget* paletteColumn(PartPalette* palette, const BoardSession& session) {
    auto* area = new QScrollArea;
    area->setWidget(palette);
    area->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content);
    column->addWidget(area, 1000);
    column->addWidget(new RobugPortrait(session, content), 1);
    column->addStretch();
    const auto follow = [content, area, palette] {
        content->setFixedWidth(palette->width() + area->verticalScrollBar()->sizeHint().width());
        area->setMaximumHeight(palette->height());
    };
    follow();
    QObject::connect(palette, &PartPalette::resized, area, follow);
    // Queued, so that the column has grown by then.
    QObject::connect(
        palette, &PartPalette::drawerOpened, area,
        [area](QRect drawer) { area->ensureVisible(0, drawer.bottom(), 0, 0); }, Qt::QueuedConnection);
    return content;
}

/// The start of the `about` of the robug or the open chip, if it has one.
QLabel* aboutStrip(const BoardSession& session) {
    QLabel* strip = makeParagraph("circuit.about.text");
    strip->setContentsMargins(10, 6, 10, 6);
    strip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto follow = [strip, &session] {
        constexpr int kMostShown = 360;
        const QString about = exampleText(toQString(session.board().circuit().about)).simplified();
        strip->setText(about.size() > kMostShown ? about.left(kMostShown) + u'…' : about);
        // A label without a parent would show as a window.
        if (about.isEmpty() || strip->parent() != nullptr) strip->setHidden(about.isEmpty());
    };
    follow();
    QObject::connect(&session.document(), &CircuitDocument::circuitChanged, strip, follow);
    QObject::connect(&session, &BoardSession::levelChanged, strip, follow);
    return strip;
}

}  // namespace

CircuitEditor::CircuitEditor(std::shared_ptr<CircuitDocument> document, QWidget* parent)
    : Editor(parent),
      document_(std::move(document)),
      session_(std::make_unique<BoardSession>(document_)),
      states_(std::make_unique<StateSession>(*session_)),
      view_(new BoardView(*session_, this)),
      statePage_(new StatePage(*states_, this)),
      stateActions_(new StateActions(*states_, *statePage_, this)),
      palette_(new PartPalette(*session_, this)),
      actions_(new BoardActions(*session_, *view_, *stateActions_, this)),
      chipActions_(new ChipActions(*session_, this)),
      understanding_(new UnderstandingPanel(*document_, *session_, *view_, this)),
      layout_(makeColumn(this)) {
    auto* boardAndAbout = new QVBoxLayout;
    boardAndAbout->addWidget(new ChipTrail(*session_, this));
    auto* find = new FindBar([this](const QString& text, int turn) {
        return session_->showsStates() ? statePage_->view().find(text, turn)
                                       : findOnBoard(*session_, *view_, text, turn);
    });
    boardAndAbout->addWidget(find);
    boardAndAbout->addWidget(view_, 1);
    boardAndAbout->addWidget(statePage_, 1);
    boardAndAbout->addWidget(aboutStrip(*session_));
    auto* row = new QHBoxLayout;
    row->addLayout(boardAndAbout, 1);
    QWidget* parts = paletteColumn(palette_, *session_);
    row->addWidget(parts);
    layout_->addWidget(actions_->toolBar());
    layout_->addLayout(row, 1);
    layout_->addWidget(understanding_);

    const auto followMode = [this, parts] {
        QWidget* shown = session_->showsStates() ? static_cast<QWidget*>(&statePage_->view()) : view_;
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        statePage_->setVisible(session_->showsStates());
        for (QWidget* widget : {static_cast<QWidget*>(view_), parts}) widget->setHidden(session_->showsStates());
        setFocusProxy(shown);
        if (hadFocus) shown->setFocus();
        Q_EMIT commandsChanged();
    };
    followMode();
    connect(session_.get(), &BoardSession::modeChanged, this, followMode);
    connect(states_.get(), &StateSession::selectionChanged, this, &Editor::commandsChanged);
    connect(&statePage_->view(), &StateView::hint, this, &Editor::hint);
    connect(actions_, &BoardActions::findRequested, find, &FindBar::open);
    connect(find, &FindBar::closed, this, qOverload<>(&QWidget::setFocus));
    connect(session_.get(), &BoardSession::changed, this, &Editor::commandsChanged);
    connect(session_.get(), &BoardSession::refused, this,
            [this](const QString& why) { Q_EMIT hint(tr("Nothing changed: %1").arg(why)); });
    connect(view_, &BoardView::hint, this, &Editor::hint);
    connect(view_, &BoardView::seenChanged, this, [this] {
        if (view_->isFitted()) foldPaletteIfCramped();
    });
    connect(palette_, &PartPalette::picked, view_, qOverload<>(&QWidget::setFocus));
    connect(palette_, &PartPalette::dragged, view_, &BoardView::dragOver);
    connect(palette_, &PartPalette::dropped, view_, &BoardView::dropAt);
    connect(palette_, &PartPalette::chipWanted, this, [this](QPoint at) { chipActions_->choices()->popup(at); });
    connect(chipActions_, &ChipActions::picked, view_, qOverload<>(&QWidget::setFocus));
    connect(chipActions_, &ChipActions::fileRequested, this, &CircuitEditor::chipFileRequested);
    connect(chipActions_, &ChipActions::saveRequested, this, &CircuitEditor::saveChipRequested);
    connect(understanding_, &UnderstandingPanel::simplifyRequested, this, [this] {
        if (document_->changesARun())
            Q_EMIT simplifiedCopyRequested();
        else
            simplify();
    });
    connect(actions_, &BoardActions::placeRequested, this, [this] {
        cancelGesture();
        const std::shared_ptr<const Board> board = document_->board();
        Q_EMIT placeRequested(board->circuit());
    });
}

CircuitEditor::~CircuitEditor() {
    // They refer to the session, which would otherwise go first.
    delete stateActions_;
    delete understanding_;  // before the view, which it draws on
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void CircuitEditor::resizeEvent(QResizeEvent* /*event*/) {
    foldPaletteIfCramped();
}

void CircuitEditor::foldPaletteIfCramped() {
    constexpr int kRoomyWidth = 760;
    const double needed = toBoard(session_->board().bounds(), 2 * kGridStep).width();
    palette_->setFolded(width() < kRoomyWidth && needed > width() - PartPalette::widthWhen(false));
}

void CircuitEditor::addBanner(QWidget* banner) {
    layout_->insertWidget(1, banner);
}

void CircuitEditor::selectParts(const std::vector<std::string>& names) {
    session_->select({PartNames(names.begin(), names.end())});
}

void CircuitEditor::pickUpChip(Circuit chip) {
    chipActions_->pickUp(std::move(chip));
}

void CircuitEditor::dropChip(Circuit chip, QPoint global) {
    pickUpChip(std::move(chip));
    view_->dropAt(global);
}

void CircuitEditor::addFooter(QWidget* footer) {
    layout_->addWidget(footer);
}

void CircuitEditor::addUnderstanding(QAction* action, QWidget* strip) {
    understanding_->addTool(action, strip);
}

void CircuitEditor::showWorths(PartWorths worths) {
    view_->showWorths(std::move(worths));
}

bool CircuitEditor::simplify() {
    return understanding_->simplify();
}

std::string CircuitEditor::selectedPart() const {
    const PartNames& parts = session_->selection().parts;
    return parts.size() == 1 ? session_->pathOf(*parts.begin()) : std::string();
}

std::vector<std::string> CircuitEditor::selectedWires() const {
    if (session_->showsStates()) return states_->selectedParts();
    const Circuit& circuit = document_->circuit();
    const BoardSelection& selection = session_->selection();
    std::vector<std::string> wires;
    if (const auto sink = selection.wire ? circuit.parts.find(selection.wire->part) : circuit.parts.end();
        sink != circuit.parts.end())
        wires.emplace_back(sink->second.input(selection.wire->index));
    for (const std::string& name : selection.parts) {
        const auto part = circuit.parts.find(name);
        if (part == circuit.parts.end()) continue;
        if (part->second.kind != PartKind::Chip) {
            wires.push_back(name);
            continue;
        }
        for (const std::string& output : pinoutOf(*circuit.chips.at(part->second.chip)).outputs)
            wires.emplace_back(name + '.').append(output);
    }
    return wires;
}

QWidget* CircuitEditor::paletteWidget() const {
    return palette_;
}

QPoint CircuitEditor::palettePosition(PartKind kind) const {
    return palette_->positionOf(kind);
}

QWidget* CircuitEditor::boardWidget() const {
    return view_;
}

QPoint CircuitEditor::placePosition(Point at) const {
    return view_->positionOf(at);
}

QPoint CircuitEditor::partPosition(std::string_view part) const {
    return placePosition(session_->board().shape(part).centre);
}

QPoint CircuitEditor::inputPosition(std::string_view part, int pin) const {
    return placePosition(session_->board().place({std::string(part), PinSide::Input, pin}).at);
}

QPoint CircuitEditor::outputPosition(std::string_view part, int pin) const {
    return placePosition(session_->board().place({std::string(part), PinSide::Output, pin}).at);
}

std::unique_ptr<Editor> CircuitEditor::duplicate() const {
    return std::make_unique<CircuitEditor>(document_);
}

QList<QMenu*> CircuitEditor::menus() const {
    return {actions_->menu(), chipActions_->menu(), understanding_->menu()};
}

Editor::View CircuitEditor::view() const {
    if (view_->isFitted() || session_->chip() != nullptr || session_->showsStates()) return {};
    return {view_->camera().zoom(), view_->seen().center()};
}

void CircuitEditor::setView(const View& view) {
    view.zoom > 0 ? view_->lookAt(view.centre, view.zoom) : view_->zoomToFit();
}

bool CircuitEditor::can(Command command) const {
    return session_->showsStates() ? stateActions_->can(command) : actions_->can(command);
}

void CircuitEditor::perform(Command command) {
    session_->showsStates() ? stateActions_->perform(command) : actions_->perform(command);
}

void CircuitEditor::cancelGesture() {
    statePage_->view().cancelDrag();
    session_->endGesture();
}

}  // namespace robugs

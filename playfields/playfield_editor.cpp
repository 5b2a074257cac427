#include "playfields/playfield_editor.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>
#include <map>

#include "playfields/companion_window.h"
#include "playfields/dialogs/chassis_dialog.h"
#include "playfields/dialogs/options_dialog.h"
#include "playfields/dialogs/resize_dialog.h"
#include "playfields/dialogs/scatter_dialog.h"
#include "playfields/insight/insight_drawer.h"
#include "playfields/insight/insight_tabs.h"
#include "playfields/panels/arena_bar.h"
#include "playfields/panels/field_navigator.h"
#include "playfields/panels/field_run_bar.h"
#include "playfields/panels/robug_inspector.h"
#include "playfields/panels/timeline_bar.h"
#include "playfields/recording/record_dialog.h"
#include "playfields/robugs/robug_actions.h"
#include "playfields/robugs/robug_clipboard.h"
#include "playfields/species/species_page.h"
#include "playfields/tools/field_toolbox.h"
#include "playfields/view/field_camera.h"
#include "playfields/view/field_canvas.h"
#include "ui/beside.h"
#include "ui/controls.h"
#include "ui/dialogs.h"

namespace robugs {
namespace {

constexpr double kZoomPerCommand = 1.5;
constexpr double kDrawerShareWhenWatching = 0.3;

}  // namespace

/// In order of need: each part uses only those above it, and is destroyed before them.
struct PlayfieldEditor::Parts {
    Parts(std::shared_ptr<PlayfieldDocument> shown, std::shared_ptr<RobugHand> sharedHand, QWidget* owner)
        : document(std::move(shown)),
          hand(std::move(sharedHand)),
          selection(*document),
          colours(*document, owner),
          context{*document, *hand, selection, colours},
          camera(*document),
          tools(context, owner),
          arenaBar(*document, tools, owner),
          robugActions(context, camera, owner),
          drawer(owner),
          canvas(context, camera, tools),
          navigator(*document, colours, camera, &canvas),
          inspector(context, robugActions),
          timelineBar(*document, camera, owner),
          runBar(*document, owner) {}

    std::shared_ptr<PlayfieldDocument> document;
    std::shared_ptr<RobugHand> hand;
    RobugSelection selection;
    FieldColours colours;
    FieldContext context;
    FieldCamera camera;
    FieldToolbox tools;
    ArenaBar arenaBar;
    RobugActions robugActions;
    InsightDrawer drawer;
    FieldCanvas canvas;
    FieldNavigator navigator;
    RobugInspector inspector;
    TimelineBar timelineBar;
    FieldRunBar runBar;
    std::unique_ptr<QDialog> question;
    std::unique_ptr<OptionsDialog> options;
    std::unique_ptr<ChassisDialog> chassis;
    std::map<QString, std::unique_ptr<CompanionWindow>> companions;
    QToolBar* toolBar = nullptr;
    QAction* record = nullptr;
    QList<QMenu*> menus;
};

PlayfieldEditor::PlayfieldEditor(std::shared_ptr<PlayfieldDocument> document, std::shared_ptr<RobugHand> hand,
                                 QWidget* parent)
    : Editor(parent), parts_(std::make_unique<Parts>(std::move(document), std::move(hand), this)) {
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeToolBarAndMenus());
    column->addWidget(&parts_->arenaBar);
    column->addWidget(makePanelRule());
    parts_->drawer.setCanvas(&parts_->canvas);
    column->addWidget(&parts_->drawer, 1);
    column->addWidget(makePanelRule());
    column->addWidget(&parts_->inspector);
    column->addWidget(makePanelRule());
    auto* timeRow = new QHBoxLayout;
    timeRow->setContentsMargins(0, 0, 6, 0);
    timeRow->addWidget(&parts_->timelineBar, 1);
    timeRow->addWidget(makePanelButton(parts_->record));
    column->addLayout(timeRow);
    column->addWidget(&parts_->runBar);
    setFocusProxy(&parts_->canvas);
    connectParts();
    fillInsightDrawer(parts_->drawer, parts_->context);
}

PlayfieldEditor::~PlayfieldEditor() {
    blockSignals(true);
    if (parts_->hand->source() == parts_->document.get()) parts_->hand->putBack();
}

const std::shared_ptr<PlayfieldDocument>& PlayfieldEditor::playfieldDocument() const {
    return parts_->document;
}

QWidget* PlayfieldEditor::canvas() const {
    return &parts_->canvas;
}

QPoint PlayfieldEditor::cellPosition(Point cell) const {
    return parts_->camera.viewport().pixelsOf(cell).center().toPoint();
}

Point PlayfieldEditor::cellAt(QPoint position) const {
    return parts_->camera.viewport().cellAt(position);
}

const std::vector<RobugId>& PlayfieldEditor::selection() const {
    return parts_->selection.ids();
}

void PlayfieldEditor::arrangeForWatching() {
    parts_->arenaBar.toggleAction()->setChecked(false);
    parts_->drawer.setShare(kDrawerShareWhenWatching);
}

void PlayfieldEditor::arrangeForChallenge() {
    parts_->arenaBar.toggleAction()->setChecked(false);
    if (QAction* charts = parts_->drawer.toggleAction(); charts->isChecked()) charts->trigger();
}

void PlayfieldEditor::recordGif() {
    ask(std::make_unique<RecordDialog>(*parts_->document, parts_->colours, this));
}

void PlayfieldEditor::addCompanion(const ActionSpec& command,
                                   const std::function<std::unique_ptr<CompanionWindow>(const std::string&)>& make) {
    addCommand(command, [this, id = command.id, make] {
        cancelGesture();
        auto& window = parts_->companions[id];
        if (!window || window->isHidden()) window = make(parts_->selection.summary().eldestDesign.key);
        presentWindow(*window);
    });
}

void PlayfieldEditor::addCommand(const ActionSpec& command, const std::function<void()>& triggered) {
    QAction* action = makeAction(this, command, triggered);
    for (QWidget* holder : std::initializer_list<QWidget*>{parts_->toolBar, parts_->menus.front()}) {
        const QList<QAction*> actions = holder->actions();
        holder->insertAction(actions[actions.indexOf(parts_->colours.menuAction()) + 1], action);
    }
}

void PlayfieldEditor::follow(RobugId robug) {
    parts_->selection.set({robug});
    parts_->camera.track(robug);
}

std::shared_ptr<Document> PlayfieldEditor::document() const {
    return parts_->document;
}

std::unique_ptr<Editor> PlayfieldEditor::duplicate() const {
    auto twin = std::make_unique<PlayfieldEditor>(parts_->document, parts_->hand);
    twin->parts_->camera.imitate(parts_->camera);
    twin->parts_->colours.imitate(parts_->colours);
    twin->parts_->selection.set(selection());
    return twin;
}

QList<QMenu*> PlayfieldEditor::menus() const {
    return parts_->menus;
}

Editor::View PlayfieldEditor::view() const {
    const Viewport& viewport = parts_->camera.viewport();
    return {parts_->camera.isFitted() ? 0 : viewport.zoom(), viewport.centre(), parts_->drawer.shownTab()};
}

void PlayfieldEditor::setView(const View& view) {
    view.zoom > 0 ? parts_->camera.lookAt(view.centre, view.zoom) : parts_->camera.fit();
    view.panel.isEmpty() ? parts_->drawer.setOpen(false) : parts_->drawer.showTab(view.panel);
}

bool PlayfieldEditor::can(Command command) const {
    switch (command) {
    case Command::Cut:
    case Command::Copy:
    case Command::Delete: return !parts_->selection.isEmpty() || parts_->tools.regionTool().region();
    case Command::Paste: return clipboardMayHoldRobugs();
    default: return true;
    }
}

void PlayfieldEditor::perform(Command command) {
    if (!can(command)) return;
    RegionTool& marker = parts_->tools.regionTool();
    switch (command) {
    case Command::Cut: cutFromField(parts_->context, marker.region(), *this); break;
    case Command::Copy: copyFromField(parts_->context, marker.region(), *this); break;
    case Command::Paste: paste(); break;
    case Command::Delete: removeSelection(); break;
    case Command::SelectAll:
        if (parts_->tools.isRegionToolChosen())
            marker.setRegion(parts_->document->playfield().map.bounds());
        else
            parts_->selection.selectAll();
        break;
    case Command::ZoomIn: parts_->camera.zoomBy(kZoomPerCommand); break;
    case Command::ZoomOut: parts_->camera.zoomBy(1 / kZoomPerCommand); break;
    case Command::ZoomToFit: parts_->camera.fit(); break;
    }
}

void PlayfieldEditor::cancelGesture() {
    parts_->canvas.cancelGesture();
    if (parts_->hand->source() != nullptr) parts_->hand->putBack();
}

bool PlayfieldEditor::hasLooseWork() const {
    return std::ranges::any_of(parts_->companions, [](const auto& each) { return each.second->hasLooseWork(); });
}

bool PlayfieldEditor::mayClose() {
    return std::ranges::all_of(parts_->companions, [](const auto& each) { return each.second->mayClose(); });
}

QWidget* PlayfieldEditor::makeToolBarAndMenus() {
    QAction* scatter = makeAction(
        this,
        {"playfield.scatter", tr("S&catter…"), tr("Sprinkles food, walls or robugs at random."), "field-scatter",
         Qt::Key_S},
        [this] { ask(std::make_unique<ScatterDialog>(parts_->context, ScatterDialog::Subject::Food, this)); });
    QAction* resize = makeAction(
        this, {"playfield.resize", tr("Resi&ze…"), tr("Makes the playfield larger or smaller."), "field-resize"},
        [this] { ask(std::make_unique<ResizeDialog>(*parts_->document, this)); });
    QAction* options =
        makeAction(this,
                   {"playfield.options", tr("&Options…"),
                    tr("Changes the rules of this playfield, even while it runs."), "field-options", Qt::Key_O},
                   [this] { showOptions(); });
    QAction* duplicate = makeAction(
        this,
        {"playfield.duplicate", tr("&Duplicate"), tr("Opens another view of this world."), "view-duplicate", Qt::Key_D},
        [this] { Q_EMIT duplicateRequested(); });
    QAction* fit = makeAction(
        this, {"playfield.fit", tr("Show All"), tr("Fits the whole playfield in the view."), "field-fit", Qt::Key_Home},
        [this] { parts_->camera.fit(); });

    auto* bar = parts_->toolBar = new QToolBar;
    setUpToolBar(*bar, tr("Playfield tools"));
    const FieldToolbox& tools = parts_->tools;
    auto* playfieldMenu = new QMenu(tr("&Playfield"), this);
    QMenu* drawMenu = playfieldMenu->addMenu(tr("&Draw"));
    const auto addGroup = [bar](QMenu* menu, const QList<QAction*>& group) {
        if (!bar->actions().isEmpty()) {
            bar->addSeparator();
            menu->addSeparator();
        }
        bar->addActions(group);
        menu->addActions(group);
    };
    addGroup(drawMenu, tools.toolActions() + QList{tools.widthAction()});
    addGroup(drawMenu, tools.materialActions());
    bar->addAction(parts_->arenaBar.toggleAction());
    drawMenu->addMenu(parts_->arenaBar.menu());
    addGroup(playfieldMenu, {scatter, tools.replicateAction()});
    addGroup(playfieldMenu, {parts_->drawer.toggleAction(), parts_->colours.menuAction()});
    addGroup(playfieldMenu, {options, resize});
    bar->addActions({duplicate, fit});  // the Window and View menus have their like
    openMenusAtAClick(*bar);
    auto* runMenu = new QMenu(tr("&Run"), this);
    runMenu->addActions(parts_->runBar.menuActions());
    runMenu->addSeparator();
    runMenu->addActions(parts_->timelineBar.menuActions());
    parts_->record = makeAction(this,
                                {"playfield.record", tr("Record GI&F…"),
                                 tr("Makes an animation of the coming ticks, to show a friend."), "field-record"},
                                [this] { recordGif(); });
    parts_->menus = {playfieldMenu, parts_->robugActions.menu(), runMenu};
    return bar;
}

void PlayfieldEditor::connectParts() {
    const auto explainTool = [this] {
        if (isVisible()) Q_EMIT hint(parts_->tools.current().usage());
    };
    connect(&parts_->canvas, &FieldCanvas::entered, this, explainTool);
    connect(&parts_->tools, &FieldToolbox::currentChanged, this, explainTool);
    connect(&parts_->canvas, &FieldCanvas::hint, this, &Editor::hint);
    connect(&parts_->tools.regionTool(), &RegionTool::regionChanged, this, &Editor::commandsChanged);
    connect(&parts_->arenaBar, &ArenaBar::hint, this, &Editor::hint);
    connect(&parts_->arenaBar, &ArenaBar::chassisRequested, this, &PlayfieldEditor::showChassis);
    connect(&parts_->robugActions, &RobugActions::chassisRequested, this, &PlayfieldEditor::showChassis);
    connect(&parts_->tools, &FieldToolbox::declined, this, &Editor::hint);
    connect(parts_->document.get(), &PlayfieldDocument::refused, this, &Editor::hint);
    connect(&parts_->camera, &FieldCamera::trackedRobugLost, this,
            [this] { Q_EMIT hint(tr("The tracked robug is gone.")); });
    connect(&parts_->tools, &FieldToolbox::menuRequested, this, [this](QPoint onScreen) {
        (parts_->selection.isEmpty() ? parts_->menus.front() : parts_->robugActions.menu())->popup(onScreen);
    });
    connect(&parts_->robugActions, &RobugActions::circuitryRequested, this, &PlayfieldEditor::circuitryRequested);
    connect(&parts_->robugActions, &RobugActions::descentRequested, this,
            [this] { showDescentOfSelection(parts_->drawer); });
    connect(&parts_->robugActions, &RobugActions::scatterRequested, this,
            [this] { ask(std::make_unique<ScatterDialog>(parts_->context, ScatterDialog::Subject::Clones, this)); });
    connect(&parts_->selection, &RobugSelection::idsChanged, this, &Editor::commandsChanged);
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this, &Editor::commandsChanged);
}

void PlayfieldEditor::ask(std::unique_ptr<QDialog> question) {
    cancelGesture();
    parts_->question = std::move(question);
    parts_->question->open();
}

void PlayfieldEditor::showOptions() {
    cancelGesture();
    if (!parts_->options || parts_->options->isHidden()) {
        parts_->options = std::make_unique<OptionsDialog>(*parts_->document, this);
        moveBeside(*parts_->options, *canvas());
    }
    presentWindow(*parts_->options);
}

void PlayfieldEditor::showChassis() {
    cancelGesture();
    if (!parts_->chassis || parts_->chassis->isHidden())
        parts_->chassis = std::make_unique<ChassisDialog>(*parts_->document, this);
    parts_->chassis->showChassis(parts_->selection.summary().eldestDesign.chassis);
    presentWindow(*parts_->chassis);
}

void PlayfieldEditor::removeSelection() {
    if (parts_->tools.regionTool().region())
        parts_->tools.regionTool().erase(tr("Delete"));
    else
        parts_->robugActions.killSelection(tr("Kill"));
}

void PlayfieldEditor::paste() {
    parts_->canvas.cancelGesture();  // or the end of a drag would drop what is pasted
    parts_->tools.regionTool().cancel();
    const Point middle = cellAt(canvas()->rect().center());
    pasteRobugs(parts_->context, *this, parts_->canvas.pointedCell().value_or(middle));
}

}  // namespace robugs

#include "app/desktop/opening.h"

#include <QAction>
#include <QDir>
#include <QPointer>

#include "app/desktop/challenges/challenge_panel.h"
#include "app/desktop/files/chip_files.h"
#include "app/desktop/files/documents.h"
#include "app/desktop/files/handout.h"
#include "app/desktop/knockouts/knockout_panel.h"
#include "app/desktop/live/circuitry.h"
#include "app/desktop/live/live_banner.h"
#include "app/desktop/live/live_circuit.h"
#include "app/desktop/live/placed_banner.h"
#include "app/desktop/live/placing.h"
#include "app/desktop/live/run_keys.h"
#include "app/desktop/live/timing_panel.h"
#include "app/desktop/panes/pane.h"
#include "app/desktop/prompts.h"
#include "app/desktop/recovery/session.h"
#include "app/desktop/welcome/welcome_strip.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/watching.h"
#include "app/desktop/workbench.h"
#include "circuits/circuit_editor.h"
#include "core/logic/traits.h"
#include "lab/breeding/breed_window.h"
#include "lab/experiments/experiment_window.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/transport.h"
#include "ui/examples.h"
#include "ui/text.h"

namespace robugs {
namespace {

// Only their ratio counts. The palette takes a good part of a circuit's pane.
constexpr int kCircuitShare = 5'800;
constexpr int kPlayfieldShare = 4'200;

constexpr double kPatientSpeed = 60;

bool isSlowToUnfold(const Playfield& playfield) {
    const auto draws = [](const KeyedDesign& keyed) { return hasTrait(*keyed.design, Trait::LaysMarks); };
    return playfield.rules.mutationThousandths != 0 || playfield.rules.seasonPeriod != 0 ||
           std::ranges::any_of(playfield.designs, draws);
}

/// From afar robugs are only dots, which is no way to meet them.
void lookCloser(PlayfieldEditor& editor) {
    constexpr double kZoom = 16;
    const Map& map = editor.playfieldDocument()->playfield().map;
    editor.setView({.zoom = kZoom, .centre = {map.width() / 2.0, map.height() / 2.0}, .panel = editor.view().panel});
}

// An editor may move to another window, so each connection looks for the window afresh.

void connectCircuitEditor(CircuitEditor& editor, Workbench& workbench) {
    serveChipFiles(editor);
    serveRunKeys(editor);
    const auto* knockouts = new KnockoutPanel(editor, workbench);
    QObject::connect(&editor, &CircuitEditor::simplifiedCopyRequested, &editor, [&editor, knockouts] {
        openSimplifiedCopy(editor, editor.circuitDocument()->circuit(), knockouts->home());
    });
    PlacedBanner* placed = nullptr;
    if (auto* live = qobject_cast<LiveCircuit*>(editor.document().get())) {
        editor.addBanner(new LiveBanner(*live));
        editor.addFooter(new TimingPanel(editor, *live));
    } else if (editor.circuitDocument()->hasTask()) {
        editor.findChild<QAction*>("circuit.place")->setVisible(false);  // Try It does the placing
    } else {
        placed = new PlacedBanner(editor, workbench);
        editor.addBanner(placed);
    }
    QObject::connect(&editor, &CircuitEditor::placeRequested, &editor, [&editor, placed](const Circuit& circuit) {
        DesignPtr held = beginPlacing(windowOf(editor), circuit);
        if (placed != nullptr) placed->expectDropOf(std::move(held));
    });
}

void connectPlayfieldEditor(PlayfieldEditor& editor, Workbench& workbench) {
    QObject::connect(&editor, &PlayfieldEditor::circuitryRequested, &editor,
                     [&editor](RobugId robug) { openCircuitry(editor, robug); });
    QObject::connect(&editor, &PlayfieldEditor::circuitCopyRequested, &editor,
                     [&editor](const Circuit& circuit, const std::vector<std::string>& marked) {
                         openCircuitCopy(editor, circuit, marked);
                     });
    QObject::connect(&editor, &PlayfieldEditor::simplifiedCopyRequested, &editor, [&editor](const Circuit& circuit) {
        openSimplifiedCopy(editor, circuit, editor.playfieldDocument().get());
    });
    QObject::connect(&editor, &PlayfieldEditor::duplicateRequested, &editor, [&editor] { openDuplicate(editor); });
    offerBreeding(editor, workbench, [&editor](const Circuit& circuit) {
        const CircuitEditor* opened = openCircuitCopy(editor, circuit, {});
        if (opened != nullptr) opened->document()->markUnsaved();
        return opened != nullptr;
    });
    offerExperiments(editor, workbench,
                     [&editor, stand = QPointer<MainWindow>()](const Playfield& run, std::uint64_t lastTick) mutable {
                         openToWatch(windowOf(editor), stand, run).transport().runTo(lastTick);
                     });
}

std::unique_ptr<Editor> connectedEditor(std::unique_ptr<Editor> owned, Workbench& workbench) {
    Editor& editor = *owned;
    if (auto* board = qobject_cast<CircuitEditor*>(&editor)) connectCircuitEditor(*board, workbench);
    if (auto* field = qobject_cast<PlayfieldEditor*>(&editor)) connectPlayfieldEditor(*field, workbench);
    QObject::connect(&editor, &Editor::exportRequested, &editor, [&editor](const Export& offer) {
        const QString path = windowOf(editor).filing().exportOffer(*editor.document(), offer);
        if (!path.isEmpty())
            windowOf(editor).showNotice(MainWindow::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
    return owned;
}

Editor& installEditor(MainWindow& window, std::unique_ptr<Editor> owned, Spot spot) {
    Editor& editor = *owned;
    window.panes().add(std::move(owned), spot);
    return editor;
}

Pane* paneShowingKindOf(const PaneArea& area, const Document& document) {
    QList<Pane*> panes = area.panes();
    if (area.front() != nullptr) panes.prepend(area.paneOf(area.front()));
    for (Pane* pane : panes)
        if (pane->current()->document()->isRobug() == document.isRobug()) return pane;
    return nullptr;
}

}  // namespace

MainWindow& openFirstWindow(Workbench& workbench, const std::vector<std::filesystem::path>& files) {
    MainWindow& window = workbench.newWindow();
    if (files.empty() && !restoreSession(window)) {
        openExample(window, loadExample(kOpeningExample));
        lookCloser(dynamic_cast<PlayfieldEditor&>(*window.panes().front()));
        welcomeNewcomer(window);
    }
    for (const std::filesystem::path& file : files) openFile(window, file);
    return window;
}

void openNewRobug(MainWindow& window) {
    openEditor(window, makeDocument(Circuit()));
}

void openNewPlayfield(MainWindow& window) {
    if (auto playfield = window.workbench().prompts().askForNewPlayfield(&window))
        openPlayfield(window, std::move(*playfield));
}

void openReceived(MainWindow& window, const std::shared_ptr<Document>& document) {
    if (isHandout(*document)) {
        openOwnCopy(window, document);
        return;
    }
    openEditor(window, document);
    const std::shared_ptr<const Playfield> playfield = document->sharedPlayfield();
    if (playfield && playfield->challenge) showChallenges(window, levelOf(playfield));
}

void openFile(MainWindow& window, const std::filesystem::path& path) {
    if (const auto document = window.filing().open(path)) openReceived(window, document);
}

void openFiles(MainWindow& window, const QStringList& paths) {
    for (const QString& path : paths) openFile(window, toPath(path));
}

void openExample(MainWindow& window, const Content& example) {
    const auto* playfield = std::get_if<Playfield>(&example);
    if (playfield == nullptr || playfield->challenge || playfield->wantsFreshSeed) {
        openReceived(window, makeDocument(example));
        return;
    }
    Transport& transport = openPlayfield(window, *playfield).playfieldDocument()->transport();
    if (isSlowToUnfold(*playfield)) transport.setSpeed(kPatientSpeed);
    transport.run();
}

PlayfieldEditor& openPlayfield(MainWindow& window, Playfield playfield) {
    playfield.wantsFreshSeed = false;  // a game or a run that was made of a handout must keep its seed
    return dynamic_cast<PlayfieldEditor&>(openEditor(window, makeDocument(std::move(playfield))));
}

std::unique_ptr<Editor> makeEditor(Workbench& workbench, const std::shared_ptr<Document>& document) {
    if (auto robug = std::dynamic_pointer_cast<CircuitDocument>(document))
        return connectedEditor(std::make_unique<CircuitEditor>(std::move(robug)), workbench);
    auto world = std::dynamic_pointer_cast<PlayfieldDocument>(document);
    return connectedEditor(std::make_unique<PlayfieldEditor>(std::move(world), workbench.hand()), workbench);
}

Editor& openEditor(MainWindow& window, const std::shared_ptr<Document>& document, Spot spot) {
    if (spot.pane == nullptr) spot.pane = paneShowingKindOf(window.panes(), *document);
    return installEditor(window, makeEditor(window.workbench(), document), spot);
}

Editor& openBeside(const Editor& neighbour, const std::shared_ptr<Document>& document) {
    MainWindow& window = windowOf(neighbour);
    const Spot spot = window.panes().spotBeside(&neighbour, document->isRobug() ? Side::Left : Side::Right);
    Editor& editor = openEditor(window, document, spot);
    if (spot.side != Side::Within)
        window.panes().resizeLike({.parts = {{}, {}}, .sizes = {kCircuitShare, kPlayfieldShare}});
    return editor;
}

void openDuplicate(Editor& editor) {
    MainWindow& window = windowOf(editor);
    installEditor(window, connectedEditor(editor.duplicate(), window.workbench()), window.panes().spotBeside(&editor));
}

void openOverExample(MainWindow& window, const std::function<void()>& open) {
    const QPointer example = qobject_cast<PlayfieldEditor*>(window.panes().front());
    open();
    if (example != nullptr && example->isHidden() && example->document()->path().isEmpty())
        example->playfieldDocument()->transport().pause();
}

}  // namespace robugs

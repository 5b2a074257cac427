#include "app/desktop/workbench.h"

#include <QGuiApplication>
#include <QSessionManager>
#include <QSet>
#include <algorithm>
#include <utility>

#include "app/desktop/panes/pane_area.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/menu_keys.h"
#include "app/desktop/window/screen_fit.h"
#include "core/world/playfield.h"
#include "playfields/robugs/robug_hand.h"
#include "ui/document.h"
#include "ui/editor.h"

namespace robugs {

Workbench::Workbench(Prompts& prompts) : prompts_(prompts), hand_(std::make_shared<RobugHand>()) {
    giveKeysToOpenMenus(*this);
    fitWindowsToScreen(*this);
    // Nothing closes here, because another program may yet call the logout off.
    connect(
        qGuiApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager& session) {
            Q_EMIT aboutToEnd();
            if (std::ranges::none_of(editors(), [](const Editor* editor) {
                    return editor->document()->isModified() || editor->hasLooseWork();
                }))
                return;
            // This waits for our turn to ask. Without one, asking is still the only chance to keep the work.
            const bool hasTurn = session.allowsInteraction();
            if (!mayClose(editors()))
                session.cancel();
            else if (hasTurn)
                session.release();
        },
        Qt::DirectConnection);
}

Workbench::~Workbench() {
    // A window that has just closed waits for the event loop to delete it, and still refers to this.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    qDeleteAll(std::exchange(windows_, {}));
}

MainWindow& Workbench::newWindow() {
    auto* window = new MainWindow(*this);
    window->setLibraryVisible(windows_.isEmpty());
    windows_.append(window);
    connect(window, &MainWindow::frontChanged, this, &Workbench::changed);
    window->show();
    return *window;
}

MainWindow& Workbench::newReplayWindow() {
    replayWindows_.append(&newWindow());
    return *replayWindows_.back();
}

QList<MainWindow*> Workbench::lastingWindows() const {
    const auto showsFile = [](const Editor* editor) { return !editor->document()->path().isEmpty(); };
    QList<MainWindow*> lasting = windows_;
    lasting.removeIf([&](const MainWindow* window) {
        return replayWindows_.contains(window) && std::ranges::none_of(window->panes().editors(), showsFile);
    });
    return lasting;
}

QList<Editor*> Workbench::editors() const {
    QList<Editor*> all;
    for (const MainWindow* window : windows_) all += window->panes().editors();
    return all;
}

QList<const Document*> Workbench::openDocuments() const {
    QList<const Document*> all;
    for (const Editor* editor : editors())
        if (!all.contains(editor->document().get())) all.append(editor->document().get());
    return all;
}

void Workbench::askForRobugs(QWidget* window, const std::function<void(const QString&, Circuit)>& take) {
    const Filing filing(prompts_, window);
    filing.readCircuits(filing.chooseRobugFiles(), take);
}

void Workbench::askForPlayfields(QWidget* window, const std::function<void(const QString&, Playfield)>& take) {
    const Filing filing(prompts_, window);
    for (const QString& path : filing.choosePlayfieldFiles())
        if (auto playfield = filing.readPlayfield(path)) take(path, std::move(*playfield));
}

bool Workbench::exportOffer(QWidget* window, const QString& subject, const Export& offer) {
    return !Filing(prompts_, window).exportOffer(subject, offer).isEmpty();
}

bool Workbench::exportReplay(QWidget* window, const Playfield& game) {
    return Filing(prompts_, window).exportReplay(game);
}

void Workbench::closeEditor(Editor& editor) {
    if (mayClose({&editor})) windowOf(editor).panes().take(&editor);
}

void Workbench::quit() {
    if (!mayClose(editors())) return;
    Q_EMIT aboutToEnd();
    for (MainWindow* window : std::exchange(windows_, {})) window->close();
}

bool Workbench::release(MainWindow& window) {
    if (windows_.contains(&window) && !mayClose(window.panes().editors())) return false;
    if (lastingWindows() == QList<MainWindow*>{&window}) Q_EMIT aboutToEnd();
    windows_.removeOne(&window);
    replayWindows_.removeOne(&window);
    Q_EMIT changed();
    return true;
}

bool Workbench::mayClose(const QList<Editor*>& closing) const {
    QSet<const Document*> settled;
    for (const Editor* editor : editors())
        if (!closing.contains(editor)) settled.insert(editor->document().get());
    for (Editor* editor : closing) editor->cancelGesture();
    for (Editor* editor : closing) {
        if (!editor->mayClose()) return false;
        const auto document = editor->document();
        if (settled.contains(document.get())) continue;
        settled.insert(document.get());
        if (document->isModified()) reveal(*editor);
        if (!windowOf(*editor).filing().mayDrop(*document)) return false;
    }
    return true;
}

}  // namespace robugs

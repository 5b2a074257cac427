#include "app/desktop/window/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>
#include <utility>

#include "app/desktop/files/file_names.h"
#include "app/desktop/library/library_panel.h"
#include "app/desktop/library/own_folder.h"
#include "app/desktop/live/placing.h"
#include "app/desktop/opening.h"
#include "app/desktop/panes/drop_place.h"
#include "app/desktop/panes/pane_area.h"
#include "app/desktop/prompts.h"
#include "app/desktop/window/menus.h"
#include "app/desktop/window/moving_tabs.h"
#include "app/desktop/window/screen_fit.h"
#include "app/desktop/window/welcome_page.h"
#include "app/desktop/workbench.h"
#include "ui/dialogs.h"
#include "ui/editor.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr QSize kUsualWindowSize(1440, 900);

std::vector<std::filesystem::path> droppedFiles(const QDropEvent& event) {
    std::vector<std::filesystem::path> paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile()) paths.push_back(pathFromStored(url.path(QUrl::FullyEncoded)));
    return paths;
}

}  // namespace

MainWindow::MainWindow(Workbench& workbench)
    : workbench_(workbench),
      welcome_(new WelcomePage),
      panes_(new PaneArea(welcome_, this)),
      library_(new QDockWidget(tr("Library"), this)),
      hint_(new QLabel(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(panes_);
    resize(kUsualWindowSize.boundedTo(roomOnScreen(*this)));

    hint_->setObjectName("hint");
    hint_->setTextFormat(Qt::PlainText);
    hint_->setIndent(6);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(hint_, 1);
    addLibrary();
    addMenus();

    connect(panes_, &PaneArea::changed, this, &MainWindow::watchEditors);
    connect(panes_, &PaneArea::neededSizeGrew, this, &MainWindow::makeRoomForPanes, Qt::QueuedConnection);
    connect(panes_, &PaneArea::closeRequested, this, [this](Editor* editor) { workbench_.closeEditor(*editor); });
    connect(panes_, &PaneArea::tabDroppedOutside, this, [](Editor* editor, PaneArea* area, Spot spot, QPoint at) {
        if (area != nullptr)
            moveToArea(*editor, *area, spot);
        else
            moveToOwnWindow(*editor).move(at);
    });
    connect(this, &MainWindow::frontChanged, this, &MainWindow::showTitle);
    watchEditors();
}

MainWindow::~MainWindow() {
    // Editors and documents signal as they go, and must find neither half a window nor half its menus.
    for (const auto& connection : watching_) disconnect(connection);
    panes_->disconnect();
    delete panes_;
}

Filing MainWindow::filing() {
    return {workbench_.prompts(), this};
}

void MainWindow::setLibraryVisible(bool visible) {
    library_->setVisible(visible);
}

void MainWindow::showHint(const QString& text) {
    hint_->setText(text.simplified());
}

void MainWindow::showNotice(const QString& text) {
    constexpr int kNoticeMilliseconds = 15'000;
    statusBar()->showMessage(text.simplified(), kNoticeMilliseconds);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(workbench_.release(*this));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFiles(*event).empty()) return;
    event->setDropAction(Qt::CopyAction);  // after a move, the file manager would delete the file
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the files came from does not wait while they load.
    QMetaObject::invokeMethod(
        this,
        [this, paths = droppedFiles(*event)] {
            for (const std::filesystem::path& path : paths) openFile(*this, path);
        },
        Qt::QueuedConnection);
}

void MainWindow::addLibrary() {
    auto* panel = new LibraryPanel(library_);
    const auto open = [this](const Example& example) {
        example.isOwn() ? openFile(*this, toPath(example.path())) : openExample(*this, example.content());
    };
    connect(panel, &LibraryPanel::openRequested, this, open);
    connect(panel, &LibraryPanel::folderRequested, this, [this] {
        if (const QString folder = workbench_.prompts().chooseFolder(this, ownFolder()); !folder.isEmpty())
            OwnFolderWatch::choose(folder);
    });
    connect(panel, &LibraryPanel::placeRequested, this, [this](const Circuit& robug) { beginPlacing(*this, robug); });
    connect(panel, &LibraryPanel::exampleDropped, this, [this, open](const Example& example, QPoint at) {
        findPlaceOfDrop(*this, at, [this, open, example](const DropPlace& place) {
            const Circuit* robug = example.circuit();
            if (robug != nullptr && (dropOnPlayfield(workbench_, *robug, place) || dropOnBoard(*robug, place))) return;
            if (panes_->isAncestorOf(place.widget())) open(example);
        });
    });
    library_->setObjectName("library");
    library_->setWidget(panel);
    library_->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    library_->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    addDockWidget(Qt::LeftDockWidgetArea, library_);
}

void MainWindow::addMenus() {
    addFileMenu(*this);
    addEditMenu(*this);
    addViewMenu(*this, *library_);
    showEditorMenusBefore(*this, addMatchesMenu(*this));
    addWindowMenu(*this);
    addHelpMenu(*this);
    addMainToolBar(*this);
    for (const char* id : {"file.newRobug", "file.newPlayfield", "file.open"}) welcome_->offer(findChild<QAction*>(id));
    for (QAction* action : actions()) action->setShortcutContext(Qt::WindowShortcut);  // even if nothing has the focus
}

/// The window grows as far as the screen allows, and then the library gives way.
void MainWindow::makeRoomForPanes() {
    const QSize wanted = size() + panes_->neededSize() - panes_->size();
    growWithinScreen(*this, wanted);
    const int lacking = wanted.width() - width();
    if (lacking <= 0 || !library_->isVisible()) return;
    if (library_->width() - lacking >= library_->minimumSizeHint().width())
        resizeDocks({library_}, {library_->width() - lacking}, Qt::Horizontal);
    else
        setLibraryVisible(false);
}

void MainWindow::watchEditors() {
    for (const auto& connection : std::exchange(watching_, {})) disconnect(connection);
    for (Editor* editor : panes_->editors()) watching_ << connect(editor, &Editor::hint, this, &MainWindow::showHint);
    if (const Editor* front = panes_->front()) {
        watching_ << connect(front, &Editor::commandsChanged, this, &MainWindow::frontChanged)
                  << connect(front->document().get(), &Document::statusChanged, this, &MainWindow::frontChanged);
    }
    if (panes_->front() == nullptr || !panes_->front()->underMouse()) showHint({});
    Q_EMIT frontChanged();
}

void MainWindow::showTitle() {
    const auto document = panes_->front() != nullptr ? panes_->front()->document() : nullptr;
    // Qt puts the modified mark at "[*]", and shows a doubled one as it is.
    setWindowTitle(document ? document->title().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(document && document->isModified());
}

MainWindow& windowOf(const Editor& editor) {
    return dynamic_cast<MainWindow&>(*editor.window());
}

void reveal(Editor& editor) {
    MainWindow& window = windowOf(editor);
    window.panes().bringToFront(&editor);
    presentWindow(window);
}

}  // namespace robugs

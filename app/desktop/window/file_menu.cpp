#include <QDir>
#include <QFileInfo>
#include <QMenuBar>

#include "app/desktop/challenges/challenge_stage.h"
#include "app/desktop/files/file_names.h"
#include "app/desktop/files/recent_files.h"
#include "app/desktop/live/retrying.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/menus.h"
#include "app/desktop/workbench.h"
#include "playfields/playfield_editor.h"
#include "ui/editor.h"
#include "ui/text.h"

namespace robugs {
namespace {

class FileMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(FileMenu)

public:
    explicit FileMenu(MainWindow& window) : QMenu(tr("&File"), &window), window_(window) {
        addOpening();
        addSeparator();
        addWriting(
            {"file.save", tr("&Save"), tr("Save the robug or playfield in front."), "file-save", QKeySequence::Save},
            &Filing::save, tr("Saved."));
        addWriting(
            {"file.saveAs", tr("Save &As…"), tr("Save it in another file."), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
            &Filing::saveAs, tr("Saved."));
        addSeparator();
        addCommand(
            {"file.import", tr("&Import…"),
             tr("Make a chip or a robug of a BLIF or KISS2 file, or a playfield of a Moving AI map or a picture.")},
            [](MainWindow& into) { openFiles(into, into.filing().chooseFilesToImport()); });
        addWriting(
            {"file.exportCircuit", tr("E&xport Circuit…"), tr("Save the circuit in front as Verilog, BLIF or KISS2.")},
            &Filing::exportCircuit, tr("The circuit was exported."),
            [](const Editor& editor) { return editor.document()->isRobug(); });
        addAction(makeEditorAction(
            window,
            {"file.exportPage", tr("Export &Web Page…"),
             tr("Save the playfield in front as a page that runs in a browser.")},
            [this](Editor& editor) { exportPage(editor); },
            [](const Editor& editor) { return !editor.document()->isRobug(); }));
        addWriting({"file.export", tr("&Export Picture…"), tr("Save a picture of it as PNG or SVG."), "file-export",
                    Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                   &Filing::exportPicture, tr("The picture was exported."));
        addWriting({"file.copyPicture",
                    tr("Cop&y Picture"),
                    tr("Put a picture of it on the clipboard."),
                    {},
                    Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                   &Filing::copyPicture, tr("The picture is on the clipboard."));
        addAction(makeEditorAction(
            window,
            {"file.record", tr("Record &GIF…"), tr("Save an animation of the playfield in front."), "field-record"},
            [](Editor& editor) { dynamic_cast<PlayfieldEditor&>(editor).recordGif(); },
            [](const Editor& editor) { return !editor.document()->isRobug(); }));
        addSeparator();
        addAction(makeEditorAction(
            window, {"file.close", tr("&Close Tab"), tr("Close the tab in front."), {}, Qt::CTRL | Qt::Key_W},
            [this](Editor& editor) { window_.workbench().closeEditor(editor); }));
        addAction(makeAction(&window, {"file.quit", tr("&Quit"), tr("Close every window."), {}, Qt::CTRL | Qt::Key_Q},
                             [this] { window_.workbench().quit(); }));
    }

private:
    void addOpening() {
        addCommand({"file.newRobug", tr("New &Robug"), tr("Wire a robug on an empty board."), "document-robug",
                    QKeySequence::New},
                   openNewRobug);
        addCommand({"file.newPlayfield", tr("New &Playfield…"), tr("Draw a world of any size."), "document-playfield",
                    Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                   openNewPlayfield);
        addCommand({"file.open", tr("&Open…"), tr("Open robugs and playfields."), "file-open", QKeySequence::Open},
                   [](MainWindow& window) { openFiles(window, window.filing().chooseFilesToOpen()); });
        QMenu* recent = addMenu(tr("Open Recen&t"));
        recent->setObjectName("file.recent");
        connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    }

    void addCommand(const ActionSpec& spec, void (*command)(MainWindow&)) {
        addAction(makeAction(&window_, spec, [this, command] {
            if (Editor* front = window_.panes().front()) front->cancelGesture();
            command(window_);
        }));
    }

    void addWriting(const ActionSpec& spec, bool (Filing::*write)(Document&) const, const QString& success,
                    const std::function<bool(const Editor&)>& applies = {}) {
        addAction(makeEditorAction(
            window_, spec,
            [this, write, success](Editor& editor) {
                editor.cancelGesture();
                if ((window_.filing().*write)(*editor.document())) window_.showHint(success);
            },
            applies));
    }

    void exportPage(Editor& editor) {
        editor.cancelGesture();
        // A level's playfield has neither its task nor its grade.
        if (ChallengeStage* stage = stageHolding(editor))
            stage->exportReplay();
        else if (window_.filing().exportPage(*editor.document()))
            window_.showHint(tr("The web page was exported."));
    }

    void listRecentFiles(QMenu& menu) {
        menu.clear();
        for (const std::filesystem::path& path : recentFiles()) {
            const QFileInfo file(shownPath(path));
            const QString folder =
                fontMetrics().elidedText(QDir::toNativeSeparators(file.path()), Qt::ElideMiddle, 320);
            QAction* item = menu.addAction(plainCaption(file.fileName() + " — " + folder));
            item->setStatusTip(QDir::toNativeSeparators(file.filePath()));
            connect(item, &QAction::triggered, this, [this, path] { openFile(window_, path); });
        }
        if (menu.isEmpty()) {
            menu.addAction(tr("Files that you open or save are listed here"))->setEnabled(false);
            return;
        }
        menu.addSeparator();
        menu.addAction(tr("&Clear List"), clearRecentFiles)
            ->setStatusTip(tr("Forget these files. They stay on the disk."));
    }

    MainWindow& window_;
};

}  // namespace

void addFileMenu(MainWindow& window) {
    window.menuBar()->addMenu(new FileMenu(window));
}

}  // namespace robugs

#pragma once

#include <QStringList>
#include <deque>
#include <string>

#include "app/desktop/panes/pane_area.h"
#include "app/desktop/prompts.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "circuits/circuit_editor.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"
#include "tests/window_support/input.h"

namespace robugs::test {

/// Gives the answers that a test has lined up, and cancels when there are none.
class ScriptedPrompts : public Prompts {
public:
    QStringList chooseFilesToOpen(QWidget* parent, const QString& folder, const QString& filter) override;
    QStringList chooseFilesToImport(QWidget* parent, const QString& folder) override;
    QString chooseChipFile(QWidget* parent, const QString& folder) override;
    QString chooseFolder(QWidget* parent, const QString& folder) override;
    QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                              const QList<FileType>& types) override;
    /// Always an empty one of 20 by 12 cells.
    std::optional<Playfield> askForNewPlayfield(QWidget* parent) override;
    std::optional<QSize> askForMapSize(QWidget* parent, const ImportedPicture& picture) override;
    ImportAs askRobugOrChip(QWidget* parent, const QString& fileName, const QStringList& otherPins) override;
    Unsaved askAboutUnsaved(QWidget* parent, const QString& documentTitle) override;
    Conflict askAboutChangedFile(QWidget* parent, const QString& fileName) override;
    FailedSave askAboutFailedSave(QWidget* parent, const QString& summary, const QString& cause) override;
    bool askAboutDamage(QWidget* parent, const QString& fileName, const QStringList& omissions) override;
    Leftovers askAboutLeftovers(QWidget* parent, const QStringList& documents) override;
    void showWarning(QWidget* parent, const QString& summary, const QString& cause) override;
    void showError(QWidget* parent, const QString& summary, const QString& cause) override;

    QStringList filesToOpen;
    QString fileToWrite;
    std::deque<Unsaved> answers;
    Conflict onConflict = Conflict::Cancel;
    std::deque<FailedSave> afterFailedSave;
    bool acceptsDamage = false;
    Leftovers onLeftovers = Leftovers::Later;
    std::optional<QSize> mapSize;
    ImportAs importAs = ImportAs::Cancel;

    QString lastSuggestion;
    QStringList askedAbout;
    QStringList conflicts;
    QStringList leftOut;
    QStringList leftovers;
    std::vector<std::string> warnings;
    std::vector<std::string> errors;
};

/// The program with one empty window, and a folder for its files.
struct Desk {
    Desk();

    /// A path in the folder.
    QString file(const QString& name) const;
    /// Writes a file and opens it through the File menu.
    void open(const QString& name, const std::string& text);
    void saveAs(const QString& name);
    void use(const QString& actionId) const { useAction(window, actionId); }
    /// A key for whichever widget has the focus.
    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;

    PaneArea& panes() const { return window->panes(); }
    /// The front editor, which must be of this kind.
    CircuitEditor& board() const;
    PlayfieldEditor& field() const;

    ScratchFolder folder;
    ScriptedPrompts prompts;
    Workbench workbench{prompts};
    MainWindow* window;
};

/// A window's panes in short: tabs are joined by commas, panes by | when side by side and by / when stacked.
std::string sketch(const MainWindow& window);
/// Takes a part from the palette with one click and puts it down with another.
void putPart(CircuitEditor& editor, PartKind kind, Point at);
/// Lets layouts and queued calls happen.
void letEventsPass();

}  // namespace robugs::test

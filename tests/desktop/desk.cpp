#include "tests/desktop/desk.h"

#include <QApplication>
#include <QSettings>
#include <QTest>
#include <utility>

#include "core/files/disk.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

QString sketchOf(const Arrangement& node) {
    QStringList pieces;
    for (const Editor* editor : node.editors) pieces << editor->document()->title();
    if (node.parts.empty()) return pieces.join(',');
    for (const Arrangement& part : node.parts)
        pieces << (part.parts.empty() ? sketchOf(part) : '(' + sketchOf(part) + ')');
    return pieces.join(node.orientation == Qt::Horizontal ? " | " : " / ");
}

}  // namespace

QStringList ScriptedPrompts::chooseFilesToOpen(QWidget* /*parent*/, const QString& /*folder*/,
                                               const QString& /*filter*/) {
    return std::exchange(filesToOpen, {});
}

QString ScriptedPrompts::chooseFileToWrite(QWidget* /*parent*/, const QString& /*title*/, const QString& suggestion,
                                           const QList<FileType>& /*types*/) {
    lastSuggestion = suggestion;
    return std::exchange(fileToWrite, {});
}

std::optional<Playfield> ScriptedPrompts::askForNewPlayfield(QWidget* /*parent*/) {
    return Playfield{.name = "Pen", .map = Map(20, 12)};
}

QStringList ScriptedPrompts::chooseFilesToImport(QWidget* parent, const QString& folder) {
    return chooseFilesToOpen(parent, folder, {});
}

std::optional<QSize> ScriptedPrompts::askForMapSize(QWidget* /*parent*/, const ImportedPicture& /*picture*/) {
    return mapSize;
}

Prompts::ImportAs ScriptedPrompts::askRobugOrChip(QWidget* /*parent*/, const QString& /*fileName*/,
                                                  const QStringList& /*otherPins*/) {
    return importAs;
}

Prompts::Unsaved ScriptedPrompts::askAboutUnsaved(QWidget* /*parent*/, const QString& documentTitle) {
    askedAbout << documentTitle;
    if (answers.empty()) return Unsaved::Cancel;
    const Unsaved answer = answers.front();
    answers.pop_front();
    return answer;
}

QString ScriptedPrompts::chooseFolder(QWidget* parent, const QString& folder) {
    return chooseChipFile(parent, folder);
}

QString ScriptedPrompts::chooseChipFile(QWidget* parent, const QString& folder) {
    return chooseFilesToOpen(parent, folder, {}).value(0);
}

Prompts::Conflict ScriptedPrompts::askAboutChangedFile(QWidget* /*parent*/, const QString& fileName) {
    conflicts << fileName;
    return onConflict;
}

Prompts::FailedSave ScriptedPrompts::askAboutFailedSave(QWidget* parent, const QString& summary, const QString& cause) {
    showError(parent, summary, cause);
    if (afterFailedSave.empty()) return FailedSave::Cancel;
    const FailedSave answer = afterFailedSave.front();
    afterFailedSave.pop_front();
    return answer;
}

bool ScriptedPrompts::askAboutDamage(QWidget* /*parent*/, const QString& /*fileName*/, const QStringList& omissions) {
    leftOut = omissions;
    return acceptsDamage;
}

Prompts::Leftovers ScriptedPrompts::askAboutLeftovers(QWidget* /*parent*/, const QStringList& documents) {
    leftovers = documents;
    return onLeftovers;
}

void ScriptedPrompts::showWarning(QWidget* /*parent*/, const QString& summary, const QString& cause) {
    warnings.push_back((summary + ' ' + cause).toStdString());
}

void ScriptedPrompts::showError(QWidget* /*parent*/, const QString& summary, const QString& cause) {
    errors.push_back((summary + ' ' + cause).toStdString());
}

Desk::Desk() : window(&workbench.newWindow()) {
    QSettings().clear();
    window->setGeometry(0, 0, 1366, 740);
    window->activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(window));
}

QString Desk::file(const QString& name) const {
    return QString::fromStdString(folder.path().string()) + '/' + name;
}

void Desk::open(const QString& name, const std::string& text) {
    saveFile(toPath(file(name)), text);
    prompts.filesToOpen = QStringList{file(name)};
    use("file.open");
    letEventsPass();
}

void Desk::saveAs(const QString& name) {
    prompts.fileToWrite = file(name);
    use("file.saveAs");
}

void Desk::type(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window->windowHandle(), key, modifiers);
    letEventsPass();
}

CircuitEditor& Desk::board() const {
    auto* editor = qobject_cast<CircuitEditor*>(panes().front());
    REQUIRE(editor != nullptr);
    return *editor;
}

PlayfieldEditor& Desk::field() const {
    auto* editor = qobject_cast<PlayfieldEditor*>(panes().front());
    REQUIRE(editor != nullptr);
    return *editor;
}

std::string sketch(const MainWindow& window) {
    return sketchOf(window.panes().arrangement()).toStdString();
}

void putPart(CircuitEditor& editor, PartKind kind, Point at) {
    letEventsPass();
    click(editor.paletteWidget(), editor.palettePosition(kind));
    click(editor.boardWidget(), editor.placePosition(at));
}

void letEventsPass() {
    QApplication::processEvents();
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

}  // namespace robugs::test

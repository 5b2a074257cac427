#pragma once

#include <QCoreApplication>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "ui/work_outcome.h"

namespace robugs {

class Document;
class Prompts;
struct Circuit;
struct Export;
struct Playfield;

/// Moves documents to and from the disk for one window: off the interface thread, with the questions that it takes.
/// Nothing throws. A failure is shown to the user and changes nothing; it gives false or null, as cancelling does.
class Filing {
    Q_DECLARE_TR_FUNCTIONS(Filing)

public:
    Filing(Prompts& prompts, QWidget* window) : prompts_(prompts), window_(window) {}

    /// Does work that may throw. If it fails, the user is shown `failure` and the cause.
    WorkOutcome attempt(const QString& failure, const std::function<void()>& work) const;

    QStringList chooseFilesToOpen() const;
    QStringList chooseRobugFiles() const;
    QStringList choosePlayfieldFiles() const;
    QStringList chooseFilesToImport() const;
    QString chooseChipFile() const;
    /// A new document each time, even for a file that is open already. That of an imported file is untitled,
    /// and so is what the user agrees to open of a damaged playfield.
    std::shared_ptr<Document> open(const std::filesystem::path& path) const;
    /// From a .rb, .blif or .kiss2. Refuses a playfield.
    std::optional<Circuit> readCircuit(const QString& path) const;
    /// The same for several, handing each to `take`. It goes on after one that fails, but not after Cancel.
    void readCircuits(const QStringList& paths, const std::function<void(const QString&, Circuit)>& take) const;
    /// Refuses a robug.
    std::optional<Playfield> readPlayfield(const QString& path) const;
    /// Asks for a file only if the document has none, and asks before replacing one that has changed meanwhile.
    bool save(Document& document) const;
    bool saveAs(Document& document) const;
    /// Asks for a file.
    bool saveChip(const Circuit& chip) const;
    bool exportPicture(Document& document) const;
    bool copyPicture(Document& document) const;
    /// As BLIF, KISS2 or Verilog.
    bool exportCircuit(Document& document) const;
    /// A playfield as it now stands, as a web page that runs it.
    bool exportPage(Document& document) const;
    /// The same without a document.
    bool exportReplay(const Playfield& playfield) const;
    /// What a panel that shows the document has made of it.
    /// These two return the path that was written, or an empty one.
    QString exportOffer(const Document& document, const Export& offer) const;
    /// The same without a document. The suggested name begins with `subject`.
    QString exportOffer(const QString& subject, const Export& offer) const;
    /// Whether a document may be closed: it has no unsaved work, or the user has just saved that or given it up.
    bool mayDrop(Document& document) const;

private:
    bool write(Document& document, const std::filesystem::path& path) const;
    /// Does the work of an export, unless no file was chosen.
    bool tryExport(const QString& path, const std::function<void()>& work) const;
    bool writePage(const QString& suggestion, const std::function<Playfield()>& take) const;
    QString writeOffer(const QString& suggestion, const Export& offer) const;

    Prompts& prompts_;
    QWidget* window_;
};

}  // namespace robugs

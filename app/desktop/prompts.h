#pragma once

#include <QSize>
#include <QStringList>
#include <cstdint>
#include <optional>

#include "core/world/playfield.h"

class QWidget;

namespace robugs {

struct ImportedPicture;

/// Everything that the program asks the user, or must tell them before it goes on. Tests answer in the user's place.
/// All texts are plain.
class Prompts {
public:
    enum class Unsaved : std::uint8_t { Save, Discard, Cancel };
    enum class Conflict : std::uint8_t { Overwrite, SaveAs, Cancel };
    enum class FailedSave : std::uint8_t { Retry, SaveAs, Cancel };
    enum class Leftovers : std::uint8_t { Restore, Discard, Later };
    enum class ImportAs : std::uint8_t { Robug, Chip, Cancel };

    struct FileType {
        QString description;
        QString extension;  ///< without the dot
    };

    virtual ~Prompts() = default;

    /// Empty if the user cancels.
    virtual QStringList chooseFilesToOpen(QWidget* parent, const QString& folder, const QString& filter) = 0;
    virtual QStringList chooseFilesToImport(QWidget* parent, const QString& folder) = 0;
    virtual QString chooseChipFile(QWidget* parent, const QString& folder) = 0;
    virtual QString chooseFolder(QWidget* parent, const QString& folder) = 0;
    /// Empty if the user cancels. They have agreed to replace any file that is there.
    virtual QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                                      const QList<FileType>& types) = 0;
    virtual std::optional<Playfield> askForNewPlayfield(QWidget* parent) = 0;
    /// In cells.
    virtual std::optional<QSize> askForMapSize(QWidget* parent, const ImportedPicture& picture) = 0;
    /// About a circuit with pins that are named after parts. `otherPins` are those that are not.
    virtual ImportAs askRobugOrChip(QWidget* parent, const QString& fileName, const QStringList& otherPins) = 0;
    virtual Unsaved askAboutUnsaved(QWidget* parent, const QString& documentTitle) = 0;
    /// Before saving over a file that has changed since the document read or wrote it.
    virtual Conflict askAboutChangedFile(QWidget* parent, const QString& fileName) = 0;
    virtual FailedSave askAboutFailedSave(QWidget* parent, const QString& summary, const QString& cause) = 0;
    /// Whether to open a playfield without its damaged parts.
    virtual bool askAboutDamage(QWidget* parent, const QString& fileName, const QStringList& omissions) = 0;
    /// About unsaved work that a crash left behind.
    virtual Leftovers askAboutLeftovers(QWidget* parent, const QStringList& documents) = 0;
    /// About something that has worked, but perhaps not as it was meant to.
    virtual void showWarning(QWidget* parent, const QString& summary, const QString& cause) = 0;
    virtual void showError(QWidget* parent, const QString& summary, const QString& cause) = 0;
};

}  // namespace robugs

#pragma once

#include <QCoreApplication>

#include "app/desktop/prompts.h"

namespace robugs {

/// Asks with modal dialogs.
class DialogPrompts : public Prompts {
    Q_DECLARE_TR_FUNCTIONS(DialogPrompts)

public:
    QStringList chooseFilesToOpen(QWidget* parent, const QString& folder, const QString& filter) override;
    QStringList chooseFilesToImport(QWidget* parent, const QString& folder) override;
    QString chooseChipFile(QWidget* parent, const QString& folder) override;
    QString chooseFolder(QWidget* parent, const QString& folder) override;
    QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                              const QList<FileType>& types) override;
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
};

}  // namespace robugs

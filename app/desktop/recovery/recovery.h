#pragma once

#include <QCoreApplication>
#include <QThreadPool>
#include <chrono>
#include <map>
#include <memory>

#include "app/desktop/recovery/recovery_folder.h"

namespace robugs {

class Document;
class MainWindow;
class SpareCopy;
class Workbench;

/// Keeps a spare copy of every modified document of a workbench, and brings back those that a crash left behind.
class Recovery : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Recovery)

public:
    static constexpr std::chrono::milliseconds kUsualPause{1500};

    /// Among the user's application data.
    static QString usualFolder();

    /// Any number of programs may share `folder`. A copy is made when edits have stopped for `pause`.
    Recovery(Workbench& workbench, const QString& folder, std::chrono::milliseconds pause = kUsualPause);
    /// The copies of documents that are still open stay.
    ~Recovery() override;

    /// Asks about the copies of programs that no longer run, if there are any. Damaged ones are set aside.
    void offerLeftovers(MainWindow& window);

private:
    void watchDocuments();
    void watch(Document& document, const QString& name);
    void restore(MainWindow& window, const QString& copy, const CopyOrigin& origin);
    /// Says where it went.
    QString setAside(const QString& copy) const;

    Workbench& workbench_;
    QDir root_;
    std::chrono::milliseconds pause_;
    RecoveryFolder own_;
    std::map<const Document*, std::unique_ptr<SpareCopy>> copies_;
    QThreadPool writer_;  // last, so that its work ends first
};

}  // namespace robugs

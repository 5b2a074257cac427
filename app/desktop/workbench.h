#pragma once

#include <QList>
#include <QObject>
#include <memory>

#include "lab/lab_host.h"

namespace robugs {

class Editor;
class MainWindow;
class Prompts;
class RobugHand;

/// The running program: its windows, and what they share. A document lives as long as an editor shows it, so all
/// closing goes through here.
class Workbench : public QObject, public LabHost {
    Q_OBJECT

public:
    /// `prompts` must outlive it.
    explicit Workbench(Prompts& prompts);
    ~Workbench() override;

    Prompts& prompts() const { return prompts_; }
    const std::shared_ptr<RobugHand>& hand() const { return hand_; }

    /// Shows an empty window. Only the first has its library open.
    MainWindow& newWindow();
    /// The same, for watching games in.
    MainWindow& newReplayWindow();
    /// Oldest first.
    const QList<MainWindow*>& windows() const { return windows_; }
    /// Those that are worth bringing back at the next start: all but replay windows that show no file.
    QList<MainWindow*> lastingWindows() const;
    /// Of all windows.
    QList<Editor*> editors() const;

    QList<const Document*> openDocuments() const override;
    void askForRobugs(QWidget* window, const std::function<void(const QString&, Circuit)>& take) override;
    void askForPlayfields(QWidget* window, const std::function<void(const QString&, Playfield)>& take) override;
    bool exportOffer(QWidget* window, const QString& subject, const Export& offer) override;
    bool exportReplay(QWidget* window, const Playfield& game) override;

    /// These ask about each document with unsaved work that would lose its last view. If the user cancels or a save
    /// fails, nothing closes.
    void closeEditor(Editor& editor);
    void quit();
    /// For a window that is asked to close: whether it may, in which case it is forgotten.
    bool release(MainWindow& window);

Q_SIGNALS:
    /// Windows or editors came, went or moved, or the status of a document in front changed.
    void changed();
    /// The last of the lasting windows are about to close, or the user is logging out.
    void aboutToEnd();

private:
    bool mayClose(const QList<Editor*>& closing) const;

    Prompts& prompts_;
    std::shared_ptr<RobugHand> hand_;
    QList<MainWindow*> windows_;
    QList<MainWindow*> replayWindows_;
};

}  // namespace robugs

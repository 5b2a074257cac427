#pragma once

#include <QObject>
#include <QString>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "core/base/progress.h"

class QWidget;

namespace robugs {

struct Circuit;
struct Playfield;

/// A robug or a playfield that is open. Any number of editors may show one; they share it by std::shared_ptr.
class Document : public QObject {
    Q_OBJECT

public:
    /// The content at one moment, to be turned into file text on any thread.
    struct Capture {
        std::uint64_t revision = 0;
        std::function<std::string(const Progress&)> fileText;
        bool lacksLaterEdits = false;  ///< it is of a tick that lies before some
    };

    /// Empty until it has a file.
    const QString& path() const { return path_; }
    void setPath(const QString& path);
    /// Plain text for tabs and questions: the file's name, else the content's own name, else its kind.
    virtual QString title() const;
    /// The content as it is shown, which any thread may keep. Exactly one of the two is null.
    virtual std::shared_ptr<const Circuit> sharedCircuit() const { return nullptr; }
    virtual std::shared_ptr<const Playfield> sharedPlayfield() const { return nullptr; }
    bool isRobug() const { return sharedCircuit() != nullptr; }
    QString extension() const { return isRobug() ? "rb" : "pf"; }

    /// Whether what is shown includes every command given so far.
    virtual bool isSettled() const { return true; }
    /// Calls `then` as soon as it does, unless `receiver` is gone by then.
    virtual void whenSettled(const QObject* /*receiver*/, const std::function<void()>& then) { then(); }
    /// Waits for that as waitInDialog does, so that `capture` need not. May throw Cancelled.
    void catchUp(QWidget* window, const QString& label);
    /// Includes every edit made so far.
    virtual Capture capture() = 0;
    /// Says that a capture is now safely on disk.
    void markSaved(std::uint64_t revision);
    /// For content that took work to make, and is in no file yet.
    void markUnsaved() { markSaved(~std::uint64_t{0}); }
    /// Whether closing it would lose work.
    virtual bool isModified() const { return revision() != savedRevision_; }

    /// What undo or redo would do, such as "Draw Walls". Empty when there is nothing.
    virtual QString undoText() const = 0;
    virtual QString redoText() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;

Q_SIGNALS:
    /// The title, the modified flag, what can be undone or the revision of a capture may have changed.
    void statusChanged();

protected:
    /// The `name` that the content gives itself.
    virtual QString contentName() const = 0;
    /// 0 for the content as it was opened. Equal revisions mean equal content.
    virtual std::uint64_t revision() const = 0;

private:
    QString path_;
    std::uint64_t savedRevision_ = 0;
};

}  // namespace robugs

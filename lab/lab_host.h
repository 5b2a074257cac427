#pragma once

#include <QList>
#include <functional>

class QWidget;

namespace robugs {

class Document;
struct Circuit;
struct Export;
struct Playfield;

/// What the lab's windows need of the program around them. Questions and errors are shown over `window`.
class LabHost {
public:
    virtual ~LabHost() = default;

    /// Each once.
    virtual QList<const Document*> openDocuments() const = 0;
    /// These two ask for files, and hand each that can be read to `take` with its path.
    virtual void askForRobugs(QWidget* window, const std::function<void(const QString&, Circuit)>& take) = 0;
    virtual void askForPlayfields(QWidget* window, const std::function<void(const QString&, Playfield)>& take) = 0;
    /// Asks for a file whose name begins with `subject`, and says whether it was written.
    virtual bool exportOffer(QWidget* window, const QString& subject, const Export& offer) = 0;
    /// The same for a web page that plays a game from its start.
    virtual bool exportReplay(QWidget* window, const Playfield& game) = 0;
};

}  // namespace robugs

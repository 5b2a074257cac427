#pragma once

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QTimer>
#include <chrono>
#include <optional>

class QThreadPool;

namespace robugs {

class Document;
class RecoveryFolder;

/// Keeps a copy of one document in a recovery folder for as long as the document is modified.
class SpareCopy : public QObject {
    Q_OBJECT

public:
    /// `writer` has one thread, so that what is asked of the folder happens in order. `pause` is how long edits must
    /// have stopped. A copy that already has the name is taken to be of this document.
    SpareCopy(Document& document, QString name, RecoveryFolder& folder, QThreadPool& writer,
              std::chrono::milliseconds pause);

    /// Removes the copy, and calls off one that is being written. It does not touch the document.
    void discard();

Q_SIGNALS:
    /// Plain text. Once, until a copy has been written again.
    void failed(const QString& cause);

private:
    struct Version {
        std::uint64_t revision = 0;
        QString path;

        friend bool operator==(const Version&, const Version&) = default;
    };

    struct Writing {
        QString failure;
        std::chrono::milliseconds took;
    };

    void noteChange();
    void write();
    void finishWriting();

    Document& document_;
    QString name_;
    RecoveryFolder& folder_;
    QThreadPool& writer_;
    std::chrono::milliseconds pause_;
    QTimer timer_;
    QDeadlineTimer overdue_;  ///< for edits that never pause
    QDeadlineTimer rested_;
    std::optional<Version> written_;
    QFutureWatcher<Writing> writing_;
    bool mayExist_ = true;
    bool isFailing_ = false;
};

}  // namespace robugs

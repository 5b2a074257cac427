#pragma once

#include <QDir>
#include <QLockFile>
#include <QStringList>
#include <optional>
#include <string>

#include "app/desktop/files/file_stamp.h"

namespace robugs {

/// Where a spare copy came from.
struct CopyOrigin {
    QString title;
    std::filesystem::path path;  ///< empty for an untitled document
    FileStamp stamp;
};

/// The spare copies of one run of the program. Each is an ordinary .rb or .pf file, whose first line is a comment that
/// holds its origin. Only whoever has claimed a folder may use it, and from one thread at a time.
class RecoveryFolder {
public:
    /// Touches nothing yet.
    explicit RecoveryFolder(const QString& path);
    /// A claimed folder goes if no copies are left in it.
    ~RecoveryFolder();

    /// False if a program that is still running has it, or if it cannot be written.
    bool claim();
    /// The other computer that its lock names, if any. Whether the program there is still running cannot be told.
    QString otherHost() const;
    /// Whole paths, oldest first.
    QStringList copies() const;

    /// Claims the folder first. Throws FileError, and then changes nothing.
    void write(const QString& name, const CopyOrigin& origin, const std::string& fileText);
    /// The same, but a copy that cannot be moved just stays where it is.
    void moveIn(const QString& copy);
    void remove(const QString& name);

private:
    QDir folder_;
    QLockFile lock_;
};

/// Nothing if the copy is damaged.
std::optional<CopyOrigin> readOrigin(const QString& copy);

}  // namespace robugs

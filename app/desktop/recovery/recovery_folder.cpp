#include "app/desktop/recovery/recovery_folder.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSysInfo>

#include "app/desktop/files/file_names.h"
#include "core/base/error.h"
#include "core/files/disk.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr qint64 kLongestOriginLine = 1 << 16;
constexpr int kLongestOriginTitle = 100;

std::string originLine(const CopyOrigin& origin) {
    const QJsonObject fields{{"title", origin.title.left(kLongestOriginTitle)},
                             {"path", storedPath(origin.path)},
                             {"modified", static_cast<qint64>(origin.stamp.modified.time_since_epoch().count())},
                             {"size", static_cast<qint64>(origin.stamp.size)}};
    // JSON lets DEL stand, but a TOML comment does not.
    return '#' + QJsonDocument(fields).toJson(QJsonDocument::Compact).replace('\x7f', "\\u007f").toStdString() + '\n';
}

}  // namespace

RecoveryFolder::RecoveryFolder(const QString& path) : folder_(path), lock_(path + ".lock") {
    lock_.setStaleLockTime(0);  // a run may last for weeks
}

RecoveryFolder::~RecoveryFolder() {
    if (lock_.isLocked() && copies().isEmpty()) folder_.removeRecursively();
}

bool RecoveryFolder::claim() {
    // The lock comes before the folder, so that nobody finds the folder of a running program unlocked.
    if (!lock_.isLocked()) {
        QDir().mkpath(QFileInfo(folder_.path()).path());
        // A damaged lock names no program to wait for. Qt does not remove one that is still held.
        qint64 process = 0;
        QString host;
        QString program;
        if (!lock_.getLockInfo(&process, &host, &program)) lock_.removeStaleLockFile();
        if (!lock_.tryLock(0)) return false;
    }
    return QDir().mkpath(folder_.path());
}

QString RecoveryFolder::otherHost() const {
    QString host;
    return lock_.getLockInfo(nullptr, &host, nullptr) && host != QSysInfo::machineHostName() ? host : QString();
}

QStringList RecoveryFolder::copies() const {
    QStringList paths;
    for (const QString& name :
         QDir(folder_.path()).entryList({"*.rb", "*.pf"}, QDir::Files, QDir::Time | QDir::Reversed))
        paths.append(folder_.filePath(name));
    return paths;
}

void RecoveryFolder::write(const QString& name, const CopyOrigin& origin, const std::string& fileText) {
    if (!claim())
        throw FileError(folder_.path().toStdString(), 0,
                        QCoreApplication::translate("RecoveryFolder", "cannot be written").toStdString());
    saveFile(toPath(folder_.filePath(name)), originLine(origin) + fileText);
}

void RecoveryFolder::moveIn(const QString& copy) {
    if (claim()) QFile::rename(copy, folder_.filePath(QFileInfo(copy).fileName()));
}

void RecoveryFolder::remove(const QString& name) {
    folder_.remove(name);
}

std::optional<CopyOrigin> readOrigin(const QString& copy) {
    QFile file(copy);
    if (!file.open(QIODevice::ReadOnly)) return std::nullopt;
    const QJsonObject fields = QJsonDocument::fromJson(file.readLine(kLongestOriginLine).mid(1)).object();
    if (!fields["title"].isString()) return std::nullopt;
    using Time = std::filesystem::file_time_type;
    return CopyOrigin{fields["title"].toString(),
                      pathFromStored(fields["path"].toString()),
                      {Time(Time::duration(fields["modified"].toInteger())),
                       static_cast<std::uintmax_t>(fields["size"].toInteger())}};
}

}  // namespace robugs

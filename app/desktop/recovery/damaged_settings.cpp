#include "app/desktop/recovery/damaged_settings.h"

#include <QFile>
#include <QSettings>

namespace robugs {

QString setAsideDamagedSettings() {
    const QSettings settings;
    static_cast<void>(settings.allKeys());  // sections are parsed only when they are needed
    if (settings.status() != QSettings::FormatError) return {};
    const QString aside = settings.fileName() + ".damaged";
    QFile::remove(aside);
    return QFile::rename(settings.fileName(), aside) ? aside : QString();
}

}  // namespace robugs

#include "app/desktop/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <algorithm>

#include "core/base/phrases.h"

namespace robugs {

Language::Language(const QLocale& locale, const QStringList& folders) {
    // Without our own translation, Qt's would leave a few foreign buttons in an English program.
    if (std::ranges::none_of(folders, [&](const QString& folder) { return own_.load(locale, "robugs", "_", folder); }))
        return;
    QCoreApplication::installTranslator(&own_);
    if (qts_.load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qts_);
    setTranslator([](std::string_view english) {
        return QCoreApplication::translate("core", std::string(english).c_str()).toStdString();
    });
}

Language::~Language() {
    setTranslator(nullptr);
}

QStringList Language::usualFolders() {
    return QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "robugs/translations",
                                     QStandardPaths::LocateDirectory);
}

}  // namespace robugs

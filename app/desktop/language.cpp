#include "app/desktop/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QStandardPaths>
#include <algorithm>

#include "core/base/phrases.h"

namespace robugs {
namespace {

constexpr auto kLanguageKey = "view/language";

}  // namespace

Language::Language(const QLocale& locale, const QStringList& folders) {
    for (const QString& name : locale.uiLanguages()) {
        const QLocale wanted(name);
        if (wanted.language() == QLocale::English) return;
        // Without our own translation, Qt's would leave a few foreign buttons in an English program.
        if (std::ranges::none_of(folders,
                                 [&](const QString& folder) { return own_.load(wanted, "robugs", "_", folder); }))
            continue;
        if (qts_.load(wanted, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(&qts_);
        QCoreApplication::installTranslator(&own_);
        setTranslator([](std::string_view english) {
            return QCoreApplication::translate("core", std::string(english).c_str()).toStdString();
        });
        return;
    }
}

Language::~Language() {
    setTranslator(nullptr);
}

QStringList Language::usualFolders() {
    return QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "robugs/translations",
                                     QStandardPaths::LocateDirectory)
           << ":/translations";
}

QString rememberedLanguage() {
    return QSettings().value(kLanguageKey).toString();
}

void rememberLanguage(const QString& code) {
    QSettings().setValue(kLanguageKey, code);
}

QLocale rememberedLocale() {
    const QString code = rememberedLanguage();
    const QLocale system = QLocale::system();
    const auto isChosen = [&](const QLocale& locale) { return locale.language() == QLocale(code).language(); };
    return code.isEmpty() || (isChosen(system) && isChosen(QLocale(system.uiLanguages().value(0)))) ? system
                                                                                                    : QLocale(code);
}

}  // namespace robugs

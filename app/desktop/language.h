#pragma once

#include <QLocale>
#include <QStringList>
#include <QTranslator>

namespace robugs {

/// While it lives, the interface speaks the locale's language, if a folder holds a robugs_LANGUAGE.qm for it.
class Language {
public:
    Language(const QLocale& locale, const QStringList& folders);
    ~Language();

    /// `translations` in the user's data folder, and in the system's.
    static QStringList usualFolders();

private:
    QTranslator own_;
    QTranslator qts_;
};

}  // namespace robugs

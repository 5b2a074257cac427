#pragma once

#include <QLocale>
#include <QStringList>
#include <QTranslator>

namespace robugs {

/// While it lives, the interface speaks the first of the locale's languages that is English or has a
/// robugs_LANGUAGE.qm in one of the folders.
class Language {
public:
    explicit Language(const QLocale& locale, const QStringList& folders = usualFolders());
    ~Language();

    /// `translations` in the user's data folder, in the system's, and in the program itself.
    static QStringList usualFolders();

private:
    QTranslator own_;
    QTranslator qts_;
};

/// A code such as "de", or empty for the system's language.
QString rememberedLanguage();
/// For the next start.
void rememberLanguage(const QString& code);
/// The system's, unless another language is remembered: numbers must read as the words around them do.
QLocale rememberedLocale();

}  // namespace robugs

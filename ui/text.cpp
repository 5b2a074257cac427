#include "ui/text.h"

#include <QFileInfo>

#include "core/analysis/nodes.h"
#include "core/base/phrases.h"
#include "core/files/paths.h"

namespace robugs {

std::filesystem::path toPath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

QString absolutePathOf(const QString& path) {
    return QFileInfo(plainPath(toPath(path))).filePath();
}

QString translated(std::string_view coreText) {
    return toQString(say(coreText));
}

bool matchesSearch(const QString& text, const QString& typed) {
    return std::ranges::all_of(typed.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(const QString& text) {
    return text.simplified().replace('&', "&&");
}

QLocale groupingLocale() {
    const QLocale user;
    return user.language() == QLocale::C ? QLocale(QLocale::English) : user;
}

QString groupedNumber(std::uint64_t number) {
    return groupingLocale().toString(qulonglong{number});
}

QString partTitle(const Part& part) {
    return toQString(kindTitle(part));
}

}  // namespace robugs

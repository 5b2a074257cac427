#pragma once

#include <QLocale>
#include <QString>
#include <cstdint>
#include <filesystem>
#include <string_view>

namespace robugs {

struct Part;

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

std::filesystem::path toPath(const QString& path);
/// Unlike QFileInfo::absoluteFilePath, it names the same file where `..` follows a link.
QString absolutePathOf(const QString& path);

/// A title or help text from one of the core's tables, in the user's language.
QString translated(std::string_view coreText);

/// Users' text for a tooltip, which Qt would otherwise take for HTML.
QString plainToolTip(const QString& text);

/// Users' text for a menu item, a tab or a button, where `&` would otherwise mark a shortcut.
QString plainCaption(const QString& text);

/// Whether each word of what was typed is somewhere in a text, in any letter case.
bool matchesSearch(const QString& text, const QString& typed);

/// The user's locale, or English if theirs would not set thousands apart.
QLocale groupingLocale();
/// A count in that locale.
QString groupedNumber(std::uint64_t number);

/// "Bumper, front" or "AND".
QString partTitle(const Part& part);

}  // namespace robugs

#include "ui/text.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace robugs {

std::filesystem::path toPath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

QString translated(std::string_view coreText) {
    return QCoreApplication::translate("core", std::string(coreText).c_str());
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(const QString& text) {
    return text.simplified().replace('&', "&&");
}

}  // namespace robugs

#pragma once

#include <QList>
#include <QString>
#include <functional>
#include <string>

class QWidget;

namespace robugs {

/// Something that a panel offers to write to a file of the user's choice.
struct Export {
    struct Format {
        QString description;
        QString extension;  ///< without the dot
        /// Called on another thread, so it holds its own copy of what it needs.
        std::function<std::string()> bytes;
    };

    QString title;  ///< of the file dialog
    QString topic;  ///< follows the document's name in the suggested file name, such as "census"
    QList<Format> formats;
};

/// Has the program ask for a file, write it safely and report any failure. `panel` is within an Editor.
void requestExport(QWidget& panel, const Export& offer);

/// The same for a widget as it looks now, as PNG or SVG.
void exportChart(QWidget& chart, const QString& topic);

}  // namespace robugs

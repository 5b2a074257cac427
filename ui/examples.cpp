#include "ui/examples.h"
#include "core/formats/sample.h"

#include <QCoreApplication>
#include <QDir>
#include <QResource>

namespace robugs {
std::string exampleBytes(const QString& path) {
    return QResource(":/examples/" + path).uncompressedData().toStdString();
}

QStringList examplePaths(const QString& folder) {
    QStringList paths = QDir(":/examples/" + folder).entryList(QDir::Files, QDir::Name);
    for (QString& path : paths) path.prepend(folder + '/');
    return paths;
}

Content loadExample(const QString& path) {
    return parseContent(exampleBytes(path), path.toStdString());
}

Content loadExampleSample(const QString& path) {
    return parseSample(exampleBytes(path), path.toStdString());
}

QString exampleText(const QString& text) {
    const QByteArray english = text.simplified().toUtf8();
    const QString translation = QCoreApplication::translate("examples", english.constData());
    return translation == english.constData() ? text : translation;
}

}  // namespace robugs

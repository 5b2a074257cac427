#include "lab/matches/entrant.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include "ui/examples.h"
#include "ui/text.h"

namespace robugs {

const QList<Entrant>& ladderRungs() {
    static const QList<Entrant> kRungs{libraryEntrant("dumb.rb"), libraryEntrant("animal.rb"),
                                       libraryEntrant("smart.rb"), libraryEntrant("really-smart.rb")};
    return kRungs;
}

Entrant libraryEntrant(const QString& fileName) {
    const QString path = "robugs/" + fileName;
    const auto circuit = std::make_shared<const Circuit>(std::get<Circuit>(loadExample(path)));
    return {path, toQString(circuit->name),
            QCoreApplication::translate("Entrant", "From the library. %1").arg(toQString(circuit->about).simplified()),
            circuit};
}

QString entrantName(const QString& title) {
    const QLatin1String ending(".rb");
    return title.size() > ending.size() && title.endsWith(ending, Qt::CaseInsensitive) ? title.chopped(ending.size())
                                                                                       : title;
}

Entrant fileEntrant(const QString& path, Circuit circuit) {
    const QFileInfo file(absolutePathOf(path));
    return {file.absoluteFilePath(), entrantName(file.fileName()), QDir::toNativeSeparators(file.absoluteFilePath()),
            std::make_shared<const Circuit>(std::move(circuit))};
}

}  // namespace robugs

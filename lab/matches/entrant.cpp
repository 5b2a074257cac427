#include "lab/matches/entrant.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include "core/formats/catalogues.h"
#include "ui/examples.h"
#include "ui/text.h"

namespace robugs {

const QList<ExampleLadder>& exampleLadders() {
    static const QList<ExampleLadder> kLadders = [] {
        QList<ExampleLadder> all;
        for (const Ladder& ladder : parseLadders(exampleBytes("ladder.toml"))) {
            all.append({toQString(ladder.arena),
                        std::make_shared<const Playfield>(loadExamplePlayfield(toQString(ladder.arena)))});
            for (const std::string& rung : ladder.rungs)
                all.back().rungs << libraryEntrant(QFileInfo(toQString(rung)).fileName());
        }
        return all;
    }();
    return kLadders;
}

Entrant libraryEntrant(const QString& fileName) {
    const QString path = "robugs/" + fileName;
    const auto circuit = std::make_shared<const Circuit>(std::get<Circuit>(loadExample(path)));
    return {path, toQString(circuit->name),
            QCoreApplication::translate("Entrant", "From the library. %1")
                .arg(exampleText(toQString(circuit->about)).simplified()),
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

#include "circuits/chips/chip_library.h"

#include <QDir>
#include <QResource>

#include "core/files/files.h"

namespace robugs {

const std::map<std::string, Circuit>& libraryChips() {
    static const std::map<std::string, Circuit> kChips = [] {
        std::map<std::string, Circuit> chips;
        for (const QFileInfo& file : QDir(":/examples/chips").entryInfoList(QDir::Files))
            chips[file.baseName().toStdString()] = parseCircuit(
                QResource(file.filePath()).uncompressedData().toStdString(), file.fileName().toStdString());
        return chips;
    }();
    return kChips;
}

}  // namespace robugs

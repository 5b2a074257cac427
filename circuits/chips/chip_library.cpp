#include "circuits/chips/chip_library.h"

#include <QFileInfo>

#include "ui/examples.h"

namespace robugs {

const std::map<std::string, Circuit>& libraryChips() {
    static const std::map<std::string, Circuit> kChips = [] {
        std::map<std::string, Circuit> chips;
        for (const QString& path : examplePaths("chips"))
            chips[QFileInfo(path).baseName().toStdString()] = std::get<Circuit>(loadExample(path));
        return chips;
    }();
    return kChips;
}

}  // namespace robugs

#include "app/desktop/live/placement_notes.h"

#include <QSettings>

#include "app/desktop/files/file_names.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr auto kPlacementsKey = "files/placements";
constexpr int kMostPlacementNotes = 200;

QString placementPrefix(const std::filesystem::path& robug, const std::filesystem::path& playfield,
                        const Design& version) {
    return storedPath(robug) + '|' + storedPath(playfield) + '|' + QString::number(version.species(), 16) + '|';
}

}  // namespace

void notePlacement(const std::filesystem::path& robug, const std::filesystem::path& playfield, const Design& version) {
    const QString note = placementPrefix(robug, playfield, version) + toQString(version.circuit().name);
    QSettings settings;
    QStringList notes = settings.value(kPlacementsKey).toStringList();
    if (notes.contains(note)) return;
    notes.prepend(note);
    settings.setValue(kPlacementsKey, notes.mid(0, kMostPlacementNotes));
}

std::vector<DesignPtr> notedPlacements(const std::filesystem::path& robug, const std::filesystem::path& playfield,
                                       const std::vector<DesignPtr>& designs) {
    const QStringList notes =
        QSettings().value(kPlacementsKey).toStringList().filter(storedPath(robug) + '|' + storedPath(playfield) + '|');
    std::vector<DesignPtr> noted;
    if (notes.isEmpty()) return noted;
    for (const DesignPtr& design : designs) {
        // The species first, since asking a mutant for its name builds its circuit.
        const QString prefix = placementPrefix(robug, playfield, *design);
        if (!notes.filter(prefix).isEmpty() && notes.contains(prefix + toQString(design->circuit().name)))
            noted.push_back(design);
    }
    return noted;
}

}  // namespace robugs

#include "app/desktop/matches/entrant_files.h"

#include "app/desktop/files/filing.h"
#include "playfields/matches/entrant_list.h"

namespace robugs {

void addEntrantFiles(EntrantList& list, Prompts& prompts) {
    const Filing filing(prompts, list.window());
    filing.readCircuits(filing.chooseFilesToOpen(), [&list](const QString& path, Circuit circuit) {
        list.add(fileEntrant(path, std::move(circuit)));
    });
}

}  // namespace robugs

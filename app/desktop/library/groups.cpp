#include "app/desktop/library/groups.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <array>

#include "ui/examples.h"

namespace robugs {
namespace {

struct ExampleGroup {
    const char* title;
    const char* stems;
};

// clang-format off
constexpr std::array kExampleGroups{
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "Reflexes"), "walker wall-dodger lighthouse turret coward sentry forager hunter wanderer rabbit skunk wasp"},
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "Memory"), "tortoise latch counter bouncer crab mower maze-follower reverser edge-detector timer"},
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "State machines"), "scout"},
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "The ladder"), "dumb animal smart really-smart duellist stalker veteran champion"},
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "Hills and flags"), "pilgrim climber king soldier warlord"},
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "Evolution"), "origin-of-hunters primordial-soup"},
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "Labs"), "lab-mutation-rate lab-complexity lab-drift"},
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "Populations"), "meadow predator-prey seasons outbreak zoo big-country million"},
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "Marks and mazes"), "langtons-ant turmites ant-trails maze labyrinth"},
    ExampleGroup{QT_TRANSLATE_NOOP("Library", "Battles"), "arena castle four-armies fireworks skirmish proving-ground king-of-the-hill conquest"},
};
// clang-format on

}  // namespace

std::vector<Example> groupedExamples(const QString& folder) {
    QStringList paths = examplePaths(folder);
    std::vector<Example> examples;
    for (const ExampleGroup& group : kExampleGroups) {
        for (const QString& stem : QString(group.stems).split(' ')) {
            const auto path =
                std::ranges::find(paths, stem, [](const QString& one) { return QFileInfo(one).completeBaseName(); });
            if (path != paths.end())
                examples.emplace_back(paths.takeAt(path - paths.begin()),
                                      QCoreApplication::translate("Library", group.title));
        }
    }
    for (const QString& path : std::as_const(paths))
        examples.emplace_back(path, QCoreApplication::translate("Library", "Others"));
    return examples;
}

}  // namespace robugs

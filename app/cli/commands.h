#pragma once

#include <memory>

#include "app/cli/arguments.h"

namespace robugs::cli {

std::unique_ptr<Command> makeRunCommand();
std::unique_ptr<Command> makeExperimentCommand();
std::unique_ptr<Command> makeCollectCommand();
std::unique_ptr<Command> makeBreedCommand();
std::unique_ptr<Command> makeKnockoutCommand();
std::unique_ptr<Command> makeDescentCommand();
std::unique_ptr<Command> makeMatchCommand();
std::unique_ptr<Command> makeTournamentCommand();
std::unique_ptr<Command> makeMergeCommand();
std::unique_ptr<Command> makeGradeCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeTableCommand();
std::unique_ptr<Command> makeConvertCommand();

}  // namespace robugs::cli

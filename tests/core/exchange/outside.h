#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <vector>

#include "core/circuit/circuit.h"
#include "tests/support/folders.h"

// What the tests of other people's formats share.

namespace robugs::test {

/// Whether the programs are installed. If not, the test is skipped. Tag it [programs].
bool haveTools(std::initializer_list<std::string> programs);
/// Whether the public files are there. If not, the test is skipped. Tag it [public].
bool havePublicFiles();
std::filesystem::path publicFile(const std::string& name);

/// Runs a shell command in a folder and returns all that it printed. Fails the test if the command fails.
std::string runTool(const ScratchFolder& folder, const std::string& command);

/// Runs a circuit from its start. A tick is a 0 or 1 for each port, in the order in which ports are exported.
std::vector<std::string> outputsFor(const Circuit& circuit, const std::vector<std::string>& inputs);
/// Seeded input for outputsFor.
std::vector<std::string> randomInputs(const Circuit& circuit, std::uint64_t seed, int ticks);

}  // namespace robugs::test

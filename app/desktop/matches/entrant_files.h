#pragma once

namespace robugs {

class EntrantList;
class Prompts;

/// Asks for robugs' files and adds them to the list, until Cancel. The user is told of each that cannot be read.
void addEntrantFiles(EntrantList& list, Prompts& prompts);

}  // namespace robugs

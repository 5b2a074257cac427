#pragma once

#include <string>
#include <string_view>

// File text that has been through a chat or mail program.

namespace robugs {

/// The text of a .rb or .pf file without what a message put round it: a ``` fence with any words outside it, and
/// indentation or > marks before its lines. Lines keep their numbers. No-break spaces become spaces, in any text.
std::string unwrapMessage(std::string message);

/// Whether a message sets out to hold a playfield. It may still be faulty.
bool messageHoldsPlayfield(std::string_view message);

}  // namespace robugs

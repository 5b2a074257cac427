#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Just enough to write JSON for the page's script. A library for it would add a third to the module.

namespace robugs::web {

/// A value, already written out.
struct Json {
    std::string text = "null";
};

Json jsonText(std::string_view text);
Json jsonNumber(double number);
Json jsonFlag(bool flag);
/// As CSS has it, from 0xAARRGGBB.
Json jsonColour(unsigned colour);
Json jsonList(const std::vector<Json>& items);
Json jsonObject(std::initializer_list<std::pair<std::string_view, Json>> members);

}  // namespace robugs::web

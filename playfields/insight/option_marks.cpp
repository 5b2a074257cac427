#include "playfields/insight/option_marks.h"

#include <QCoreApplication>

#include "core/world/option_log.h"
#include "core/world/options.h"
#include "ui/text.h"

namespace robugs {

QString describeChange(const OptionChange& change) {
    const OptionInfo* option = change.key == OptionChange::kSeedKey ? nullptr : &findOption(change.key);
    const auto shown = [option](const std::string& value) {
        if (option == nullptr || option->kind != OptionKind::Flag) return translated(value);
        return value == "true" ? QCoreApplication::translate("OptionMarks", "on")
                               : QCoreApplication::translate("OptionMarks", "off");
    };
    return QCoreApplication::translate("OptionMarks", "%1: %2 → %3")
        .arg(option != nullptr ? translated(option->title) : QCoreApplication::translate("OptionMarks", "Seed"),
             shown(change.from), shown(change.to));
}

std::vector<ChartMark> optionMarks(const OptionLog& log) {
    std::vector<ChartMark> marks;
    for (const OptionChange& change : log.changes) {
        const auto x = static_cast<double>(change.tick);
        if (!marks.empty() && marks.back().x == x)
            marks.back().label += "; " + describeChange(change);
        else
            marks.push_back({x, describeChange(change)});
    }
    return marks;
}

}  // namespace robugs

#include "web/engine/attempt_view.h"

#include <fmt/format.h>

#include "core/challenges/attempt.h"
#include "core/challenges/grading.h"
#include "core/trials/bench_trial.h"

namespace robugs::web {

AttemptView::AttemptView(const Playfield& start) : trial_(Grader(start).trialOf(0, 0, nullptr)), run_(trial_) {
    if (isOnBench()) rowsGiven_ = rowsGiven(trial_.playfield.challenge->table, *tried().design, start.seed, &wires_);
}

void AttemptView::step() {
    if (!isOnBench())
        run_.step();
    else if (!isOver())
        ++row_;
}

Json AttemptView::describe() const {
    const std::string count = fmt::format("{} of {}", run_.count(), trial_.aim.target);
    const std::string outcome =
        !isOver() ? "" : fmt::format("{} with {}.", run_.hasPassed() ? "Passed" : "Not passed", count);
    return jsonObject({{"aim", jsonText(aimInWords(trial_.aim))},
                       {"count", jsonText(count)},
                       {"outcome", jsonText(outcome)},
                       {"row", jsonNumber(static_cast<double>(row_))},
                       {"table", isOnBench() ? describeTable() : Json()}});
}

Json AttemptView::describeTable() const {
    const BenchTable& table = trial_.playfield.challenge->table;
    std::vector<Json> headings;
    for (const auto* names : {&table.inputs, &table.outputs})
        for (const std::string& name : *names) headings.push_back(jsonText(name));
    std::vector<Json> rows;
    for (const std::string& given : rowsGiven_)
        rows.push_back(jsonText(given + (isRowRight(given, table.rows[rows.size()]) ? "✓" : "✗")));
    return jsonObject({{"headings", jsonList(headings)}, {"rows", jsonList(rows)}});
}

}  // namespace robugs::web

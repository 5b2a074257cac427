#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/scoring.h"
#include "app/cli/world_setup.h"
#include "core/breeding/knockouts.h"

namespace robugs::cli {
namespace {

class KnockoutCommand : public Command {
public:
    std::string name() const override { return "knockout"; }
    std::string summary() const override { return "Score a design without each of its parts in turn"; }

    void declare(Arguments& arguments) override {
        setup_.declare(arguments);
        arguments.text("--design", "KEY", design_, "The design whose parts are knocked out", Arguments::Need::Required);
        scoring_.declare(arguments);
        arguments.flag("--json", json_, "Report as one JSON object");
    }

    int run(const Console& console) override {
        KnockoutSettings settings{.goal = scoring_.goal(), .ticks = scoring_.ticks(), .seeds = scoring_.seeds()};
        Playfield playfield = setup_.load(console);
        const DesignPtr design = playfield.designs[settings.place.emplace(requireDesign(playfield, design_))].design;
        const Knockouts result = knockOutEach(std::move(playfield), design, settings, setup_.threads(),
                                              ProgressLine(console, "Knocking out").listener());
        console.out << (json_ ? asJson(result) + '\n' : asText(result));
        return 0;
    }

private:
    static std::string asJson(const Knockouts& result) {
        using Json = nlohmann::ordered_json;
        Json parts = Json::array();
        for (const Knockout& part : result.parts)
            parts.push_back({{"name", part.name},
                             {"score", scoreJson(part.score)},
                             {"margin", part.change.margin ? Json(*part.change.margin) : Json()}});
        return Json{{"score", scoreJson(result.score)},
                    {"parts", parts},
                    {"robugs", result.robugs},
                    {"stand_ins", result.standIns}}
            .dump();
    }

    static std::string changeText(const Difference& change) {
        if (change.verdict == Difference::Verdict::Same) return "none";
        if (!change.margin) return fmt::format("{:+.6g}", change.mean);
        return fmt::format("{:+.6g} +/- {:.5g}{}", change.mean, *change.margin,
                           change.verdict == Difference::Verdict::Unclear ? ", may be luck" : "");
    }

    std::string asText(Knockouts result) const {
        std::string text = fmt::format("score   {:.10g}\n", result.score);
        if (result.robugs > 0) text += fmt::format("robugs  {}", result.robugs);
        if (result.standIns > 0) text += fmt::format(", of which {} stand in from other designs", result.standIns);
        if (result.robugs > 0) text += '\n';
        if (result.hasStoppedMutation) text += "Mutation is off in these runs.\n";
        if (scoring_.seeds() == 1) text += "One seed cannot tell a part's worth from luck; --seeds 10 can.\n";

        std::ranges::stable_sort(result.parts, {}, &Knockout::score);
        std::size_t width = std::string_view("without").size();
        for (const Knockout& part : result.parts) width = std::max(width, part.name.size());
        text += fmt::format("\n{:<{}}  {:>10}  change\n", "without", width, "score");
        for (const Knockout& part : result.parts)
            text += fmt::format("{:<{}}  {:>10.7g}  {}\n", part.name, width, part.score, changeText(part.change));
        return text;
    }

    WorldSetup setup_;
    Scoring scoring_;
    std::string design_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> makeKnockoutCommand() {
    return std::make_unique<KnockoutCommand>();
}

}  // namespace robugs::cli

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/world_setup.h"
#include "core/breeding/settings.h"
#include "core/descent/descent_words.h"
#include "core/host/parallel.h"
#include "core/world/survey.h"

namespace robugs::cli {
namespace {

class DescentCommand : public Command {
public:
    std::string name() const override { return "descent"; }
    std::string summary() const override { return "List the mutations that led to a robug, and what each was worth"; }

    void declare(Arguments& arguments) override {
        constexpr auto kMost = std::numeric_limits<std::int64_t>::max();
        const StepTrialSettings usual;
        setup_.declare(arguments);
        arguments.whole("--robug", robug_, 1, kMost, "The robug's id; one of the commonest design unless given");
        arguments.whole("--ticks", ticks_, 1, kMost,
                        fmt::format("How many ticks each run takes; {} unless given", usual.ticks));
        arguments.whole(
            "--seeds", seeds_, 0, kMaxBreedSeeds,
            fmt::format("The seeds that each step is tried on; {} unless given, and 0 for no trials", usual.seeds));
        arguments.flag("--csv", csv_, "Print every step, as a table for spreadsheets");
    }

    int run(const Console& console) override {
        if (seeds_ == 1U)
            throw UsageError("--seeds: one seed cannot tell a mutation's worth from luck; give 0, or 2 or more");
        const Playfield playfield = setup_.load(console);
        const FamilyTree tree = familyTreeOf(playfield);
        const auto place = tree.placeOf(chosenDesign(playfield));
        if (!place) throw Error(setup_.file() + ": the family tree was full when that robug's species arose");
        Descent descent = descentOf(tree, *place, playfield.rules);
        if (seeds_ != 0U) tryEach(descent, playfield, console);
        console.out << (csv_ ? descentCsv(descent) : asText(descent));
        return 0;
    }

private:
    const KeyedDesign& chosenDesign(const Playfield& playfield) const {
        if (!robug_) {
            if (const KeyedDesign* commonest = commonestDesign(playfield.designs, headcountOf(playfield)))
                return *commonest;
            throw Error(setup_.file() + ": there is no robug");
        }
        if (const Robug* robug = playfield.findRobug(*robug_)) return playfield.designs[robug->design];
        throw Error(fmt::format("--robug: no living robug has the id {}", *robug_));
    }

    void tryEach(Descent& descent, const Playfield& playfield, const Console& console) const {
        StepTrialSettings settings{.threads = setup_.threads()};
        settings.ticks = ticks_.value_or(settings.ticks);
        settings.seeds = static_cast<int>(seeds_.value_or(settings.seeds));
        const auto all = static_cast<double>(std::ranges::count_if(descent, &DescentStep::awaitsTrial));
        double done = 0;
        ProgressLine progress(console, "Trying each step");
        const Poll poll = sharedPoll(progress.listener(), [&] { return done / all; });
        for (DescentStep& step : descent) {
            if (!step.awaitsTrial()) continue;
            step.worth = tryMutation(playfield, *step.record, settings, poll);
            ++done;
        }
    }

    static std::string asText(const Descent& descent) {
        std::string text = descent.back().record->name;
        if (const std::string tally = tallyWords(descent); !tally.empty()) text += ": " + tally;
        constexpr auto kRow = "{:>5} {:>9}  {:>12}  {}\n";
        text += "\n\n" + fmt::format(kRow, "step", "tick", "worth", "change");
        for (const Stretch& stretch : foldDescent(descent)) {
            const DescentStep& step = descent[stretch.first];
            if (stretch.isFolded) {
                text += fmt::format(kRow, "", "", "",
                                    "(" + tallyWords(std::span(descent).subspan(stretch.first, stretch.count)) + ")");
                continue;
            }
            const std::string traits = traitWords(step);
            text += fmt::format(kRow, step.record->mutations, step.record->born, worthWords(step),
                                changeWords(step) + (traits.empty() ? "" : " [" + traits + "]"));
        }
        return text;
    }

    WorldSetup setup_;
    std::optional<std::uint64_t> robug_;
    std::optional<std::uint64_t> ticks_;
    std::optional<std::uint64_t> seeds_;
    bool csv_ = false;
};

}  // namespace

std::unique_ptr<Command> makeDescentCommand() {
    return std::make_unique<DescentCommand>();
}

}  // namespace robugs::cli

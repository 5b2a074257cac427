#include "core/breeding/knockouts.h"

#include <fmt/format.h>

#include <atomic>

#include "core/analysis/nodes.h"
#include "core/base/error.h"
#include "core/circuit/chips.h"
#include "core/host/parallel.h"
#include "core/matches/venue.h"
#include "core/simplifier/machine.h"
#include "core/trials/audition.h"
#include "core/trials/trial.h"

namespace robugs {
namespace {

/// The chip at a path gets a definition of its own, whose outputs are not wired.
void unwireOutputs(Circuit& circuit, std::string_view path) {
    const std::string_view name = boardPartOf(path);
    Part& instance = circuit.parts.find(name)->second;
    Circuit chip = chipAsCircuit(circuit, instance.chip);
    if (name != path) unwireOutputs(chip, path.substr(name.size() + 1));
    for (auto& [inner, part] : chip.parts)
        if (name == path && part.kind == PartKind::Output) part.inputs.clear();
    instance.chip = defineChip(circuit, std::move(chip));
}

void silenceChip(Graph& graph, const Design& design, std::string_view path) {
    // A wire that only passes through the chip has no node in it, so the circuit must be expanded again.
    Circuit circuit = design.circuit();
    unwireOutputs(circuit, path);
    const Netlist cut(circuit);
    const std::string prefix = std::string(path) + '/';
    for (std::size_t i = 0; i < cut.nodes.size(); ++i) {
        graph.nodes[i].inputs = cut.nodes[i].inputs;
        if (isOutcome(cut.nodes[i].kind) && cut.names[i].starts_with(prefix)) graph.nodes[i].inputs[0] = Graph::kNone;
    }
}

void silenceNode(Graph& graph, int node) {
    if (isOutcome(graph.nodes[node].kind)) graph.nodes[node].inputs[0] = Graph::kNone;
    for (Graph::Node& reader : graph.nodes) std::ranges::replace(reader.inputs, node, Graph::kNone);
}

void listChips(const Circuit& circuit, const ChipTable& chips, const std::string& prefix,
               std::vector<std::string>& paths) {
    for (const auto& [name, part] : circuit.parts) {
        if (part.kind != PartKind::Chip) continue;
        paths.push_back(prefix + name);
        listChips(*chips.at(part.chip), chips, prefix + name + '/', paths);
    }
}

/// Runs one candidate on one seed, as the breeder would.
class Examiner {
public:
    Examiner(Playfield playfield, DesignPtr design, const KnockoutSettings& settings, Knockouts& result)
        : design_(std::move(design)), aim_{.goal = settings.goal, .ticks = settings.ticks} {
        if (const std::string lack = whyNotFor(aim_.goal, playfield); !lack.empty()) throw Error(lack);
        result.hasStoppedMutation = std::exchange(playfield.rules.mutationThousandths, 0) != 0;
        if (aim_.goal == Goal::Wins) {
            venue_.emplace(std::move(playfield), aim_.ticks);
            return;
        }
        const Audition& audition = audition_.emplace(std::move(playfield), design_, settings.place);
        result.robugs = audition.robugs();
        result.standIns = audition.standIns();
    }

    double score(const DesignPtr& candidate, int run, const Poll& poll) const {
        if (audition_) return audition_->score(candidate, aim_, run, poll);
        return venue_->shareOfWins(candidate, std::array{design_}, 1, poll, run);
    }

private:
    DesignPtr design_;
    Aim aim_;
    std::optional<Audition> audition_;
    std::optional<Venue> venue_;
};

}  // namespace

DesignPtr knockedOut(const DesignPtr& design, std::string_view part) {
    Graph graph = design->graph();
    if (const std::optional<int> node = design->netlist().find(part))
        silenceNode(graph, *node);
    else
        silenceChip(graph, *design, part);
    return std::make_shared<const Design>(design, std::move(graph));
}

Knockouts knockOutEach(Playfield playfield, const DesignPtr& design, const KnockoutSettings& settings, int threads,
                       const Progress& progress) {
    Knockouts result;
    const Examiner examiner(std::move(playfield), design, settings, result);
    const Netlist& netlist = design->netlist();
    const std::vector<bool> live = findLiveNodes(netlist.nodes);
    std::vector<std::string> tried{""};  // the whole design comes first
    std::vector<std::string> idle;       // these reach no effector, and need no run
    for (std::size_t i = 0; i < live.size(); ++i) (live[i] ? tried : idle).push_back(netlist.names[i]);
    listChips(design->circuit(), design->circuit().chips, {}, tried);

    const auto seeds = static_cast<std::size_t>(settings.seeds);
    if (tried.size() * seeds > kMostKnockoutRuns)
        throw Error(fmt::format("{} parts on {} seeds would take more than {} runs", tried.size() - 1, seeds,
                                kMostKnockoutRuns));
    std::vector<double> scores(tried.size() * seeds);
    std::atomic<std::size_t> done = 0;
    const Poll poll =
        sharedPoll(progress, [&] { return static_cast<double>(done) / static_cast<double>(scores.size()); });
    inParallel(scores.size(), threads, [&](std::size_t i) {
        const DesignPtr candidate = i < seeds ? design : knockedOut(design, tried[i / seeds]);
        scores[i] = examiner.score(candidate, static_cast<int>(i % seeds), poll);
        ++done;
    });

    const auto scoresOf = [&](std::size_t i) { return std::span(scores).subspan(i * seeds, seeds); };
    const auto add = [&](const std::string& name, std::size_t i) {
        result.parts.push_back({name, meanOf(scoresOf(i)), Difference::between(scoresOf(0), scoresOf(i))});
    };
    result.score = meanOf(scoresOf(0));
    for (std::size_t i = 1; i < tried.size(); ++i) add(tried[i], i);
    for (const std::string& name : idle) add(name, 0);
    std::ranges::sort(result.parts, {}, &Knockout::name);
    return result;
}

}  // namespace robugs

#include "core/analysis/sentences.h"

#include <bit>
#include <map>
#include <ranges>
#include <set>

#include "core/analysis/findings.h"
#include "core/analysis/habit.h"
#include "core/analysis/nodes.h"
#include "core/base/phrases.h"
#include "core/base/words.h"
#include "core/simplifier/pruning.h"

namespace robugs {
namespace {

constexpr std::size_t kMostSentences = 100;
constexpr std::size_t kMostCuesInASentence = 6;
constexpr std::size_t kMostConditionsInASentence = 10;

// The part table has each verb in one form. Only English is inflected; a translation stays as it is.

bool isUntranslated(std::string_view english) {
    return say(english) == english;
}

std::string inThePast(std::string clause) {
    constexpr std::array<std::array<std::string_view, 2>, 7> kVerbs{{{" is ", " was "},
                                                                     {" has ", " had "},
                                                                     {" sees ", " saw "},
                                                                     {" hears ", " heard "},
                                                                     {" finds ", " found "},
                                                                     {" stands ", " stood "},
                                                                     {" points ", " pointed "}}};
    for (const auto& [present, past] : kVerbs)
        if (const std::size_t at = clause.find(present); at != std::string::npos && at < clause.find('"'))
            return clause.replace(at, present.size(), past);
    return clause;
}

/// What a sentence is about, where it does that and where it never does.
struct Predicate {
    std::string does;
    std::string never;
};

Predicate predicateOf(const std::string& deed, bool isEnglish) {
    if (!isEnglish) return {say("Will {0}", {deed}), say("Will not {0}", {deed})};
    std::string does = deed;
    const std::string_view verb = std::string_view(deed).substr(0, deed.find(' '));
    does.insert(verb.size(), verb.ends_with('h') || verb.ends_with('s') ? "es" : "s");
    std::string never = "Never " + does;
    does.front() = static_cast<char>(does.front() - 'a' + 'A');
    return {std::move(does), std::move(never)};
}

/// "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view lastJoint) {
    std::string text = items.front();
    for (std::size_t i = 1; i < items.size(); ++i)
        text = i + 1 == items.size() ? say(lastJoint, {text, items[i]}) : text + ", " + items[i];
    return text;
}

std::string howOften(int odds, int certain) {
    if (odds == 0) return say("never");
    if (odds == certain) return say("always");
    const int twos = std::countr_zero(static_cast<unsigned>(odds));
    if (2 * odds == certain) return say("half the time");
    const std::string ways = std::to_string(certain >> twos);
    return odds >> twos == 1 ? say("one time in {0}", {ways})
                             : say("{0} times in {1}", {std::to_string(odds >> twos), ways});
}

Graph foldedWell(Graph graph) {
    // Memory that is fed a constant shows only in the next round.
    for (int round = 0; round < 3; ++round) graph = Graph(folded(graph));
    return graph;
}

class Narrator {
public:
    explicit Narrator(const Circuit& circuit)
        : circuit_(circuit), netlist_(circuit), graph_(foldedWell(netlist_)), habits_(graph_) {}

    std::vector<Sentence> tell() {
        for (int node = 0; node < std::ssize(graph_.nodes); ++node)
            if (isOutcome(graph_.nodes[node].kind)) topics_.push_back(node);
        std::ranges::stable_sort(topics_, {}, [this](int node) {
            const Graph::Node& part = graph_.nodes[node];
            const Gene gene = info(part.kind).gene;
            return std::tuple(gene.pool != GenePool::Effectors, gene.pool, gene.place, part.facing);
        });
        std::vector<Sentence> sentences;
        // The topics grow meanwhile.
        for (std::size_t i = 0; i < std::min(topics_.size(), kMostSentences); ++i) {
            const int node = topics_[i];
            sentences.push_back({netlist_.names[node], sentenceOf(node)});
        }
        if (topics_.empty()) sentences.push_back({{}, say("It has no effector, so it does nothing.")});
        if (topics_.size() > kMostSentences) sentences.push_back({{}, say("The list stops here.")});
        if (std::string remark = remarkOnSums(); !remark.empty()) sentences.push_back({{}, std::move(remark)});
        return sentences;
    }

private:
    using Cases = std::map<int, std::vector<Situation>>;  // by their odds

    /// Each sentence is about one effector, which is not the whole story where several work together.
    std::string remarkOnSums() const {
        const auto count = [this](PartKind kind, Facing facing = Facing::Front) {
            return std::ranges::count_if(graph_.nodes, [&](const Graph::Node& node) {
                return node.kind == kind && node.facing == facing && node.inputs[0] != Graph::kNone;
            });
        };
        const auto pushes = [&](Facing facing) { return count(PartKind::Thruster, facing) > 0; };
        std::vector<std::string> sums;
        if (count(PartKind::RotateLeft) + count(PartKind::RotateRight) > 1) sums.push_back(say("turns add up"));
        if ((pushes(Facing::Front) && pushes(Facing::Back)) || (pushes(Facing::Left) && pushes(Facing::Right)))
            sums.push_back(say("opposite pushes cancel"));
        if (count(PartKind::MarkA) * count(PartKind::EraseA) + count(PartKind::MarkB) * count(PartKind::EraseB) > 0)
            sums.push_back(say("laying and erasing a mark cancel"));
        return sums.empty() ? std::string() : say("Within a tick, {0}.", {listed(sums, phrase("{0} and {1}"))});
    }

    std::string nameOf(int node) const { return inQuotes(captionOf(circuit_, netlist_.names[node])); }

    Predicate subjectOf(int node) const {
        const Graph::Node& part = graph_.nodes[node];
        const std::string name = nameOf(node);
        if (part.kind == PartKind::Output) return {say("{0} is on", {name}), say("{0} is never on", {name})};
        if (part.kind == PartKind::Toggle) return {say("{0} flips", {name}), say("{0} never flips", {name})};
        if (part.kind == PartKind::Delay)
            return {say("{0} is on in the next tick", {name}), say("{0} is never on", {name})};
        const auto isTwin = [&](const Graph::Node& other) {
            return other.kind == part.kind && other.inputs == part.inputs;
        };
        std::string deed = deedInWords(part.kind, part.facing);
        if ((part.kind == PartKind::RotateLeft || part.kind == PartKind::RotateRight) &&
            part.inputs[0] != Graph::kNone && std::ranges::count_if(graph_.nodes, isTwin) == 2)
            deed = say("{0}, and with its twin right round,", {deed});
        return predicateOf(deed, isUntranslated(info(part.kind).phrases.name));
    }

    /// Whatever remembers gets a sentence of its own.
    void mention(int node) {
        if (graph_.nodes[node].memoryBit != Graph::kNone && std::ranges::count(topics_, node) == 0)
            topics_.push_back(node);
    }

    /// What is wired to a part through nothing but gates, apart from constants and the part itself.
    std::set<int> feedersOf(int part) const {
        std::set<int> feeders;
        std::set<int> seen{Graph::kNone, part};
        for (std::vector<int> open{part}; !open.empty();) {
            const std::array<int, 2> inputs = graph_.nodes[open.back()].inputs;
            open.pop_back();
            for (const int source : inputs) {
                if (!seen.insert(source).second || graph_.nodes[source].kind == PartKind::On) continue;
                if (info(graph_.nodes[source].kind).role == PartRole::Gate)
                    open.push_back(source);
                else
                    feeders.insert(source);
            }
        }
        return feeders;
    }

    std::string namesOf(const std::set<int>& nodes) {
        std::vector<std::string> names;
        bool hasCoin = false;
        for (const int node : nodes) {
            const Graph::Node& part = graph_.nodes[node];
            hasCoin = hasCoin || part.kind == PartKind::Random;
            if (part.kind == PartKind::Random) continue;
            if (names.size() == kMostConditionsInASentence) return say("{0} and more", {listed(names, "{0}, {1}")});
            mention(node);
            const bool isDetector = info(part.kind).role == PartRole::Detector;
            names.push_back(isDetector ? detectorInWords(part.kind, part.facing) : nameOf(node));
        }
        if (hasCoin) names.push_back(say("chance"));
        return names.empty() ? say("its own past") : listed(names, phrase("{0} and {1}"));
    }

    std::string conditionOf(Cue cue, bool value) {
        const Graph::Node& part = graph_.nodes[cue.node];
        const PartRole role = info(part.kind).role;
        mention(cue.node);
        const std::string state = value ? say("on") : say("off");
        std::string now = role == PartRole::Detector ? conditionInWords(part.kind, part.facing, value)
                          : role == PartRole::Gate   ? say("the loop at {0} is {1}", {nameOf(cue.node), state})
                                                     : say("{0} is {1}", {nameOf(cue.node), state});
        if (cue.age == 0) return now;
        const std::string then = role == PartRole::Pin ? say("{0} was {1}", {nameOf(cue.node), state}) : inThePast(now);
        return cue.age == 1 ? say("{0} a tick ago", {then}) : say("{0} {1} ticks ago", {then, std::to_string(cue.age)});
    }

    std::string allOf(const Habit& habit, Situation situation) {
        std::vector<std::string> conditions;
        for (const bool value : {true, false})
            for (std::size_t i = 0; i < habit.cues.size(); ++i)
                if ((situation.cues >> i & 1) != 0 && ((situation.values >> i & 1) != 0) == value)
                    conditions.push_back(conditionOf(habit.cues[i], value));
        return listed(conditions, phrase("{0} and {1}"));
    }

    /// `again` joins two situations, of which one at least has several conditions.
    std::string anyOf(const Habit& habit, const std::vector<Situation>& situations, std::string_view again) {
        Situation shared = situations.front();
        for (const Situation situation : situations)
            shared.cues &= situation.cues & ~(situation.values ^ shared.values);
        const bool addsOneEach = situations.size() > 1 && std::ranges::all_of(situations, [&](Situation situation) {
                                     return std::has_single_bit(situation.cues & ~shared.cues);
                                 });
        std::vector<std::string> ways;
        for (const Situation situation : situations)
            ways.push_back(allOf(habit, {situation.cues & ~(addsOneEach ? shared.cues : 0), situation.values}));
        if (addsOneEach) {
            std::string either = listed(ways, phrase("{0} or {1}"));
            return shared.cues == 0 ? either : say("{0} and either {1}", {allOf(habit, shared), either});
        }
        std::string text = ways.front();
        for (std::size_t i = 1; i < ways.size(); ++i) text = say(again, {text, ways[i]});
        return text;
    }

    /// Conditions that are off count for a little more, so that sentences say what is there.
    static int lengthOf(const std::vector<Situation>& situations) {
        int length = 0;
        for (const Situation situation : situations)
            length += 3 * std::popcount(situation.cues) + std::popcount(situation.cues & ~situation.values);
        return length;
    }

    /// "Unless it sees no food" is harder to read than it is long.
    static int awkwardnessOf(const Cases::value_type& entry) {
        const auto isNegative = [](Situation situation) { return situation.values != situation.cues; };
        return lengthOf(entry.second) * (entry.first == 0 && std::ranges::any_of(entry.second, isNegative) ? 2 : 1);
    }

    std::optional<std::string> ruleOf(const Predicate& subject, const Habit& habit) {
        const auto often = [&](int odds) { return howOften(odds, habit.certain); };
        const auto does = [&](int odds) {
            return odds == habit.certain ? subject.does : subject.does + ' ' + often(odds);
        };
        if (habit.cues.empty()) {
            const int odds = habit.odds.front();
            if (odds == 0) return subject.never;
            return odds == habit.certain ? say("{0} all the time", {subject.does})
                                         : say("{0}, at random", {does(odds)});
        }
        if (habit.cues.size() > kMostCuesInASentence) return std::nullopt;
        Cases cases;
        for (const int odds : std::set(habit.odds.begin(), habit.odds.end())) cases[odds] = situationsWith(habit, odds);
        // What would take longest to say goes without saying.
        const int usual = std::ranges::max_element(cases, {}, awkwardnessOf)->first;
        cases.erase(usual);
        int length = 0;
        for (const auto& [odds, situations] : cases) length += lengthOf(situations);
        if (length > 4 * int{kMostConditionsInASentence}) return std::nullopt;
        if (cases.size() == 1 && cases.contains(0))
            return say("{0} unless {1}", {does(usual), anyOf(habit, cases[0], phrase("{0}, or {1}"))});

        std::string text;
        for (const auto& [odds, situations] : std::views::reverse(cases)) {
            const std::string when = anyOf(habit, situations, phrase("{0}, or when {1}"));
            text += text.empty() ? say("{0} when {1}", {does(odds), when})
                                 : "; " + say("{0} when {1}", {often(odds), when});
        }
        return usual == 0 ? text : say("{0}; otherwise {1}", {text, often(usual)});
    }

    std::string sentenceOf(int node) {
        if (info(graph_.nodes[node].kind).role == PartRole::Gate)
            return say("The loop at {0} remembers, and goes by {1}.", {nameOf(node), namesOf(feedersOf(node))});
        const Predicate subject = subjectOf(node);
        const std::optional<Habit> habit = habits_.habitOf(graph_.nodes[node].inputs[0]);
        if (habit)
            if (const std::optional<std::string> rule = ruleOf(subject, *habit))
                return habit->differsAtBirth ? say("{0}, except just after birth.", {*rule}) : say("{0}.", {*rule});
        return say("{0} by a long rule that is wired to {1}.", {subject.does, namesOf(feedersOf(node))});
    }

    const Circuit& circuit_;
    Netlist netlist_;
    Graph graph_;
    HabitFinder habits_;
    std::vector<int> topics_;
};

}  // namespace

std::vector<Sentence> sentencesOf(const Circuit& circuit) {
    return Narrator(circuit).tell();
}

}  // namespace robugs

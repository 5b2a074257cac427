#include "core/analysis/expression.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/analysis/nodes.h"
#include "core/base/phrases.h"
#include "core/base/words.h"
#include "core/circuit/plain_gates.h"
#include "core/simplifier/pruning.h"

namespace robugs {
namespace {

constexpr std::array<std::string_view, 12> kReservedWords{"and", "or", "xor", "nand", "nor",   "xnor",
                                                          "not", "on", "off", "true", "false", "random"};
constexpr int kTightestBinding = 3;

struct Connective {
    PartKind kind;
    int binding;
    std::string_view sign;
};
constexpr std::array<Connective, 6> kConnectives{{{PartKind::Or, 0, "|"},
                                                  {PartKind::Nor, 0, ""},
                                                  {PartKind::Xor, 1, "^"},
                                                  {PartKind::Xnor, 1, ""},
                                                  {PartKind::And, 2, "&"},
                                                  {PartKind::Nand, 2, ""}}};

/// Each kind, in each facing that matters.
std::vector<Term> everyDetector() {
    std::vector<Term> detectors;
    for (const PartInfo& kind : allParts())
        for (int quarters = 0; kind.role == PartRole::Detector && quarters < (kind.directed ? 4 : 1); ++quarters)
            detectors.push_back({{}, kind.kind, turned(Facing::Front, quarters)});
    return detectors;
}

std::optional<Term> detectorNamed(std::string_view text) {
    for (const Term& detector : everyDetector())
        if (isWord(text, detectorName(detector.kind, detector.facing))) return detector;
    return std::nullopt;
}

/// "Incoming, left" as incoming.left.
std::string captionAsWord(std::string_view caption) {
    std::string word;
    for (const char c : caption) {
        if (c == ' ' && word.ends_with('.')) continue;
        word += c == ',' ? '.' : c == ' ' ? '_' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return word;
}

std::string shownWord(const Term& term) {
    return captionAsWord(kindTitle({.kind = term.kind, .facing = term.facing}));
}

/// A source by the caption that it has on the board until it is labelled.
std::optional<Term> sourceShownAs(std::string_view text) {
    std::vector<Term> sources = everyDetector();
    sources.push_back({{}, PartKind::On});
    const auto found = std::ranges::find(sources, captionAsWord(text), shownWord);
    return found == sources.end() ? std::nullopt : std::optional(*found);
}

bool isInBareWord(char c) {
    return c == '.' || static_cast<unsigned char>(c) >= 0x80 || isName({&c, 1});
}

/// The sources by which wires leave a circuit's parts, and their titles: the label if there is one, or else the name.
class SourceTitles {
public:
    explicit SourceTitles(const Circuit& circuit) {
        for (const auto& [name, part] : circuit.parts) {
            const std::string& title = part.label.empty() ? name : part.label;
            if (info(part.kind).hasOutput()) add(name, title);
            if (part.kind != PartKind::Chip) continue;
            const Circuit& chip = *circuit.chips.at(part.chip);
            for (const std::string& output : pinoutOf(chip).outputs)
                add(fmt::format("{}.{}", name, output), fmt::format("{}.{}", title, pinTitle(chip, output)));
        }
    }

    const auto& bySource() const { return titles_; }

    /// The sources that a word may mean.
    std::vector<std::string> meanings(std::string_view word) const {
        if (titles_.contains(word)) return {std::string(word)};
        const auto found = sources_.find(word);
        return found == sources_.end() ? std::vector<std::string>() : found->second;
    }

    /// A source's title if that means nothing else, or else its name.
    std::string wordFor(std::string_view source) const {
        const std::string& title = titles_.find(source)->second;
        const bool isOwn = !titles_.contains(title) && sources_.at(title).size() == 1;
        return isOwn ? title : std::string(source);
    }

    /// The same, in quotes if it needs them.
    std::string written(std::string_view source) const {
        const std::string word = wordFor(source);
        const bool isBare =
            std::ranges::all_of(word, isInBareWord) && !findWord(word, kReservedWords) && !detectorNamed(word);
        return isBare ? word : fmt::format("\"{}\"", word);
    }

private:
    void add(const std::string& source, const std::string& title) {
        constexpr std::size_t kLongestTitle = 100;
        const bool canBeTyped = title.size() <= kLongestTitle &&
                                std::ranges::none_of(title, [](unsigned char c) { return c < ' ' || c == '"'; });
        sources_[titles_[source] = canBeTyped ? title : source].push_back(source);
    }

    std::map<std::string, std::string, std::less<>> titles_;
    std::map<std::string, std::vector<std::string>, std::less<>> sources_;  // by title
};

class ExpressionParser {
public:
    ExpressionParser(std::string_view text, const Circuit& circuit)
        : text_(text), circuit_(circuit), titles_(circuit) {}

    Expression parse() {
        if (text_.size() > kMaxExpressionLength)
            throw ExpressionError(kMaxExpressionLength + 1,
                                  fmt::format("an expression has {} characters at most", kMaxExpressionLength));
        advance();
        chain(0, 0);
        if (token_ == ")") fail("this bracket was never opened");
        if (!token_.empty()) failAtConnective();
        return std::move(terms_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw ExpressionError(start_ + 1, cause); }

    [[noreturn]] void failAtConnective() const {
        fail(unknownWord("operator", token_, std::span(kReservedWords).first(kConnectives.size())));
    }

    void advance() {
        start_ = std::min(text_.find_first_not_of(" \t\r\n", start_ + token_.size()), text_.size());
        const std::string_view rest = text_.substr(start_);
        std::size_t length = 0;
        while (length < rest.size() && isInBareWord(rest[length])) ++length;
        if (rest.starts_with('"')) {
            length = rest.find('"', 1) + 1;
            if (length == 0) fail("this quotation mark is never closed");
        } else if (rest.starts_with("&&") || rest.starts_with("||")) {
            length = 2;
        } else if (length == 0 && !rest.empty()) {
            if (rest.find_first_of("()&|^!") != 0) fail("this character has no meaning here");
            length = 1;
        }
        token_ = rest.substr(0, length);
    }

    int add(Term term) {
        terms_.push_back(std::move(term));
        return static_cast<int>(terms_.size()) - 1;
    }

    int chain(int binding, int depth) {
        if (binding == kTightestBinding) return operand(depth);
        int left = chain(binding + 1, depth);
        while (true) {
            const auto found = std::ranges::find_if(kConnectives, [&](const Connective& c) {
                return c.binding == binding &&
                       (isWord(token_, info(c.kind).word) || (!c.sign.empty() && token_.starts_with(c.sign)));
            });
            if (found == kConnectives.end()) return left;
            advance();
            left = add({{}, found->kind, Facing::Front, {left, chain(binding + 1, depth)}});
        }
    }

    int operand(int depth) {
        if (depth > kMaxExpressionDepth) fail(fmt::format("an expression nests {} deep at most", kMaxExpressionDepth));
        const std::string_view after = text_.substr(start_ + token_.size());
        const bool isCall = after.substr(std::min(after.find_first_not_of(' '), after.size())).starts_with('(');
        for (const PartKind kind : {PartKind::Not, PartKind::Toggle, PartKind::Delay}) {
            const bool isNamed = isWord(token_, info(kind).word);
            if (kind == PartKind::Not ? !isNamed && token_ != "!" : !isNamed || !isCall) continue;
            advance();
            return add({{}, kind, Facing::Front, {operand(depth + 1), Term::kOff}});
        }
        int term = Term::kOff;
        if (token_ == "(") {
            const std::size_t opened = start_;
            advance();
            term = chain(0, depth + 1);
            if (token_.empty()) throw ExpressionError(opened + 1, "this bracket is never closed");
            if (token_ != ")") failAtConnective();
        } else if (!isWord(token_, "off") && !isWord(token_, "false")) {
            term = add(leaf());
        }
        advance();
        return term;
    }

    Term leaf() const {
        if (token_.starts_with('"')) return named(token_.substr(1, token_.size() - 2));
        if (isWord(token_, "on") || isWord(token_, "true")) return {};
        if (isWord(token_, "random")) return {{}, PartKind::Random};
        if (const std::optional<Term> detector = detectorNamed(token_)) return *detector;
        if (token_.empty()) fail("a detector or a part's name is missing");
        if (findWord(token_, kReservedWords) || token_.find_first_of(")&|^") == 0)
            fail("a detector or a part's name is missing before " + inQuotes(token_));
        return named(token_);
    }

    Term named(std::string_view source) const {
        const std::vector<std::string> meanings = titles_.meanings(source);
        if (meanings.size() == 1) return {meanings.front()};
        if (!meanings.empty())
            fail(fmt::format("several parts are labelled {}; write a name, such as {}", inQuotes(source),
                             inQuotes(meanings.front())));
        for (const auto& [name, part] : circuit_.parts)
            if (isOutcome(part.kind) && (name == source || (!source.empty() && part.label == source)))
                fail(inQuotes(source) + " has no output");
        if (const std::optional<Term> shown = sourceShownAs(source)) return *shown;
        constexpr std::size_t kMostSuggestions = 2000;
        std::vector<std::string> known{"not", "on", "off", "random"};
        for (const Term& detector : everyDetector()) known.push_back(detectorName(detector.kind, detector.facing));
        for (const Term& detector : everyDetector())
            if (std::string shown = shownWord(detector); std::ranges::count(known, shown) == 0)
                known.push_back(std::move(shown));
        // Half a word is nearer to its whole than to any short one.
        const auto whole = std::ranges::find_if(known, [&](const std::string& w) { return w.starts_with(source); });
        if (whole != known.end() && source.size() > 1)
            fail(unknownWord("word", source, std::array{std::string_view(*whole)}));
        for (const auto& [name, title] : titles_.bySource()) {
            if (known.size() > kMostSuggestions) break;
            known.push_back(titles_.wordFor(name));
        }
        fail(unknownWord("word", source, std::vector<std::string_view>(known.begin(), known.end())));
    }

    std::string_view text_;
    const Circuit& circuit_;
    SourceTitles titles_;
    std::size_t start_ = 0;
    std::string_view token_;  // empty at the end
    Expression terms_;
};

class ExpressionWriter {
public:
    static constexpr int kMostGates = 12;

    explicit ExpressionWriter(const Circuit& circuit) : circuit_(circuit), netlist_(circuit), titles_(circuit) {}

    std::string write(std::string_view source) {
        nodes_.push_back({PartKind::Output});
        sources_.emplace_back();
        const int root = nodeOf(source, true);
        nodes_.front().inputs[0] = root;
        // The list grows meanwhile.
        for (std::size_t i = 1; i < nodes_.size(); ++i) {
            if (info(nodes_[i].kind).inputs == 0 || hidden_.contains(i)) continue;
            const std::string_view name = sources_[i];
            const Part& part = circuit_.parts.find(name)->second;
            const auto add = [&](PartKind kind, const std::string& /*name*/, std::array<int, 2> inputs) {
                hidden_.insert(nodes_.size());
                nodes_.push_back({kind, Facing::Front, inputs});
                sources_.push_back(name);
                return static_cast<int>(nodes_.size()) - 1;
            };
            const auto inputs = plainInputsOf(part, [&](int pin) { return nodeOf(part.input(pin), false); }, add);
            nodes_[i].inputs = inputs;
        }
        nodes_ = folded(Graph(std::move(nodes_)));
        const std::string text = spell(nodes_.front().inputs[0], std::nullopt, false);
        return gates_ > kMostGates || text.size() > kMaxExpressionLength ? titles_.written(source) : text;
    }

private:
    /// Whatever is written by its title becomes an input.
    int nodeOf(std::string_view source, bool isWhole) {
        if (source.empty()) return Graph::kNone;
        const auto [entry, isNew] = numbers_.try_emplace(source, static_cast<int>(nodes_.size()));
        if (!isNew) return entry->second;
        const Part& part = circuit_.parts.find(sourcePart(source))->second;
        const PartInfo& kind = info(part.kind);
        const bool isLabelled = titles_.wordFor(source) != source;
        const std::optional<int> node = netlist_.find(source);
        const bool isSpelled = (part.kind == PartKind::On && !(isLabelled && isWhole)) ||
                               (kind.role == PartRole::Detector && !isLabelled) ||
                               (kind.role == PartRole::Gate && node && netlist_.nodes[*node].memoryBit == Graph::kNone);
        nodes_.push_back({isSpelled ? part.kind : PartKind::Input, kind.directed ? part.facing : Facing::Front});
        sources_.push_back(source);
        return entry->second;
    }

    /// Only a chain of one operator, leaning left, goes without brackets: nobody should need to know what binds first.
    std::string spell(int number, std::optional<PartKind> within, bool isFirst) {
        if (number == Graph::kNone) return "off";
        const Graph::Node& node = nodes_[number];
        const PartInfo& kind = info(node.kind);
        if (node.kind == PartKind::On) return "on";
        if (kind.role == PartRole::Detector) return detectorName(node.kind, node.facing);
        if (node.kind == PartKind::Input || ++gates_ > kMostGates) return titles_.written(sources_[number]);

        const std::string first = spell(node.inputs[0], node.kind, true);
        if (node.kind == PartKind::Not) return "not " + first;
        const std::string text = fmt::format("{} {} {}", first, kind.word, spell(node.inputs[1], node.kind, false));
        const bool isChain =
            isFirst && within == node.kind && node.kind != PartKind::Nand && node.kind != PartKind::Nor;
        return !within || isChain ? text : fmt::format("({})", text);
    }

    const Circuit& circuit_;
    Netlist netlist_;
    SourceTitles titles_;
    std::vector<Graph::Node> nodes_;
    std::vector<std::string_view> sources_;  ///< of those
    std::map<std::string_view, int> numbers_;
    std::set<std::size_t> hidden_;  ///< the nodes inside wide gates and inverted inputs
    int gates_ = 0;
};

}  // namespace

Expression parseExpression(std::string_view text, const Circuit& circuit) {
    return ExpressionParser(text, circuit).parse();
}

std::string expressionText(const Circuit& circuit, std::string_view source) {
    return ExpressionWriter(circuit).write(source);
}

std::string expressionWord(const Circuit& circuit, std::string_view source) {
    return SourceTitles(circuit).written(source);
}

std::string expressionDetectors(bool directed) {
    std::string list;
    for (const PartInfo& kind : allParts()) {
        if (kind.role != PartRole::Detector || kind.directed != directed) continue;
        list.append(list.empty() ? "" : ", ").append(kind.word);
        if (const std::string shown = captionAsWord(say(kind.title)); shown != kind.word) list += " (" + shown + ')';
    }
    return list;
}

std::vector<std::string> expressionNames(const Circuit& circuit, std::size_t most) {
    const SourceTitles titles(circuit);
    std::vector<std::string> names;
    for (const auto& [source, title] : titles.bySource()) {
        if (names.size() == most) break;
        const Part& part = circuit.parts.find(sourcePart(source))->second;
        const PartRole role = info(part.kind).role;
        if (role == PartRole::Gate && part.label.empty()) continue;
        std::string name = role == PartRole::Detector && part.label.empty() ? detectorName(part.kind, part.facing)
                                                                            : titles.written(source);
        if (std::ranges::find(names, name) == names.end()) names.push_back(std::move(name));
    }
    return names;
}

}  // namespace robugs

#include "web/export/page.h"

#include <fmt/format.h>

#include <map>

#include "core/base/words.h"
#include "core/challenges/grading.h"
#include "core/formats/content.h"
#include "web/engine/markup.h"
#include "web/export/embedded.h"

namespace robugs {
namespace {

/// A browser holds several copies of it, and would end the page without a word.
constexpr std::size_t kMostPageWorldBytes = std::size_t{128} << 20;

std::string base64Of(std::string_view bytes) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const std::string_view group = bytes.substr(i, 3);
        unsigned bits = 0;
        for (std::size_t j = 0; j < 3; ++j)
            bits = bits << 8 | (j < group.size() ? static_cast<unsigned char>(group[j]) : 0U);
        for (std::size_t j = 0; j < 4; ++j) text += j <= group.size() ? kDigits[bits >> (18 - 6 * j) & 63] : '=';
    }
    return text;
}

std::string gradeInWords(const Playfield& playfield, const Progress& progress) {
    if (!playfield.challenge) return {};
    const Challenge& challenge = *playfield.challenge;
    const DesignPtr& design = playfield.designs[findDesign(playfield.designs, challenge.design).value()].design;
    const Grade grade = Grader(playfield).grade(design, [&] { report(progress, 0); });
    if (!grade.refusal.empty()) return fmt::format("Not allowed: {}.", grade.refusal);
    const std::size_t cases = challenge.caseCount();
    std::string words = grade.hasPassed ? "✓ Solved" : "Not solved";
    if (grade.hasPassed && !design->name().empty()) words += " by " + design->name();
    if (cases > 1)
        words += fmt::format("\nIt passes {} of {} cases. This is the first.",
                             std::ranges::count(grade.cases, true, &CaseMark::hasPassed), cases);
    if (challenge.seeds > 1)
        words += fmt::format("\nA case must be passed on each of {} seeds. This is the first.", challenge.seeds);
    for (std::size_t i = 0; grade.hasPassed && i < kScoreWords.size(); ++i) {
        words += fmt::format("\n{}: {}", kScoreWords[i], grade.scores[i]);
        if (challenge.par[i]) words += fmt::format(" (par {})", *challenge.par[i]);
    }
    return words;
}

/// In one pass, so that nothing in a filling is taken for a blank.
std::string filledPage(const std::map<std::string_view, std::string>& fillings) {
    constexpr std::string_view kMark = "%%";
    std::string page;
    std::string_view rest = web::kBlankPage;
    for (std::size_t open = rest.find(kMark); open != std::string_view::npos; open = rest.find(kMark)) {
        const std::size_t name = open + kMark.size();
        const std::size_t close = rest.find(kMark, name);
        (page += rest.substr(0, open)) += fillings.at(rest.substr(name, close - name));
        rest.remove_prefix(close + kMark.size());
    }
    return page += rest;
}

}  // namespace

bool isPageFile(const std::filesystem::path& path) {
    const std::string extension = path.extension().string();
    return isWord(extension, ".html") || isWord(extension, ".htm");
}

bool canWritePages() {
    return !web::kModule.empty();
}

void requirePages() {
    if (!canWritePages())
        throw Error(
            "this Robugs was built without WebAssembly, so it cannot export web pages; scripts/build installs what "
            "that needs");
}

std::string pageText(const Playfield& playfield, const Progress& progress) {
    return pageText(playfield, fileText(playfield, progress), progress);
}

std::string pageText(const Playfield& playfield, std::string_view source, const Progress& progress) {
    requirePages();
    if (source.size() > kMostPageWorldBytes)
        throw Error("the world's file is larger than 128 MiB, the limit for a web page");
    std::map<std::string_view, std::string> fillings;
    fillings["title"] = web::markupText(playfield.name.empty() ? "Untitled" : playfield.name);
    fillings["about"] = web::markupText(
        playfield.challenge && !playfield.challenge->task.empty() ? playfield.challenge->task : playfield.about);
    fillings["grade"] = web::markupText(gradeInWords(playfield, progress));
    fillings["world"] = web::markupText(source);
    fillings["module"] = base64Of(web::kModule);
    return filledPage(fillings);
}

}  // namespace robugs

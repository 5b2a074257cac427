#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/standings_format.h"
#include "core/base/csv.h"
#include "core/challenges/grading.h"
#include "core/files/files.h"
#include "core/host/parallel.h"

namespace robugs::cli {
namespace {

class GradeCommand : public Command {
public:
    std::string name() const override { return "grade"; }
    std::string summary() const override { return "Mark robugs on a challenge"; }

    void declare(Arguments& arguments) override {
        arguments.text("challenge", "CHALLENGE.pf", challenge_, "A playfield with a [challenge]",
                       Arguments::Need::Required);
        arguments.texts("robugs", "FILE.rb", files_, "The robugs to mark", Arguments::Need::Required);
        format_.declare(arguments);
    }

    int run(const Console& console) override {
        format_.check();
        const std::vector<Grade> grades = gradeAll(makeGrader(), console);
        console.out << (format_.isJson() ? asJson(grades) : format_.isCsv() ? asCsv(grades) : asText(grades));
        return 0;
    }

private:
    Grader makeGrader() const {
        const Playfield playfield = loadPlayfield(challenge_);
        try {
            return Grader(playfield);
        } catch (const Error& error) {
            throw FileError(challenge_, 0, error.what());
        }
    }

    std::vector<Grade> gradeAll(const Grader& grader, const Console& console) const {
        ProgressLine line(console, "Grading");
        std::vector<Grade> grades(files_.size());
        std::atomic<std::size_t> done = 0;
        const Progress progress = line.listener();
        const Poll poll =
            sharedPoll(progress, [&] { return static_cast<double>(done) / static_cast<double>(files_.size()); });
        inParallel(files_.size(), 0, [&](std::size_t i) {
            try {
                grades[i] = grader.grade(makeDesign(loadCircuit(files_[i])), poll);
                if (!grades[i].refusal.empty()) throw FileError(files_[i], 0, grades[i].refusal);
            } catch (const Error& error) {
                grades[i] = {.refusal = error.what()};
            }
            ++done;
        });
        return grades;
    }

    static std::ptrdiff_t casesPassed(const Grade& grade) {
        return std::ranges::count_if(grade.cases, &CaseMark::hasPassed);
    }

    std::string asJson(const std::vector<Grade>& grades) const {
        using Json = nlohmann::ordered_json;
        Json results = Json::array();
        for (std::size_t i = 0; const Grade& grade : grades) {
            Json& result = results.emplace_back(Json{{"robug", files_[i++]}, {"passed", grade.hasPassed}});
            if (!grade.refusal.empty()) {
                result["refused"] = grade.refusal;
                continue;
            }
            for (std::size_t score = 0; score < kScoreWords.size(); ++score)
                result[std::string(kScoreWords[score])] = grade.scores[score];
            for (const CaseMark& mark : grade.cases)
                result["cases"].push_back({{"passed", mark.hasPassed}, {"score", mark.score}, {"ticks", mark.ticks}});
        }
        return Json{{"results", results}}.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
    }

    std::string asCsv(const std::vector<Grade>& grades) const {
        std::string out = fmt::format("robug,passed,{},cases_passed,cases,refused\n", fmt::join(kScoreWords, ","));
        for (std::size_t i = 0; const Grade& grade : grades) {
            const std::string marks = grade.refusal.empty() ? fmt::format("{},{},{}", fmt::join(grade.scores, ","),
                                                                          casesPassed(grade), grade.cases.size())
                                                            : ",,,,";
            out += fmt::format("{},{},{},{}\n", csvField(files_[i++]), grade.hasPassed, marks, csvField(grade.refusal));
        }
        return out;
    }

    std::string asText(const std::vector<Grade>& grades) const {
        std::string out;
        for (std::size_t i = 0; const Grade& grade : grades) {
            const std::string& file = files_[i++];
            const auto& [parts, ticks, memory] = grade.scores;
            if (!grade.refusal.empty())
                out += fmt::format("refused  {}\n", grade.refusal);
            else if (grade.hasPassed)
                out += fmt::format("passed   {}: parts {}, ticks {}, memory {}\n", file, parts, ticks, memory);
            else
                out +=
                    fmt::format("failed   {}: passes {} of {} cases\n", file, casesPassed(grade), grade.cases.size());
        }
        return out;
    }

    std::string challenge_;
    std::vector<std::string> files_;
    StandingsFormat format_;
};

}  // namespace

std::unique_ptr<Command> makeGradeCommand() {
    return std::make_unique<GradeCommand>();
}

}  // namespace robugs::cli

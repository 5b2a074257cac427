#include "tests/fuzz/readers.h"

#include <fmt/format.h>

#include <array>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "app/cli/report_json.h"
#include "core/analysis/hints.h"
#include "core/analysis/synthesis.h"
#include "core/base/chance.h"
#include "core/board/board.h"
#include "core/board/layout.h"
#include "core/exchange/blif.h"
#include "core/exchange/moving_ai.h"
#include "core/exchange/robug_pins.h"
#include "core/exchange/verilog.h"
#include "core/files/disk.h"
#include "core/formats/message_text.h"
#include "core/formats/salvage.h"
#include "core/world/world.h"
#include "tests/core/breeding/breeding_worlds.h"
#include "tests/support/difference.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

constexpr std::size_t kHugeParts = 1000;
constexpr std::size_t kHugeCells = 100'000;
constexpr std::size_t kLongestSample = 12'000;

void insist(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

/// Nothing if the reader refuses in the proper way. Any other exception is a fault, and passes.
template <class Refusal = FileError, class Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

Reception checkLoaded(const Playfield& playfield) {
    const std::string text = fileText(playfield);
    const Playfield again = parsePlayfield(text, "saved.pf");
    insist(fileText(again) == text, "the playfield is saved differently the second time");

    World first(playfield);
    World second(again);
    for (int tick = 0; tick < 4; ++tick) {
        first.step();
        second.step();
    }
    const Playfield later = first.snapshot();
    insist(difference(later, second.snapshot()).empty(), "the saved playfield has another future");
    const std::string lost = difference(later, parsePlayfield(fileText(later), "stepped.pf"));
    insist(lost.empty(), "the stepped playfield does not come back: " + lost);

    std::size_t parts = 0;
    for (const KeyedDesign& each : playfield.designs) parts += each.design->netlist().nodes.size();
    const std::size_t cells = static_cast<std::size_t>(playfield.map.width()) * playfield.map.height();
    return cells > kHugeCells || parts > kHugeParts ? Reception::AcceptedButHuge : Reception::Accepted;
}

/// Also does what the robug window does with every circuit that it opens.
Reception checkLoaded(const Circuit& circuit) {
    const std::string text = fileText(circuit);
    insist(fileText(parseCircuit(text, "saved.rb")) == text, "the circuit is saved differently the second time");
    const Board board(circuit);
    parseCircuit(fileText(board.circuit()), "laid-out.rb");
    findHints(circuit);

    Playfield pen = crumbTrail();
    substituteDesign(pen, 0, makeDesign(circuit));
    return checkLoaded(pen);
}

Reception checkRobugFile(const std::string& bytes) {
    const auto circuit = unlessRefused([&] { return parseCircuit(unwrapMessage(bytes), "any.rb"); });
    if (!circuit) return Reception::Refused;
    verilogText(*circuit);
    parseBlif(blifText(*circuit), "exported.blif");
    return checkLoaded(*circuit);
}

Reception checkPlayfieldFile(const std::string& bytes) {
    if (const auto playfield = unlessRefused([&] { return parsePlayfield(bytes, "any.pf"); }))
        return checkLoaded(*playfield);
    const std::optional<Salvage> salvage = salvagePlayfield(bytes);
    if (!salvage) return Reception::Refused;
    insist(!salvage->leftOut.empty(), "a refused playfield was salvaged with nothing left out");
    return checkLoaded(salvage->playfield);
}

Reception checkBlifFile(const std::string& bytes) {
    const auto chip = unlessRefused([&] { return parseBlif(bytes, "any.blif"); });
    if (!chip) return Reception::Refused;
    verilogText(*chip);
    parseBlif(blifText(*chip), "exported.blif");
    const WiredRobug robug = wireRobugPins(*chip);
    return checkLoaded(robug.pinsWired > 0 ? robug.circuit : *chip);
}

Reception checkMapFile(const std::string& bytes) {
    const auto map = unlessRefused([&] { return parseMovingAiMap(bytes, "any.map"); });
    return map ? checkLoaded(Playfield{.map = *map}) : Reception::Refused;
}

Reception checkExpression(const std::string& text) {
    static const Circuit kBlank = [] {
        Circuit circuit = crumbTrail().designs.front().design->circuit();
        tidy(circuit);
        return circuit;
    }();
    const auto expression = unlessRefused<ExpressionError>([&] { return parseExpression(text, kBlank); });
    if (!expression) return Reception::Refused;
    Circuit circuit = kBlank;
    const Pin input{"left", PinSide::Input, 0};
    wireExpression(circuit, input, *expression);
    parseExpression(expressionText(circuit, sourceOf(circuit, input)), circuit);
    return checkLoaded(circuit);
}

Breeder trailBreeder() {
    return Breeder(crumbTrail(), {.design = "ant", .ticks = 10, .evaluations = 1'000'000});
}

/// With the checksum mended, which would otherwise refuse every variation before anything is read.
Reception checkCheckpoint(const std::string& bytes) {
    const std::string content = bytes.substr(0, bytes.rfind("# checksum "));
    Breeder breeder = trailBreeder();
    try {
        breeder.resume(fmt::format("{}# checksum {:016x}\n", content, hashed(content)), "any.checkpoint");
    } catch (const FileError&) {
        return Reception::Refused;
    }
    trailBreeder().resume(breeder.checkpoint(), "saved.checkpoint");
    breeder.step(1);
    trailBreeder().resume(breeder.checkpoint(), "stepped.checkpoint");
    return checkLoaded(finishedChampion(breeder.settings(), breeder.status()));
}

std::string shardText(const TournamentReport& report) {
    std::ostringstream text;
    cli::writeReportJson(text, report);
    return text.str();
}

Reception checkShard(const std::string& bytes) {
    const auto report = unlessRefused([&] { return cli::parseReport(bytes, "any.json"); });
    if (!report) return Reception::Refused;
    const std::string text = shardText(*report);
    insist(shardText(cli::parseReport(text, "saved.json")) == text, "the shard is written differently");
    return report->results.size() > kHugeParts ? Reception::AcceptedButHuge : Reception::Accepted;
}

std::vector<std::string> smallFiles(std::initializer_list<std::string_view> folders, std::string_view ending) {
    std::vector<std::string> found;
    for (const std::string_view folder : folders)
        for (const std::filesystem::path& path : sourceFiles(folder, ending))
            if (file_size(path) <= kLongestSample) found.push_back(readFile(path));
    return found;
}

std::vector<std::string> robugSamples() {
    return smallFiles({"examples/robugs", "examples/chips", "tests/formats/v1"}, ".rb");
}

std::vector<std::string> playfieldSamples() {
    return smallFiles({"tests/fuzz/samples", "tests/formats/v1"}, ".pf");
}

std::vector<std::string> blifSamples() {
    std::vector<std::string> samples = smallFiles({"tests/fuzz/samples"}, ".blif");
    for (const std::string& chip : smallFiles({"examples/chips"}, ".rb"))
        samples.push_back(blifText(parseCircuit(chip, "chip.rb")));
    return samples;
}

std::vector<std::string> mapSamples() {
    return {"type octile\nheight 3\nwidth 4\nmap\n.@T.\nGOSW\n....\n",
            "\xEF\xBB\xBFtype octile\r\nwidth 2\r\nheight 2\r\nmap\r\n..\r\n@@"};
}

std::vector<std::string> expressionSamples() {
    return {"food_radar.left and not bumper.front", "(eye or random) xor not (on and off)",
            "!eye & (enemy_radar.right | friend_radar.back) ^ toggle(delay(hurt)) nand \"eye\""};
}

std::vector<std::string> checkpointSamples() {
    Breeder breeder = trailBreeder();
    std::vector<std::string> samples{breeder.checkpoint()};
    for (int generation = 0; generation < 3; ++generation) {
        breeder.step(1);
        samples.push_back(breeder.checkpoint());
    }
    return samples;
}

std::vector<std::string> shardSamples() {
    const Schedule schedule(3, 1, 7);
    TournamentReport report{1, {"Dumb", "Smart", "Ünal"}, schedule, false, GameResults(schedule.games(), GameResult{})};
    const std::string whole = shardText(report);
    report.results.front().reset();
    report.results.back() = GameResult{.winner = 1, .points = {2, 3}, .hitPoints = {0, 9}, .ticks = 40};
    return {whole, shardText(report)};
}

}  // namespace

std::span<const Reader> readers() {
    static constexpr std::array kAll{
        Reader{"rb", checkRobugFile, robugSamples},
        Reader{"pf", checkPlayfieldFile, playfieldSamples},
        Reader{"blif", checkBlifFile, blifSamples},
        Reader{"map", checkMapFile, mapSamples},
        Reader{"expression", checkExpression, expressionSamples},
        Reader{"checkpoint", checkCheckpoint, checkpointSamples},
        Reader{"shard", checkShard, shardSamples},
    };
    return kAll;
}

}  // namespace robugs::test

#include "app/desktop/challenges/levels.h"

#include <QCoreApplication>
#include <QSettings>

#include "core/base/chance.h"
#include "core/circuit/chips.h"
#include "core/formats/catalogues.h"
#include "ui/examples.h"
#include "ui/text.h"

namespace robugs {
namespace {

// The first levels were lessons, and their progress is under that name.
QString levelSetting(const Level& level, const QString& what) {
    return "lessons/" + level.key + '/' + what;
}

QString bestSetting(const Level& level, std::size_t score, const char* what) {
    return levelSetting(level, "best/" + toQString(kScoreWords[score]) + '/' + what);
}

std::optional<Circuit> circuitInSetting(const QString& key) {
    try {
        return parseCircuit(QSettings().value(key).toString().toStdString(), "challenge");
    } catch (const Error&) {
        return std::nullopt;  // there is none yet, or it is damaged
    }
}

}  // namespace

QString Level::title() const {
    return playfield->name.empty() ? QCoreApplication::translate("Level", "Challenge")
                                   : shown(playfield->name).simplified().left(80);
}

QString Level::shown(const std::string& text) const {
    return chapter.isEmpty() ? toQString(text) : exampleText(toQString(text));
}

const std::vector<Level>& campaign() {
    static const std::vector<Level> kLevels = [] {
        std::vector<Level> levels;
        for (const Chapter& chapter : parseCampaign(exampleBytes("campaign.toml")))
            for (const std::string& stem : chapter.levels)
                levels.push_back(
                    {toQString(stem),
                     std::make_shared<const Playfield>(loadExamplePlayfield("challenges/" + toQString(stem) + ".pf")),
                     toQString(chapter.title)});
        return levels;
    }();
    return kLevels;
}

Level levelOf(std::shared_ptr<const Playfield> playfield) {
    std::uint64_t hash = playfield->challenge->seeds;
    for (std::size_t number = 0; number < playfield->challenge->caseCount(); ++number) {
        const Playfield field = caseOf(*playfield, number);
        const Aim& aim = field.challenge->aim;
        for (const std::uint64_t value : {digest(field), hashed(word(aim.goal)), aim.target, aim.ticks})
            hash = hashed(hash, value);
        for (const std::string& row : field.challenge->table.rows) hash = hashed(hash, hashed(row));
    }
    return {"own-" + QString::number(hashed(hash, hashed(playfield->name)), 16), std::move(playfield)};
}

Circuit startingCircuit(const Level& level) {
    const std::optional<DesignIndex> design = findDesign(level.playfield->designs, level.challenge().design);
    Circuit circuit = design ? level.playfield->designs[*design].design->circuit() : Circuit();
    if (circuit.name.empty()) circuit.name = QCoreApplication::translate("Level", "Pupil").toStdString();
    return circuit;
}

Circuit circuitAsLeft(const Level& level) {
    return circuitInSetting(levelSetting(level, "circuit")).value_or(startingCircuit(level));
}

void rememberCircuit(const Level& level, const Circuit& circuit) {
    QSettings().setValue(levelSetting(level, "circuit"), toQString(fileText(circuit)));
}

bool hasPassed(const Level& level) {
    return QSettings().value(levelSetting(level, "passed")).toBool();
}

Par bestScores(const Level& level) {
    Par best;
    for (std::size_t score = 0; score < best.size(); ++score)
        if (const QVariant value = QSettings().value(bestSetting(level, score, "score")); value.isValid())
            best[score] = value.toULongLong();
    return best;
}

bool isAtPar(const Level& level) {
    return std::ranges::equal(bestScores(level), level.challenge().par,
                              [](const auto& best, const auto& par) { return best && (!par || *best <= *par); });
}

std::optional<Circuit> bestCircuit(const Level& level, std::size_t score) {
    return circuitInSetting(bestSetting(level, score, "circuit"));
}

void rememberPass(const Level& level, const Circuit& circuit, const Scores& scores) {
    const Par best = bestScores(level);
    QSettings settings;
    settings.setValue(levelSetting(level, "passed"), true);
    for (std::size_t score = 0; score < best.size(); ++score) {
        if (best[score] && *best[score] <= scores[score]) continue;
        settings.setValue(bestSetting(level, score, "score"), QString::number(scores[score]));
        settings.setValue(bestSetting(level, score, "circuit"), toQString(fileText(circuit)));
    }
}

std::vector<Circuit> chipsEarnedBefore(const Level& level) {
    std::vector<Circuit> chips;
    const auto earn = [&](Circuit chip) {
        if (std::ranges::count(chips, chip) == 0) chips.push_back(std::move(chip));
    };
    for (const Level& earlier : campaign()) {
        if (earlier.key == level.key) break;
        if (std::optional<Circuit> solution = bestCircuit(earlier, 0);
            solution && earlier.challenge().aim.goal == Goal::Table) {
            solution->name = earlier.playfield->name;
            earn(std::move(*solution));
        }
        if (const std::optional<Circuit> left = circuitInSetting(levelSetting(earlier, "circuit")))
            for (const auto& [key, chip] : left->chips) earn(chipAsCircuit(*left, key));
    }
    return chips;
}

}  // namespace robugs

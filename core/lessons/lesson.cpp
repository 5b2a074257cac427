#include "core/lessons/lesson.h"

#include <fmt/format.h>

#include <array>

#include "core/base/phrases.h"
#include "core/formats/content.h"
#include "core/trials/trial.h"

namespace robugs {

Circuit startingCircuit(const Lesson& lesson) {
    Circuit circuit = parseCircuit(fmt::format("robug = 1\n[parts]\n{}", lesson.parts), std::string(lesson.key));
    circuit.name = say("Pupil");
    return circuit;
}

Playfield lessonPlayfield(const Lesson& lesson, const Circuit& circuit) {
    Playfield playfield = parsePlayfield(fmt::format("playfield = 1\n{}\n[designs.pupil.parts]\n", lesson.world),
                                         std::string(lesson.key));
    playfield.name = say(lesson.title);
    substituteDesign(playfield, playfield.findRobug(kPupil)->design, makeDesign(circuit));
    return playfield;
}

Attempt attemptLesson(const Lesson& lesson, const Circuit& circuit, const Progress& progress) {
    Playfield start = lessonPlayfield(lesson, circuit);
    const DesignIndex pupil = start.findRobug(kPupil)->design;
    TrialRun run({.playfield = std::move(start), .design = pupil, .aim = lesson.aim});
    run.finish([&] { report(progress, static_cast<double>(run.ticks()) / static_cast<double>(lesson.aim.ticks)); });
    return {.hasPassed = run.hasPassed(),
            .hasLostRobug = run.hasLostRobug(),
            .hasLostPupil = run.hasLostRobug() && run.world().locate(std::array{kPupil}).empty(),
            .reached = run.count(),
            .ticks = run.ticks()};
}

}  // namespace robugs

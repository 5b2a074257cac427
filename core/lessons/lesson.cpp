#include "core/lessons/lesson.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/phrases.h"
#include "core/formats/content.h"
#include "core/world/world.h"

namespace robugs {
namespace {

std::uint64_t countRedRobugs(const Playfield& playfield) {
    return std::ranges::count(playfield.robugs, RobugType::Red, &Robug::type);
}

Attempt attemptSoFar(const LessonGoal& goal, const Playfield& start, const World& world) {
    Attempt attempt{.ticks = world.tick()};
    switch (goal.kind) {
    case LessonGoal::Kind::Eat: attempt.reached = world.totals().eaten; break;
    case LessonGoal::Kind::Defeat:
        attempt.reached = countRedRobugs(start) - countRedRobugs(world.snapshot());
        attempt.hasLostRobug = world.totals().deaths > attempt.reached;
        attempt.hasLostPupil = world.locate(std::array{kPupil}).empty();
        break;
    case LessonGoal::Kind::Evolve:
        if (world.tick() == goal.ticks)
            attempt.reached = world.locateDesigns([&](DesignIndex i) { return world.designs()[i].isMutant; }).size();
        break;
    }
    attempt.hasPassed = attempt.reached >= goal.amount && !attempt.hasLostRobug;
    return attempt;
}

}  // namespace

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
    const Playfield start = lessonPlayfield(lesson, circuit);
    World world(start);
    Attempt attempt;
    while (!attempt.hasPassed && !attempt.hasLostRobug && world.population() > 0 && world.tick() < lesson.goal.ticks) {
        report(progress, static_cast<double>(world.tick()) / static_cast<double>(lesson.goal.ticks));
        world.step();
        attempt = attemptSoFar(lesson.goal, start, world);
    }
    return attempt;
}

}  // namespace robugs

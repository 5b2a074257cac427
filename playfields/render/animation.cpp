#include "playfields/render/animation.h"

#include <QPainter>
#include <cmath>
#include <numbers>

#include "core/arena/formulas.h"
#include "playfields/render/colours.h"
#include "playfields/render/viewport.h"
#include "ui/painting.h"

namespace robugs {
namespace {

constexpr std::size_t kMostGliders = 20'000;
constexpr std::size_t kMostEffects = 400;
constexpr double kShortestGlide = 0.04;
constexpr double kLongestGlide = 0.5;
constexpr double kEffectSeconds = 0.35;
constexpr QRgb kBlastColour = 0xFFFF9D2E;

/// A step of one cell looks like a leap back when it crosses a wrapping edge.
int unwrappedStep(int step, int side) {
    return std::abs(step) == side - 1 && side > 2 ? -step / (side - 1) : step;
}

bool isShot(EventKind kind) {
    return kind == EventKind::Hit || kind == EventKind::Killed || kind == EventKind::Shielded ||
           kind == EventKind::Wounded;
}

QColor fadedColour(QRgb colour, double opacity) {
    return faded(colour, static_cast<int>(255 * opacity));
}

/// One effect in a cell's worth of pixels, `age` of the way through its life.
struct EffectBrush {
    QPainter& painter;
    QPointF middle;
    double cell;
    double age;

    double spread(double from, double to) const { return cell * (from + (to - from) * std::sqrt(age)); }

    void ring(QRgb colour, double from, double to) const {
        painter.setPen(QPen(fadedColour(colour, 0.6 * (1 - age)), cell * 0.05));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(middle, spread(from, to), spread(from, to));
    }

    void disc(QRgb colour, QPointF at, double radius) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(fadedColour(colour, 0.75 * (1 - age)));
        painter.drawEllipse(at, cell * radius * (1 - age), cell * radius * (1 - age));
    }

    void specks(QRgb colour, int count, double reach, double radius) const {
        for (int i = 0; i < count; ++i) {
            const double angle = 0.4 + 2 * std::numbers::pi * i / count;
            disc(colour, middle + QPointF(std::cos(angle), std::sin(angle)) * spread(0.2, reach), radius);
        }
    }
};

}  // namespace

void Animation::play(const Playfield& before, const Playfield& after, std::span<const Event> events, double seconds) {
    glides_.clear();
    glideLeft_ = 0;
    addEffects(before, events);
    if (after.tick != before.tick + 1 || seconds < kShortestGlide || after.robugs.size() > kMostGliders ||
        before.robugs.size() > kMostGliders) {
        return;
    }
    glideSeconds_ = glideLeft_ = std::min(seconds, kLongestGlide);
    std::unordered_map<RobugId, const Robug*> earlier(before.robugs.size());
    for (const Robug& robug : before.robugs) earlier.emplace(robug.id, &robug);
    for (const Robug& robug : after.robugs) {
        const auto found = earlier.find(robug.id);
        if (found == earlier.end()) continue;
        const Robug& was = *found->second;
        const Point step{unwrappedStep(robug.at.x - was.at.x, after.map.width()),
                         unwrappedStep(robug.at.y - was.at.y, after.map.height())};
        const int quarters = (static_cast<int>(robug.heading) - static_cast<int>(was.heading) + 5) % 4 - 1;
        if (std::abs(step.x) > 1 || std::abs(step.y) > 1 || (step == Point{} && quarters == 0)) continue;
        glides_.emplace(robug.id, Glide{robug.at, step, quarters});
    }
}

void Animation::addEffects(const Playfield& before, std::span<const Event> events) {
    const bool canSearch = before.robugs.size() + before.missiles.size() <= kMostGliders;
    const RobugColouring colouring(before);
    for (const Event& event : events.first(std::min(events.size(), kMostEffects - effects_.size()))) {
        Effect effect{event.kind, event.at, event.at, kBlastColour, 0};
        if (canSearch && isShot(event.kind)) {
            if (const Robug* victim = before.findRobug(event.robug)) effect.colour = colouring.body(*victim);
            // A shot from close by is never seen in flight, so a streak shows where it came from.
            const auto consider = [&](Point from) {
                const Point way = event.at - from;
                if ((way.x == 0 || way.y == 0) && std::abs(way.x + way.y) <= before.rules.missileSpeed)
                    effect.shotFrom = from;
            };
            if (const Robug* shooter = before.findRobug(event.other)) consider(shooter->at);
            for (const Missile& missile : before.missiles) {
                if (missile.shooter == event.other) consider(missile.at);
            }
        }
        effects_.push_back(effect);
    }
}

void Animation::advance(double seconds) {
    glideLeft_ = std::max(0.0, glideLeft_ - seconds);
    for (Effect& effect : effects_) effect.age += seconds / kEffectSeconds;
    std::erase_if(effects_, [](const Effect& effect) { return effect.age >= 1; });
}

bool Animation::isActive() const {
    return glideLeft_ > 0 || !effects_.empty();
}

void Animation::clear() {
    *this = {};
}

QPointF Animation::placeOf(const Robug& robug) const {
    const std::optional<Pose> pose = poseOf(robug);
    return pose ? pose->place : QPointF(robug.at.x + 0.5, robug.at.y + 0.5);
}

std::optional<Pose> Animation::poseOf(const Robug& robug) const {
    const double left = remaining();
    const auto found = left > 0 ? glides_.find(robug.id) : glides_.end();
    if (found == glides_.end() || found->second.to != robug.at) return std::nullopt;
    const Glide& glide = found->second;
    // A robug turns before it moves, so the turn is over early.
    const double turnLeft = std::max(0.0, 2 * left - 1);
    return Pose{QPointF(robug.at.x + 0.5 - glide.step.x * left, robug.at.y + 0.5 - glide.step.y * left),
                90 * (static_cast<int>(robug.heading) - glide.quarters * turnLeft), left > 0.25 && left < 0.75};
}

double Animation::lagOf(const Missile& missile, const Playfield& playfield) const {
    const int range = weaponRange(playfield.chassisOf(missile.design), playfield.rules);
    return remaining() * std::clamp(range - missile.cellsLeft, 0, playfield.rules.missileSpeed);
}

void Animation::paintEffects(QPainter& painter, const Viewport& viewport, const Scenery& scenery) const {
    const Rect visible = viewport.visibleCells();
    for (const Effect& effect : effects_) {
        if (!visible.contains(effect.at)) continue;
        const EffectBrush brush{painter, viewport.pixelsOf(effect.at).center(), viewport.zoom(), effect.age};
        if (effect.shotFrom != effect.at && effect.age < 0.5) {
            painter.setPen(QPen(fadedColour(kBlastColour, 0.7 - 1.4 * effect.age), brush.cell * 0.06, Qt::SolidLine,
                                Qt::RoundCap));
            painter.drawLine(viewport.pixelsOf(effect.shotFrom).center(), brush.middle);
        }
        switch (effect.kind) {
        case EventKind::Ate: brush.specks(scenery.food, 3, 0.5, 0.07); break;
        case EventKind::Born: brush.ring(scenery.isDark ? 0xFF8CF5B0 : 0xFF22A862, 0.4, 0.58); break;
        case EventKind::Shielded: brush.ring(scenery.selection, 0.48, 0.62); break;
        case EventKind::Hit: brush.ring(kBlastColour, 0.62, 0.45); break;
        case EventKind::Wounded:
            brush.disc(0xFFFFFFFF, brush.middle, 0.5);
            brush.specks(0xFFFF4A3D, 4, 0.6, 0.09);
            break;
        case EventKind::Killed:
            brush.disc(kBlastColour, brush.middle, 0.36);
            brush.specks(effect.colour, 6, 0.65, 0.1);
            break;
        case EventKind::Starved: brush.disc(scenery.wallLight, brush.middle, 0.28); break;
        }
    }
}

}  // namespace robugs

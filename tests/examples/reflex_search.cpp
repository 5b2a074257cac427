#include "tests/examples/reflex_search.h"

#include <map>

namespace robugs::test {
namespace {

constexpr std::array<Point, 4> kReflexSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr int kReflexDeeds = 4 * 3 * 3;  // turns, steps forward or back, and steps sideways
constexpr long kMostReflexTicks = 20'000'000;

bool isTableAReflex(const std::vector<Trial>& trials) {
    std::map<std::string, std::string> outputs;
    for (const Trial& trial : trials) {
        const BenchTable& table = trial.playfield.challenge->table;
        for (const std::string& row : table.rows)
            if (outputs.try_emplace(row.substr(0, table.inputs.size()), row).first->second != row) return false;
    }
    return true;
}

/// Fills in the table only as a walk comes to need it.
class ReflexSearch {
public:
    explicit ReflexSearch(const std::vector<Trial>& trials) : trials_(trials) { deeds_.fill(-1); }

    std::optional<bool> run() {
        const bool passes = walk(0, startOf(0));
        return passes || ticks_ < kMostReflexTicks ? std::optional(passes) : std::nullopt;
    }

private:
    struct Walker {
        Point at;
        int heading = 0;
        std::uint64_t tick = 0;
        std::vector<Point> trodden;
    };

    Walker startOf(std::size_t number) const {
        const Robug& robug = trials_[number].playfield.robugs.front();
        return {robug.at, static_cast<int>(robug.heading), 0, {robug.at}};
    }

    static int sensesOf(const Trial& trial, const Walker& walker) {
        const Playfield& field = trial.playfield;
        int senses = 0;
        for (int side = 0; side < 4; ++side) {
            const Point step = kReflexSteps[(walker.heading + side) % 4];
            Point cell = walker.at + step;
            senses |= (field.map.at(cell) == Cell::Wall ? 1 : 0) << side;
            for (int far = 0; far < field.rules.radarRange && field.map.at(cell) != Cell::Wall;
                 ++far, cell = cell + step)
                if (field.map.at(cell) == Cell::Food && std::ranges::count(walker.trodden, cell) == 0)
                    senses |= 16 << side;
        }
        return senses & ((field.challenge->allows(PartKind::Bumper) ? 0x0F : 0) |
                         (field.challenge->allows(PartKind::FoodRadar) ? 0xF0 : 0));
    }

    static std::uint64_t scoreOf(const Trial& trial, const Walker& walker) {
        const Goal goal = trial.aim.goal;
        if (goal == Goal::Visited) return walker.trodden.size();
        if (goal == Goal::Eaten)
            return std::ranges::count_if(walker.trodden,
                                         [&](Point cell) { return trial.playfield.map.at(cell) == Cell::Food; });
        return std::ranges::count_if(trial.playfield.arena.locations, [&](const VictoryLocation& flag) {
            return goal == Goal::Reach ? std::ranges::count(walker.trodden, flag.at) > 0
                                       : flag.at == walker.at && walker.tick == trial.aim.ticks;
        });
    }

    static void act(const Trial& trial, Walker& walker, int deed) {
        const auto tread = [&] {
            if (std::ranges::count(walker.trodden, walker.at) == 0) walker.trodden.push_back(walker.at);
        };
        walker.heading = (walker.heading + deed) % 4;
        for (const auto& [push, side] : {std::pair(deed / 4 % 3, 0), std::pair(deed / 12, 1)}) {
            const Point next = walker.at + kReflexSteps[(walker.heading + side + 2 * push) % 4];
            if (push < 2 && trial.playfield.map.at(next) != Cell::Wall) walker.at = next;
            if (trial.playfield.map.at(walker.at) == Cell::Food) tread();
        }
        tread();
        ++walker.tick;
    }

    bool walk(std::size_t number, Walker walker) {
        const Trial& trial = trials_[number];
        while (scoreOf(trial, walker) < trial.aim.target) {
            if (walker.tick == trial.aim.ticks || ++ticks_ >= kMostReflexTicks) return false;
            int& deed = deeds_[sensesOf(trial, walker)];
            if (deed < 0) {
                for (deed = 0; deed < kReflexDeeds; ++deed)
                    if (walk(number, walker)) return true;
                deed = -1;
                return false;
            }
            act(trial, walker, deed);
        }
        return number + 1 == trials_.size() || walk(number + 1, startOf(number + 1));
    }

    const std::vector<Trial>& trials_;
    std::array<int, 256> deeds_{};
    long ticks_ = 0;
};

}  // namespace

std::optional<bool> doesAnyReflexPass(const Grader& grader) {
    const Challenge& challenge = grader.challenge();
    std::vector<Trial> trials;
    trials.reserve(challenge.caseCount());
    for (std::size_t number = 0; number < challenge.caseCount(); ++number)
        trials.push_back(grader.trialOf(number, 0, nullptr));
    const Goal goal = challenge.aim.goal;
    if (goal == Goal::Table) return isTableAReflex(trials);
    const auto isUnknown = [&](const PartInfo& part) {
        const bool isBody =
            part.role == PartRole::Detector || part.role == PartRole::Effector || part.kind == PartKind::Random;
        const std::array known{PartKind::Bumper, PartKind::FoodRadar, PartKind::Thruster, PartKind::RotateLeft,
                               PartKind::RotateRight};
        return isBody && challenge.allows(part.kind) && std::ranges::count(known, part.kind) == 0;
    };
    const bool isAWalk = goal == Goal::Eaten || (goal >= Goal::Reach && goal <= Goal::Visited);
    if (!isAWalk || std::ranges::any_of(allParts(), isUnknown)) return std::nullopt;
    return ReflexSearch(trials).run();
}

}  // namespace robugs::test

#pragma once

#include <cstdint>

namespace robugs {

inline constexpr int kMaxRobugs = 4'194'304;
inline constexpr int kMaxRange = 8192;
inline constexpr int kMaxHunger = 1'000'000;
inline constexpr int kMaxKillsPerChild = 255;
inline constexpr int kMaxEnergy = 1'000'000'000;
inline constexpr int kMaxMarkLife = 1'000'000;

enum class Edges : std::uint8_t { Wall, Wrap };
enum class Death : std::uint8_t { None, Dies, Food, Captured, Converted };

/// A playfield's options, with their defaults. options.h has their names, ranges and help.
struct Rules {
    Edges edges = Edges::Wall;
    Death death = Death::Dies;
    bool randomBirthHeading = true;
    int missileSpeed = 2;
    int missileRange = 16;
    int radarRange = 16;
    bool radarThroughWalls = false;
    int maxRobugs = 1024;
    bool births = true;
    bool slowTurns = false;
    int starveAfter = 0;
    int foodGrowthThousandths = 0;

    int mutationThousandths = 0;
    int mutantMaxParts = 40;
    int upkeepThousandths = 0;
    bool killsFeed = false;
    int killsPerChild = 0;
    bool armedGraze = true;

    bool oneStep = false;
    int reloadTime = 0;
    int accuracyFalloffThousandths = 800;
    int exposure = 4;
    int healEvery = 0;
    int supplyLimit = 0;
    int hillInterval = 0;
    int fameToWinThousandths = 0;
    bool lastTeamWins = false;
    int timeLimit = 0;
    bool twoRounds = false;

    int foodEnergy = 0;
    int childEnergy = 1200;
    int livingCost = 0;
    int partCostThousandths = 0;
    int moveCost = 0;
    int shotCost = 0;
    int killShareThousandths = 0;
    int armedShareThousandths = 1000;
    int markLife = 0;
    int seasonPeriod = 0;
    int seasonDepthThousandths = 800;
    int mutantParts = 1;  ///< a bit for each word that the option takes; the first is guns

    int gunWeight = 0;

    friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace robugs

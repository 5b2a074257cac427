// Clocks the model that Verilator makes of brain's circuit, with new senses in each tick. scripts/bench builds it.

#include <chrono>
#include <cstdio>
#include <random>

#include "Vrobug.h"

int main() {
    constexpr int kTicks = 1'000'000;
    Vrobug robug;
    std::minstd_rand senses(1);
    long shots = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < kTicks; ++tick) {
        const auto bits = senses();
        robug.bumper_front = bits & 1;
        robug.food_radar_front = bits >> 1 & 1;
        robug.food_radar_left = bits >> 2 & 1;
        robug.enemy_radar_front = bits >> 3 & 1;
        robug.enemy_radar_right = bits >> 4 & 1;
        robug.random = bits >> 5 & 1;
        robug.clk = 0;
        robug.eval();
        shots += robug.gun_front;
        robug.clk = 1;
        robug.eval();
    }
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    std::printf("verilator/brain  robug_ticks=%.3fM/s  shots=%ld\n", kTicks / spent.count() / 1e6, shots);
}

#include "core/engine/near_senses.h"
#include "core/engine/phases.h"
#include "core/engine/sensing.h"

namespace robugs::engine {
namespace {

// So few robugs are quicker served one by one.
constexpr std::size_t kTooFewToGlance = 2;

/// Turns what robugs sense into actions and memory. A small design decides by one lookup; a second pass serves only
/// those that have far senses or a large design.
template <class Path>
class Decider {
public:
    Decider(State& state, Workspace& work)
        : state_(state), work_(work), view_(state), draw_(state.draw(Purpose::RandomPart)) {
        work.deeds.clear();
    }

    void decide(std::size_t first, std::size_t count, BlockOfWords& quick, std::uint64_t askingForMore) {
        Population& robugs = state_.robugs;
        if (state_.has(need::kCoins)) {
            const RobugId* id = &robugs.id[first];
            for (std::size_t i = 0; i < count; ++i)
                quick[i] |= static_cast<std::uint32_t>(draw_(id[i])) << logic::kGlanceBits;
        }
        const Mind* minds = state_.roster.minds();
        const DesignIndex* design = &robugs.design[first];
        std::uint32_t* memory = &robugs.memory[first];
        BlockOfWords decided;
        BlockOfWords near;
        if (state_.has(need::kAppetite | need::kScent | need::kMarking | need::kRadio)) {
            near.fill(0);
            if (state_.has(need::kAppetite)) feelHunger(state_, first, count, near);
            if (state_.has(need::kScent)) sniffMarks(state_, first, count, near);
            lookUpWithDeeds(first, count, quick, near, askingForMore, decided);
        } else if (askingForMore != firstOfBlock(count)) {
            for (std::size_t i = 0; i < count; ++i)
                decided[i] = minds[design[i]].table[rowOf(minds[design[i]], quick[i], memory[i])];
        }
        processor::forEachBit(askingForMore, [&](std::size_t i) {
            decided[i] = decideFurther(static_cast<std::uint32_t>(first + i), design[i], quick[i], memory[i],
                                       state_.has(need::kAppetite | need::kScent) ? near[i] : 0);
        });

        std::uint8_t* motion = &robugs.motion[first];
        std::uint8_t* guns = &robugs.guns[first];
        for (std::size_t i = 0; i < count; ++i) memory[i] = decided[i] >> logic::kActionBits;
        for (std::size_t i = 0; i < count; ++i) motion[i] = static_cast<std::uint8_t>(decided[i]);
        for (std::size_t i = 0; i < count; ++i) guns[i] = decided[i] >> logic::kGunBits & 0xF;
    }

private:
    static std::uint64_t rowOf(const Mind& mind, logic::QuickInputs quick, std::uint32_t memory,
                               std::uint32_t near = 0) {
        return Path::extractBits(logic::Brain::inputs(quick, memory, near), mind.inputMask);
    }

    // The deeds of those that ask for more are left for decideFurther.
    void lookUpWithDeeds(std::size_t first, std::size_t count, const BlockOfWords& quick, const BlockOfWords& near,
                         std::uint64_t askingForMore, BlockOfWords& decided) {
        const Mind* minds = state_.roster.minds();
        const DesignIndex* design = &state_.robugs.design[first];
        const std::uint32_t* memory = &state_.robugs.memory[first];
        std::array<logic::Deeds, kBlock> deeds;
        std::size_t doers = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Mind& mind = minds[design[i]];
            const std::uint64_t row = rowOf(mind, quick[i], memory[i], near[i]);
            decided[i] = mind.table[row];
            if (!mind.hasDeedTable || (askingForMore >> i & 1) != 0) continue;
            deeds[doers] = {static_cast<std::uint32_t>(first + i), mind.brain->deedTable[row]};
            doers += deeds[doers].bits != 0 ? 1 : 0;
        }
        work_.deeds.insert(work_.deeds.end(), deeds.begin(), deeds.begin() + static_cast<std::ptrdiff_t>(doers));
    }

    template <class Use>
    void readFar(std::uint32_t robug, const logic::Brain& brain, const Use& use) {
        view_.turnTo(robug);
        const auto heading = static_cast<Heading>(state_.robugs.heading[robug]);
        std::size_t number = 0;
        for (const auto [kind, facing] : brain.farSenses())
            use(number++, readDetector(kind, view_, pointing(heading, facing)).value);
    }

    std::uint32_t decideFurther(std::uint32_t robug, DesignIndex design, logic::QuickInputs quick, std::uint32_t memory,
                                std::uint32_t near) {
        const Mind& mind = state_.roster.minds()[design];
        const logic::Brain& brain = *mind.brain;
        if (const std::int32_t place = state_.roster.traits(design).lanes; place != Traits::kNone) {
            static_assert(kMaxRobugs <= 1LL << (32 - logic::kActionBits), "a lane must fit where memory does");
            logic::Lanes& lanes = state_.roster.lanes()[place];
            lanes.present(memory, robug, quick);
            if (!brain.program.furtherSenses.empty())
                readFar(robug, brain,
                        [&](std::size_t sense, bool value) { lanes.presentFurther(memory, sense, value); });
            return memory << logic::kActionBits;
        }
        std::uint64_t further = 0;
        readFar(robug, brain, [&](std::size_t sense, bool value) { further |= std::uint64_t{value} << sense; });
        const std::uint64_t row = rowOf(mind, quick, memory, near) | further << std::popcount(mind.inputMask);
        if (mind.hasDeedTable && brain.deedTable[row] != 0) work_.deeds.push_back({robug, brain.deedTable[row]});
        return mind.table[row];
    }

    State& state_;
    Workspace& work_;
    RobugView view_;
    Draw draw_;
};

template <PartKind Kind>
logic::QuickInputs readIfGlance(const RobugView& view, Heading heading, unsigned asked) {
    logic::QuickInputs found = 0;
    if constexpr (info(Kind).port.way == Port::Way::Glance) {
        processor::forEachBit(asked & 0x1111U << logic::glanceBit(Kind, 0), [&](std::size_t bit) {
            const Heading side = turned(heading, static_cast<int>(bit / Port::kGlanceBits));
            found |= unsigned{read(Detector<Kind>(), view, side).value} << bit;
        });
    }
    return found;
}

logic::QuickInputs readOneByOne(const RobugView& view, Heading heading, unsigned asked) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
        return (readIfGlance<static_cast<PartKind>(I)>(view, heading, asked) | ...);
    }(std::make_index_sequence<kPartTable.size()>());
}

void thinkOneByOne(State& state) {
    processor::onBestPath([&]<class Path>(Path /*path*/) {
        Decider<Path> decider(state, state.scratch.workspaces[0]);
        RobugView view(state);
        for (std::size_t i = 0; i < state.robugs.count; ++i) {
            const Mind& mind = state.mindOf(i);
            view.turnTo(i);
            BlockOfWords senses;
            senses[0] = readOneByOne(view, static_cast<Heading>(state.robugs.heading[i]), mind.glances);
            decider.decide(i, 1, senses, mind.view / Mind::kAsksForMore);
        }
    });
}

void fillMargins(State& state) {
    const Population& robugs = state.robugs;
    Grid& grid = state.grid;
    if (!state.wraps() || 2 * robugs.count > static_cast<std::size_t>(grid.width()) + grid.height()) {
        grid.fillMargins(state.wraps());
    } else {
        for (std::size_t i = 0; i < robugs.count; ++i)
            if (grid.isNearEdge(robugs.place[i])) grid.wrapMarginsThrough(robugs.place[i]);
    }
}

void thinkInBlocks(State& state) {
    fillMargins(state);
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        Sensing<Path> sensing(state);
        Decider<Path> decider(state, state.scratch.workspaces[slice]);
        state.share(slice, state.robugs.count).forEachBlock([&](std::size_t first, std::size_t count) {
            BlockOfWords senses;
            const std::uint64_t askingForMore = sensing.sense(first, count, senses);
            decider.decide(first, count, senses, askingForMore);
        });
    });
}

}  // namespace

void senseAndThink(State& state) {
    state.robugs.count <= kTooFewToGlance ? thinkOneByOne(state) : thinkInBlocks(state);
}

void runLargeDesigns(State& state) {
    Population& robugs = state.robugs;
    state.forEachSlice([&](std::size_t slice, auto /*path*/) {
        Workspace& work = state.scratch.workspaces[slice];
        const logic::Lanes::Tick tick{state.seed,         state.tick, robugs.id.data(), robugs.motion.data(),
                                      robugs.guns.data(), work.deeds, work.registers};
        std::size_t turn = 0;
        for (logic::Lanes& lanes : state.roster.lanes())
            for (std::size_t batch = 0; batch < lanes.batchCount(); ++batch)
                if (turn++ % state.slices == slice) lanes.evaluate(batch, tick);
    });
}

void broadcast(State& state) {
    for (TeamState& team : state.arena.teams) team.radio = 0;
    for (std::size_t slice = 0; slice < state.slices; ++slice)
        for (const auto [robug, bits] : state.scratch.workspaces[slice].deeds)
            if (const RobugType type = state.robugs.badge[robug].type(); isTeam(type))
                state.arena.teams[teamNumber(type)].radio |= static_cast<std::uint8_t>(bits % (1 << kRadioChannels));
}

}  // namespace robugs::engine

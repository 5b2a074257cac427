// What every row of the part table must satisfy.

#include "core/circuit/parts.h"

namespace robugs {
namespace {

using Way = Port::Way;

constexpr bool everyPart(const auto& holds) {
    return std::ranges::all_of(kPartTable, holds);
}

constexpr bool noTwoParts(const auto& clash) {
    return everyPart([&](const PartInfo& a) {
        return everyPart([&](const PartInfo& b) { return a.kind == b.kind || !clash(a, b); });
    });
}

static_assert(kPartTable.back().kind == PartKind::Chip &&
                  everyPart([](const PartInfo& part) { return &part == &info(part.kind); }),
              "every kind needs a row, in the order of PartKind");

static_assert(noTwoParts([](const PartInfo& a, const PartInfo& b) { return a.word == b.word; }),
              "two parts have one word");

static_assert(everyPart([](const PartInfo& part) {
                  const auto [way, number] = part.port;
                  if (part.role == PartRole::Detector)
                      return way == Way::Further || (way == Way::Near && number < Port::kNearBits) ||
                             (way == Way::Glance && number < Port::kGlanceBits);
                  if (part.role == PartRole::Effector)
                      return way == Way::Body || (way == Way::Deed && number < Port::kDeedBits && !part.directed);
                  return way == Way::None;
              }),
              "a part's port does not suit it");

static_assert(noTwoParts([](const PartInfo& a, const PartInfo& b) {
                  const bool isNumbered =
                      a.port.way == Way::Glance || a.port.way == Way::Near || a.port.way == Way::Deed;
                  return isNumbered && a.port.way == b.port.way && a.port.number == b.port.number;
              }),
              "two parts have one port");

static_assert(everyPart([](const PartInfo& part) {
                  const auto [name, whenTrue, whenFalse] = part.phrases;
                  if (part.role != PartRole::Detector) return part.role != PartRole::Effector || !name.empty();
                  return name.empty() != part.directed && !whenTrue.empty() && !whenFalse.empty();
              }),
              "a part lacks its words for Why");

static_assert(noTwoParts([](const PartInfo& a, const PartInfo& b) {
                  return a.gene.pool != GenePool::None && a.gene.pool == b.gene.pool && a.gene.place == b.gene.place;
              }),
              "two parts have one place in a pool");

static_assert(kGenesOf<GenePool::Gates>.size() == 9 && kGenesOf<GenePool::Sensors>.size() == 5 &&
                  kGenesOf<GenePool::Effectors>.size() == 4 && kGenesOf<GenePool::ArenaSensors>.size() == 7 &&
                  kGenesOf<GenePool::Radio>.size() == 6 && kGenesOf<GenePool::Hunger>.size() == 1 &&
                  kGenesOf<GenePool::MarkA>.size() == 4 && kGenesOf<GenePool::MarkB>.size() == 4,
              "these pools are part of the rules: with a new member, old worlds and searches would evolve otherwise");

}  // namespace
}  // namespace robugs

#include "core/rules/heredity.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/circuit/mutation.h"

namespace robugs {
namespace {

constexpr std::array<std::string_view, 32> kGenusStems{"Ald", "Bel",  "Bram", "Cal", "Cor",  "Dor",  "Eld", "Fen",
                                                       "Gal", "Glim", "Hal",  "Ish", "Jor",  "Kel",  "Lum", "Mar",
                                                       "Mor", "Nim",  "Nor",  "Orl", "Pell", "Quil", "Ros", "Sol",
                                                       "Syl", "Tam",  "Tor",  "Ul",  "Vel",  "Wim",  "Yar", "Zeph"};
constexpr std::array<std::string_view, 8> kGenusEndings{"ora", "ina", "ella", "odon", "ix", "opus", "aria", "ium"};
constexpr std::array<std::string_view, 32> kEpithetStems{
    "alb",  "aur",  "brev", "cael", "cand", "celer", "clar", "curv", "dulc", "ferr", "flav",
    "fort", "glob", "grac", "lent", "long", "luc",   "magn", "min",  "mir",  "nov",  "pall",
    "parv", "plac", "rot",  "rub",  "sag",  "ten",   "vag",  "var",  "vir",  "viv"};
constexpr std::array<std::string_view, 24> kEpithetEndings{
    "a",      "ax",    "ens",   "ata",    "osa",     "ilis",    "ula",    "ifer",  "iceps", "ipes", "oides", "ensis",
    "ifrons", "ipila", "iella", "issima", "icornis", "iformis", "escens", "ivaga", "ivora", "etta", "ior",   "imana"};
constexpr int kBirthsToAGenus = 6;

template <std::size_t Count>
std::string_view anyWord(Dice& dice, const std::array<std::string_view, Count>& words) {
    return words[dice.below(Count)];
}

// Two words in the manner of Linnaeus. The first is mostly the parent's, so that kin sound alike.
std::string mutantName(std::string_view parentName, Dice& dice) {
    std::string name(parentName.substr(0, parentName.find(' ')));
    if (name.empty() || dice.below(kBirthsToAGenus) == 0) {
        name = anyWord(dice, kGenusStems);
        name += anyWord(dice, kGenusEndings);
    }
    name += ' ';
    name += anyWord(dice, kEpithetStems);
    name += anyWord(dice, kEpithetEndings);
    return name;
}

}  // namespace

DesignPtr mutantOf(const Design& parent, const Rules& rules, std::uint64_t seed) {
    if (parent.partCount() > kMostPartsThatMutate) return nullptr;
    Dice dice(seed);
    Genome genome = parent.genome();
    if (!mutate(genome, dice,
                {.maxParts = static_cast<std::size_t>(rules.mutantMaxParts), .repertoire = rules.mutantParts}))
        return nullptr;
    // Last, because names must not decide anything.
    return makeDesign(std::move(genome), mutantName(parent.name(), dice));
}

}  // namespace robugs

#include "app/desktop/knockouts/knockout_words.h"

#include <cmath>

#include "lab/breeding/breed_form.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// To three digits or so; the rest would be luck.
QString roughScore(double score) {
    if (score >= 100 || score == std::round(score)) return groupedNumber(std::llround(score));
    return groupingLocale().toString(score, 'f', score >= 10 ? 1 : 2);
}

}  // namespace

PartWorths KnockoutWords::worths(const Knockouts& result) {
    PartWorths worths;
    for (const Knockout& part : result.parts) worths[part.name] = worth(part, result.score);
    return worths;
}

QString KnockoutWords::summary(const Knockouts& result, Goal goal, std::uint64_t fromTick) {
    QStringList sentences{tr("%1, with all its parts: %2, from tick %3.")
                              .arg(BreedForm::nameOf(goal), roughScore(result.score), groupedNumber(fromTick))};
    if (result.standIns > 0) {
        sentences << tr("Robugs tried: %1, of which %2 stand in from other designs.")
                         .arg(groupedNumber(result.robugs), groupedNumber(result.standIns));
    } else if (result.robugs > 0) {
        sentences << tr("Robugs tried: %1.").arg(groupedNumber(result.robugs));
    }
    if (result.hasStoppedMutation) sentences << tr("Nothing mutates in these runs.");
    if (result.score == 0) sentences << tr("It scores nothing, so no part can show its worth. Try another goal.");
    return sentences.join(' ');
}

PartWorth KnockoutWords::worth(const Knockout& part, double whole) {
    const Difference& change = part.change;
    if (change.verdict == Difference::Verdict::Same)
        return {change.verdict, 0, tr("0%"), tr("Without it, every run scores the same: %1.").arg(roughScore(whole))};
    const double size = std::abs(change.mean);
    const double share = whole > 0 ? size / whole : 1;
    // Neither a small change nor a few survivors are rounded away.
    const double percent = change.mean < 0 && part.score > 0 ? std::min(99.0, 100 * share) : 100 * share;
    const QString amount =
        whole == 0 ? roughScore(size) : tr("%1%").arg(groupingLocale().toString(percent, 'f', percent < 1 ? 1 : 0));
    const QString badge = QChar(change.mean < 0 ? u'−' : u'+') + amount;
    const QString account = tr("Without it: %1 instead of %2, give or take %3.")
                                .arg(roughScore(part.score), roughScore(whole), roughScore(change.margin.value_or(0)));
    if (change.verdict != Difference::Verdict::Unclear) return {change.verdict, std::min(share, 1.0), badge, account};
    return {change.verdict, 0, tr("%1?").arg(badge), tr("%1 That may be luck.").arg(account)};
}

}  // namespace robugs

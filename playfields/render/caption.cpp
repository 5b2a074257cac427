#include "playfields/render/caption.h"

#include <QPainter>
#include <numeric>

#include "core/world/survey.h"
#include "playfields/robugs/robug_actions.h"
#include "ui/text.h"

namespace robugs {

QString sharedDesignName(const Playfield& playfield, RobugType team) {
    return toQString(nameSharedBy(playfield, team));
}

Caption::Caption(const Playfield& start) {
    for (const Standing& standing : standingsOf(start)) {
        const QString name = sharedDesignName(start, standing.team).simplified();
        if (standing.robugs > 0)
            teams_.push_back({name.isEmpty() ? RobugActions::nameOf(standing.team) : name, {}, standing.team});
    }
    if (teams_.size() < 2) teams_.clear();
}

int Caption::heightAt(int width) {
    return std::clamp(width / 14, 36, 120);
}

std::vector<Caption::Entry> Caption::entriesOf(const Playfield& now) const {
    constexpr std::size_t kMostDesignsNamed = 3;
    std::vector<Entry> entries = teams_;
    const Standings standings = standingsOf(now);
    for (Entry& entry : entries) {
        const Standing& standing = standings[teamNumber(entry.team.value_or(RobugType::Green))];
        entry.score =
            !now.arena.locations.empty() ? tr("%1 points").arg(groupedNumber(standing.points))
            : now.rules.hillInterval != 0
                ? tr("%1 fame").arg(QLocale().toString(static_cast<double>(standing.fame) / kFullFame, 'f', 2))
                : tr("%1 left").arg(groupedNumber(standing.robugs));
        if (now.arena.verdict && now.arena.verdict->winner == entry.team) entry.score = tr("%1, wins").arg(entry.score);
    }
    if (!entries.empty()) return entries;
    const std::vector<std::uint32_t> counts = headcountOf(now).byDesign;
    std::vector<std::size_t> order(counts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t design) { return counts[design]; });
    for (const std::size_t design : order) {
        if (counts[design] == 0 || entries.size() == kMostDesignsNamed) break;
        const KeyedDesign& keyed = now.designs[design];
        entries.push_back({toQString(keyed.design->name().empty() ? keyed.key : keyed.design->name()).simplified(),
                           groupedNumber(counts[design])});
    }
    return entries;
}

void Caption::paint(QPainter& painter, const QRectF& strip, const Playfield& now, const Scenery& scenery) const {
    const QColor ink = qGray(scenery.outside) > 127 ? QColor(0x20, 0x24, 0x2C) : QColor(0xE8, 0xEA, 0xEE);
    const double letter = strip.height() * 0.3;
    QRectF line = strip.adjusted(letter / 2, letter / 4, -letter / 2, -strip.height() / 2);
    painter.save();
    painter.fillRect(strip, QColor(scenery.outside));
    painter.setPen(ink);
    QFont font;
    font.setPixelSize(qRound(letter));
    painter.setFont(font);
    // Cuts the name short rather than what follows it, and returns the width taken.
    const auto write = [&](QRectF area, const QString& name, const QString& rest) {
        const QFontMetrics metrics = painter.fontMetrics();
        const QString text = metrics.elidedText(name.left(200), Qt::ElideRight,
                                                static_cast<int>(area.width()) - metrics.horizontalAdvance(rest)) +
                             rest;
        painter.drawText(area, Qt::AlignVCenter, text);
        return metrics.horizontalAdvance(text);
    };
    const QString tick = tr("Tick %1").arg(groupedNumber(now.tick));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, tick);
    const QRectF titleArea = line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(tick) - letter, 0);
    const std::vector<Entry> entries = entriesOf(now);
    line.translate(0, line.height());
    for (auto left = std::ssize(entries); const Entry& entry : entries) {
        QRectF area(line.topLeft(), QSizeF(line.width() / static_cast<double>(left--), line.height()));
        if (entry.team) {
            painter.fillRect(QRectF(area.left(), area.center().y() - letter / 3, letter / 1.5, letter / 1.5),
                             QColor(typeColour(*entry.team)));
            area.setLeft(area.left() + letter);
        }
        line.setLeft(area.left() + write(area, entry.name, ": " + entry.score) + letter);
    }
    font.setBold(true);
    painter.setFont(font);
    write(titleArea, toQString(now.name).simplified(), {});
    painter.restore();
}

}  // namespace robugs

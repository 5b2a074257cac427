#include "playfields/render/colour_key.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPalette>
#include <cmath>

#include "core/rules/energy.h"
#include "playfields/render/ways_of_life.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kKeyTop = 4;
constexpr int kKeyLeading = 6;
constexpr double kKeyFontScale = 0.86;
constexpr double kKeyPadding = 7;
constexpr double kKeyStepWidth = 4;

struct KeyEntry {
    Q_DECLARE_TR_FUNCTIONS(KeyEntry)

public:
    std::vector<QRgb> strip;
    QString words;  ///< after the strip
};
using ColourKey = std::vector<KeyEntry>;

KeyEntry swatch(QRgb colour, const QString& words) {
    return {{colour, colour}, words};
}

ColourKey colourKeyOf(const Rules& rules, const ColourScheme& scheme) {
    if (!scheme.highlighted.empty()) return {{{}, KeyEntry::tr("Other species are faded. Esc shows all.")}};
    const auto stripOf = [](QRgb (*colourOf)(int)) {
        std::vector<QRgb> strip(kRampSteps);
        for (int step = 0; step < kRampSteps; ++step) strip[step] = colourOf(step);
        return strip;
    };
    switch (scheme.by) {
    case ColourBy::Type: break;
    case ColourBy::Kin:
        return {
            {{}, KeyEntry::tr("Species")},
            {stripOf([](int step) { return kinColour(step * 360 / kRampSteps, 0); }), KeyEntry::tr("kin look alike")}};
    case ColourBy::WayOfLife: {
        ColourKey key;
        for (const WayOfLifeInfo& way : kWaysOfLife) key.insert(key.begin(), swatch(way.colour, translated(way.title)));
        return key;
    }
    case ColourBy::Age:
        return {{{}, KeyEntry::tr("Newborn")},
                {stripOf(ageColour), KeyEntry::tr("%1 ticks old").arg(groupedNumber(kOldAge))}};
    case ColourBy::Hunger:
        if (!canStarve(rules)) return {{{}, KeyEntry::tr("Hunger: nobody starves on this playfield.")}};
        return {{{}, KeyEntry::tr("Fed")}, {stripOf(hungerColour), KeyEntry::tr("starving")}};
    case ColourBy::State: {
        ColourKey key;
        for (const std::string& name : scheme.states)
            key.push_back(
                swatch(stateColour(static_cast<int>(key.size())).rgb(), toQString(name).simplified().left(20)));
        return key.empty() ? ColourKey{{{}, KeyEntry::tr("State: no robug here is drawn as states.")}} : key;
    }
    case ColourBy::Trait:
        return {swatch(traitColour(scheme.trait), translated(info(scheme.trait).title)),
                swatch(kNoSpeciesColour, KeyEntry::tr("Others"))};
    }
    return {};
}

}  // namespace

int colourKeyBottom(const ColourScheme& scheme, const QFont& font) {
    return scheme.by == ColourBy::Type && scheme.highlighted.empty()
               ? 0
               : kKeyTop + QFontMetrics(scaledFont(font, kKeyFontScale)).height() + kKeyLeading + 2;
}

void paintColourKey(QPainter& painter, const Rules& rules, const ColourScheme& scheme, const QPalette& palette) {
    const ColourKey key = colourKeyOf(rules, scheme);
    if (key.empty()) return;
    painter.save();
    const QFont font = scaledFont(painter.font(), kKeyFontScale);
    painter.setFont(font);
    const QFontMetrics metrics(font);
    const auto stripWidth = [](const KeyEntry& entry) {
        return entry.strip.empty() ? 0 : kKeyStepWidth * static_cast<double>(entry.strip.size() + 1);
    };
    QRectF box(8.5, kKeyTop + 0.5, kKeyPadding, metrics.height() + kKeyLeading);
    for (const KeyEntry& entry : key)
        box.adjust(0, 0, stripWidth(entry) + metrics.horizontalAdvance(entry.words) + kKeyPadding, 0);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.color(QPalette::Mid));
    painter.setBrush(faded(palette.color(QPalette::Base), 225));
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(palette.color(QPalette::Text));
    painter.setRenderHint(QPainter::Antialiasing, false);
    QRectF rest = box.adjusted(kKeyPadding, 0, 0, 0);
    for (const KeyEntry& entry : key) {
        QRectF step(std::floor(rest.left()), kKeyTop + metrics.height() / 2.0, kKeyStepWidth, 7);
        for (const QRgb colour : entry.strip) {
            painter.fillRect(step, QColor(colour));
            step.translate(kKeyStepWidth, 0);
        }
        rest.adjust(stripWidth(entry), 0, 0, 0);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextDontClip, entry.words);
        rest.adjust(metrics.horizontalAdvance(entry.words) + kKeyPadding, 0, 0, 0);
    }
    painter.restore();
}

}  // namespace robugs

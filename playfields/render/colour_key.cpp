#include "playfields/render/colour_key.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPalette>

#include "core/rules/energy.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kKeyTop = 4;
constexpr int kKeyLeading = 6;
constexpr double kKeyFontScale = 0.86;
constexpr double kKeyPadding = 7;
constexpr double kKeyStepWidth = 4;

/// A strip of colours between two words.
struct ColourKey {
    Q_DECLARE_TR_FUNCTIONS(ColourKey)

public:
    QString before;
    std::vector<QRgb> strip;
    QString after;
};

ColourKey colourKeyOf(const Rules& rules, const ColourScheme& scheme) {
    if (!scheme.highlighted.empty()) return {ColourKey::tr("Other species are faded. Esc shows all.")};
    const auto stripOf = [](QRgb (*colourOf)(int)) {
        std::vector<QRgb> strip(kRampSteps);
        for (int step = 0; step < kRampSteps; ++step) strip[step] = colourOf(step);
        return strip;
    };
    switch (scheme.by) {
    case ColourBy::Type: break;
    case ColourBy::Kin:
        return {ColourKey::tr("Species"), stripOf([](int step) { return kinColour(step * 360 / kRampSteps, 0); }),
                ColourKey::tr("kin look alike")};
    case ColourBy::Age:
        return {ColourKey::tr("Newborn"), stripOf(ageColour),
                ColourKey::tr("%1 ticks old").arg(groupedNumber(kOldAge))};
    case ColourBy::Hunger:
        if (!canStarve(rules)) return {ColourKey::tr("Hunger: nobody starves on this playfield.")};
        return {ColourKey::tr("Fed"), stripOf(hungerColour), ColourKey::tr("starving")};
    }
    return {};
}

}  // namespace

int colourKeyBottom(const ColourScheme& scheme, const QFont& font) {
    return scheme == ColourScheme()
               ? 0
               : kKeyTop + QFontMetrics(scaledFont(font, kKeyFontScale)).height() + kKeyLeading + 2;
}

void paintColourKey(QPainter& painter, const Rules& rules, const ColourScheme& scheme, const QPalette& palette) {
    const ColourKey key = colourKeyOf(rules, scheme);
    if (key.before.isEmpty()) return;
    painter.save();
    const QFont font = scaledFont(painter.font(), kKeyFontScale);
    painter.setFont(font);
    const QFontMetrics metrics(font);
    const QRectF strip(8 + 2 * kKeyPadding + metrics.horizontalAdvance(key.before), kKeyTop + metrics.height() / 2.0,
                       kKeyStepWidth * static_cast<double>(key.strip.size()), 7);
    const double right =
        strip.right() + (key.after.isEmpty() ? 0 : 2 * kKeyPadding + metrics.horizontalAdvance(key.after));
    const QRectF box(8.5, kKeyTop + 0.5, right - 8, metrics.height() + kKeyLeading);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.color(QPalette::Mid));
    painter.setBrush(faded(palette.color(QPalette::Base), 225));
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(palette.color(QPalette::Text));
    const QRectF words = box.adjusted(kKeyPadding, 0, -kKeyPadding, 0);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextDontClip, key.before);
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, key.after);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (double x = strip.left(); const QRgb colour : key.strip) {
        painter.fillRect(QRectF(x, strip.top(), kKeyStepWidth, strip.height()), QColor(colour));
        x += kKeyStepWidth;
    }
    painter.restore();
}

}  // namespace robugs

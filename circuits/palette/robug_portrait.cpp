#include "circuits/palette/robug_portrait.h"

#include <QPainter>

#include "circuits/board/board_session.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr int kPortraitSide = 136;

/// The kinds on each side, and whether one of them is lit.
using PortraitSides = std::array<std::map<PartKind, bool>, 4>;

/// Of the whole robug, with what is in its chips, whichever of them is open.
PortraitSides portraitSidesOf(const BoardSession& session) {
    PortraitSides sides;
    const auto addPartsOf = [&sides](const Circuit& circuit) {
        for (const auto& [name, part] : circuit.parts)
            if (info(part.kind).directed) sides[static_cast<int>(part.facing)].emplace(part.kind, false);
    };
    const CircuitDocument& document = session.document();
    addPartsOf(session.chip() != nullptr ? document.circuit() : session.shownBoard().circuit());
    for (const auto& [key, chip] : document.circuit().chips) addPartsOf(*chip);
    if (!document.liveDesign()) return sides;

    const std::vector<Netlist::Node>& nodes = document.liveDesign()->netlist().nodes;
    for (std::size_t node = 0; node < std::min(nodes.size(), document.liveValues().size()); ++node) {
        auto& side = sides[static_cast<int>(nodes[node].facing)];
        if (document.liveValues()[node] && side.contains(nodes[node].kind)) side[nodes[node].kind] = true;
    }
    return sides;
}

}  // namespace

RobugPortrait::RobugPortrait(const BoardSession& session, QWidget* parent)
    : QWidget(parent), session_(session), art_(isDarkTheme()) {
    setAccessibleName(tr("Portrait of the robug"));
    setToolTip(tr("Your robug from above, head up, with its detectors and effectors on the sides that they face."));
    setObjectName("circuit.portrait");
    setMinimumHeight(kPortraitSide / 2);
    setMaximumHeight(kPortraitSide);
    connect(&session, &BoardSession::changed, this, qOverload<>(&QWidget::update));
    connect(&session.document(), &CircuitDocument::litChanged, this, qOverload<>(&QWidget::update));
}

void RobugPortrait::paintEvent(QPaintEvent* /*event*/) {
    art_.setDark(isDarkTheme());
    const PortraitSides sides = portraitSidesOf(session_);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(art_.colours().grid);
    painter.setBrush(art_.colours().board);
    painter.drawRoundedRect(QRectF(rect()).adjusted(6.5, 2.5, -6.5, -4.5), 8, 8);
    painter.translate(width() / 2.0, height() / 2.0 - 1);
    const double fit = std::min(width() - 8, height()) / double{kPortraitSide};
    painter.scale(fit, fit);
    painter.save();
    painter.scale(3.1, 3.1);
    art_.paintLayer(painter, "robug", art_.colours().faintText);
    painter.restore();

    for (const std::map<PartKind, bool>& side : sides) {
        // A crowded side gets two rows.
        const int count = static_cast<int>(side.size());
        const int perRow = count > 4 ? (count + 1) / 2 : std::max(count, 1);
        const double scale = std::min(count > 4 ? 0.7 : 1.25, 3.1 / perRow);
        int place = 0;
        for (const auto& [kind, isLit] : side) {
            const bool isInner = place >= perRow;
            const int inRow = isInner ? count - perRow : perRow;
            painter.save();
            painter.translate((place % perRow + (1 - inRow) / 2.0) * 25 * scale, isInner ? -38 : count > 4 ? -54 : -46);
            painter.scale(scale, scale);
            if (isLit) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(art_.colours().litWire);
                painter.drawEllipse(QPointF(), 13, 13);
            }
            painter.translate(0, 11.5);
            art_.paintLayer(painter, info(kind).word,
                            isLit ? art_.colours().board : art_.colours().ofRole(info(kind).role));
            painter.restore();
            ++place;
        }
        painter.rotate(90);
    }
}

}  // namespace robugs

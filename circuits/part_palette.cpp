#include "circuits/part_palette.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "circuits/board_session.h"
#include "circuits/part_help.h"
#include "circuits/tools/carry_gesture.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr int kPaletteColumns = 4;
constexpr int kPaletteMargin = 4;
constexpr int kPaletteCellWidth = 45;
constexpr int kPaletteSymbolHeight = 36;
/// A caption of two words wraps before it comes this near its neighbour's cell.
constexpr int kPaletteCaptionInset = 5;

PartRole paletteGroupOf(PartRole role) {
    if (role == PartRole::Pin || role == PartRole::Chip) return PartRole::Chip;
    return role == PartRole::Detector || role == PartRole::Effector ? role : PartRole::Gate;
}

std::vector<PartInfo> paletteParts() {
    std::vector<PartInfo> parts(allParts().begin(), allParts().end());
    parts.push_back(info(PartKind::Chip));
    return parts;
}

}  // namespace

PartPalette::PartPalette(BoardSession& session, QWidget* parent)
    : QWidget(parent), session_(session), art_(isDarkTheme()), cells_(paletteParts().size()) {
    setObjectName("circuit.palette");
    setAccessibleName(tr("Palette of parts"));
    setAccessibleDescription(tr("With the keyboard, press A on the board and type the name of a part."));
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    titles_ = {{tr("Detectors"), PartRole::Detector, {}},
               {tr("Gates"), PartRole::Gate, {}},
               {tr("Effectors"), PartRole::Effector, {}},
               {tr("Chips"), PartRole::Chip, {}}};

    constexpr int kInnerWidth = kPaletteColumns * kPaletteCellWidth;
    int y = 0;
    for (GroupTitle& title : titles_) {
        title.area = QRect(kPaletteMargin + 4, y + 2, kInnerWidth - 4, 20);
        y += 22;
        std::vector<PartKind> kinds;
        for (const PartInfo& part : paletteParts())
            if (paletteGroupOf(part.role) == title.role) kinds.push_back(part.kind);
        const int count = static_cast<int>(kinds.size());
        const int columns = std::min(count, kPaletteColumns);
        for (int first = 0; first < count; first += columns) {
            const int inRow = std::min(columns, count - first);
            const int cellWidth = kInnerWidth / inRow;
            const bool mayWrap = std::any_of(kinds.begin() + first, kinds.begin() + first + inRow,
                                             [](PartKind kind) { return translated(info(kind).title).contains(' '); });
            const int cellHeight = kPaletteSymbolHeight + (mayWrap ? 27 : 16);
            for (int i = 0; i < inRow; ++i)
                cells_[static_cast<int>(kinds[first + i])] =
                    QRect(kPaletteMargin + i * cellWidth, y, cellWidth, cellHeight);
            y += cellHeight;
        }
    }
    setFixedSize(kInnerWidth + 2 * kPaletteMargin, y + kPaletteMargin);
    connect(&session, &BoardSession::changed, this, qOverload<>(&QWidget::update));
}

QPoint PartPalette::positionOf(PartKind kind) const {
    return cells_[static_cast<int>(kind)].center();
}

bool PartPalette::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<PartKind> kind = kindAt(help->pos());
    QToolTip::showText(help->globalPos(), kind ? plainToolTip(translated(info(*kind).help)) : QString(), this);
    return true;
}

void PartPalette::paintEvent(QPaintEvent* /*event*/) {
    art_.setDark(isDarkTheme());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont lettering = font();
    lettering.setPixelSize(11);
    lettering.setBold(true);
    painter.setFont(lettering);
    for (const GroupTitle& title : titles_) {
        painter.setPen(art_.colours().ofRole(title.role));
        painter.drawText(title.area, Qt::AlignVCenter, title.text);
    }
    lettering.setPixelSize(10);
    lettering.setBold(false);
    painter.setFont(lettering);
    const std::optional<PartKind> held = heldKind();
    for (const PartInfo& part : paletteParts()) {
        const QRect cell = cells_[static_cast<int>(part.kind)];
        if (part.kind == held || part.kind == hovered_) {
            QColor tint = art_.colours().accent;
            tint.setAlpha(part.kind == held ? 80 : 35);
            painter.setPen(Qt::NoPen);
            painter.setBrush(tint);
            painter.drawRoundedRect(cell, 6, 6);
        }
        painter.setPen(art_.colours().text);
        painter.drawText(cell.adjusted(kPaletteCaptionInset, kPaletteSymbolHeight + 1, -kPaletteCaptionInset, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap | Qt::TextDontClip, translated(part.title));
        painter.translate(QRectF(cell).center().x(), cell.top() + kPaletteSymbolHeight / 2.0 + 1);
        painter.scale(0.72, 0.72);
        art_.stamp(painter, part.kind, Facing::Front);
        painter.resetTransform();
    }
}

void PartPalette::mousePressEvent(QMouseEvent* event) {
    const std::optional<PartKind> kind = kindAt(event->pos());
    if (event->button() == Qt::RightButton) {
        if (!session_.tool()->rotateHeld() && kind)
            showPartHelp({.kind = *kind}, event->globalPosition().toPoint(), this);
    } else if (event->button() == Qt::LeftButton) {
        session_.endGesture();
        if (!kind) return;
        if (kind == PartKind::Chip) {
            Q_EMIT chipWanted(event->globalPosition().toPoint());
            return;
        }
        session_.select({});
        session_.beginGesture(std::make_shared<AddGesture>(session_, *kind));
        Q_EMIT picked();
    }
}

void PartPalette::mouseMoveEvent(QMouseEvent* event) {
    if (std::exchange(hovered_, kindAt(event->pos())) != kindAt(event->pos())) update();
    if (event->buttons().testFlag(Qt::LeftButton) && heldKind()) Q_EMIT dragged(event->globalPosition().toPoint());
}

void PartPalette::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && heldKind()) Q_EMIT dropped(event->globalPosition().toPoint());
}

void PartPalette::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

std::optional<PartKind> PartPalette::kindAt(QPoint position) const {
    for (const PartInfo& part : paletteParts())
        if (cells_[static_cast<int>(part.kind)].contains(position)) return part.kind;
    return std::nullopt;
}

std::optional<PartKind> PartPalette::heldKind() const {
    const auto gesture = std::dynamic_pointer_cast<AddGesture>(session_.tool());
    return gesture ? std::optional(gesture->kind()) : std::nullopt;
}

}  // namespace robugs

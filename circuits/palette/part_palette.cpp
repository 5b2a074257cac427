#include "circuits/palette/part_palette.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>
#include <algorithm>
#include <set>

#include "circuits/board/board_session.h"
#include "circuits/palette/part_help.h"
#include "circuits/tools/carry_gesture.h"
#include "ui/painting.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr int kPaletteColumns = 4;
constexpr int kPaletteMargin = 4;
constexpr int kPaletteCellWidth = 45;
constexpr int kFoldedCellWidth = 26;
constexpr int kFoldedCellHeight = 29;
constexpr int kPaletteTitleHeight = 22;
constexpr int kPaletteSymbolHeight = 36;
/// A caption of two words wraps before it comes this near its neighbour's cell.
constexpr int kPaletteCaptionInset = 5;

QFont paletteLettering(QFont font, bool isTitle) {
    font.setPixelSize(isTitle ? 11 : 10);
    font.setBold(isTitle);
    return font;
}

bool holdsPartThat(const Circuit& circuit, bool (*isWanted)(PartKind)) {
    return std::ranges::any_of(circuit.parts, [=](const auto& entry) { return isWanted(entry.second.kind); }) ||
           std::ranges::any_of(circuit.chips, [=](const auto& chip) { return holdsPartThat(*chip.second, isWanted); });
}

}  // namespace

PartPalette::PartPalette(BoardSession& session, QWidget* parent)
    : QWidget(parent), session_(session), art_(isDarkTheme()), cells_(kPartTable.size()) {
    setObjectName("circuit.palette");
    setAccessibleName(tr("Palette of parts"));
    setAccessibleDescription(tr("With the keyboard, press A on the board and type the name of a part."));
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    titles_ = {{tr("Detectors"), PartGroup::Detectors, PartRole::Detector, {}},
               {tr("Gates"), PartGroup::Gates, PartRole::Gate, {}},
               {tr("Effectors"), PartGroup::Effectors, PartRole::Effector, {}},
               {tr("Chips"), PartGroup::Chips, PartRole::Chip, {}}};
    addDrawer("life", tr("Life"), tr("Shows or hides the parts for hunger and for marks on the ground."), isLifePart);
    addDrawer("arena", tr("Arena"), tr("Shows or hides the parts for combat, cover, objectives and the team radio."),
              isArenaPart);
    layOutCells();
    followCircuit();
    connect(&session.document(), &CircuitDocument::circuitChanged, this, &PartPalette::followCircuit);
    connect(&session, &BoardSession::changed, this, qOverload<>(&QWidget::update));
}

void PartPalette::setFolded(bool isFolded) {
    if (std::exchange(isFolded_, isFolded) != isFolded) layOutCells();
}

int PartPalette::widthWhen(bool isFolded) {
    return kPaletteColumns * (isFolded ? kFoldedCellWidth : kPaletteCellWidth) + 2 * kPaletteMargin;
}

int PartPalette::innerWidth() const {
    return widthWhen(isFolded_) - 2 * kPaletteMargin;
}

void PartPalette::layOutCells() {
    std::ranges::fill(cells_, QRect());
    int y = 0;
    for (GroupTitle& title : titles_) {
        title.area = QRect(kPaletteMargin + 4, y + 2, innerWidth() - 4, kPaletteTitleHeight - 2);
        const int bottom = addGroup(title.group, y + kPaletteTitleHeight);
        if (bottom == y + kPaletteTitleHeight) title.area = {};
        if (!title.area.isEmpty()) y = bottom;
    }
    for (Drawer& drawer : drawers_) {
        if (drawer.button->isHidden()) continue;
        drawer.button->setGeometry(kPaletteMargin, y + 2, innerWidth(), kPaletteTitleHeight - 2);
        drawer.button->setArrowType(drawer.button->isChecked() ? Qt::DownArrow : Qt::RightArrow);
        y += kPaletteTitleHeight;
        std::set<PartGroup> added;
        for (const PartInfo& part : kPartTable)
            if (drawer.button->isChecked() && drawer.holds(part.kind) && added.insert(part.group).second)
                y = addGroup(part.group, y);
        drawer.bottom = y;
    }
    setFixedSize(widthWhen(isFolded_), y + 2);
    update();
    Q_EMIT resized();
}

int PartPalette::addGroup(PartGroup group, int y) {
    std::vector<PartKind> row;
    for (const PartInfo& part : kPartTable) {
        if (part.group != group || !session_.document().offers(part.kind)) continue;
        if (std::ssize(row) == kPaletteColumns) y = addRow(std::exchange(row, {}), y);
        row.push_back(part.kind);
    }
    return row.empty() ? y : addRow(row, y);
}

int PartPalette::addRow(const std::vector<PartKind>& kinds, int y) {
    const int width = innerWidth() / static_cast<int>(kinds.size());
    const QFontMetrics metrics(paletteLettering(font(), false));
    const bool wraps = std::ranges::any_of(kinds, [&](PartKind kind) {
        const QString caption = translated(info(kind).title);
        const bool canBreak = caption.contains(' ') || caption.contains('-');
        return canBreak && metrics.horizontalAdvance(caption) >= width - 2 * kPaletteCaptionInset;
    });
    QRect cell(kPaletteMargin, y, width, kPaletteSymbolHeight + (wraps ? 27 : 16));
    if (isFolded_) cell.setHeight(kFoldedCellHeight);
    for (const PartKind kind : kinds) {
        cells_[static_cast<int>(kind)] = cell;
        cell.translate(width, 0);
    }
    return y + cell.height();
}

void PartPalette::addDrawer(const QString& name, const QString& text, const QString& tip, bool (*holds)(PartKind)) {
    auto* button = new QToolButton(this);
    button->setObjectName("circuit.palette." + name);
    button->setText(text);
    button->setToolTip(tip);
    button->setFont(paletteLettering(font(), true));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({10, 10});
    button->setAutoRaise(true);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::NoFocus);
    const auto isWithheld = [&](const PartInfo& part) { return !session_.document().offers(part.kind); };
    // A challenge that picks its parts shows them all.
    button->setChecked(std::ranges::any_of(kPartTable, isWithheld));
    button->setHidden(
        std::ranges::all_of(kPartTable, [&](const PartInfo& part) { return !holds(part.kind) || isWithheld(part); }));
    connect(button, &QToolButton::toggled, this, &PartPalette::layOutCells);
    connect(button, &QToolButton::clicked, this, [this, button, place = drawers_.size()](bool isOpen) {
        if (isOpen) Q_EMIT drawerOpened({0, button->y(), width(), drawers_[place].bottom - button->y()});
    });
    drawers_.push_back({button, holds});
}

void PartPalette::followCircuit() {
    for (Drawer& drawer : drawers_) {
        const bool isInCircuit = holdsPartThat(session_.document().circuit(), drawer.holds);
        if (!std::exchange(drawer.isInCircuit, isInCircuit) && isInCircuit) drawer.button->setChecked(true);
    }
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
    painter.setFont(paletteLettering(font(), true));
    for (const GroupTitle& title : titles_) {
        painter.setPen(art_.colours().ofRole(title.role));
        if (!title.area.isEmpty()) painter.drawText(title.area, Qt::AlignVCenter, title.text);
    }
    painter.setFont(paletteLettering(font(), false));
    const std::optional<PartKind> held = heldKind();
    for (const PartInfo& part : kPartTable) {
        const QRect cell = cells_[static_cast<int>(part.kind)];
        if (cell.isEmpty()) continue;
        if (part.kind == held || part.kind == hovered_) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(art_.colours().accent, part.kind == held ? 80 : 35));
            painter.drawRoundedRect(cell, 6, 6);
        }
        painter.setPen(art_.colours().text);
        // There is room for two lines only.
        const int inset = translated(part.title).count(' ') > 1 ? 1 : kPaletteCaptionInset;
        if (!isFolded_)
            painter.drawText(cell.adjusted(inset, kPaletteSymbolHeight + 1, -inset, 0),
                             Qt::AlignHCenter | Qt::TextWordWrap | Qt::TextDontClip, translated(part.title));
        const double middle = isFolded_ ? kFoldedCellHeight / 2.0 : kPaletteSymbolHeight / 2.0 + 1;
        const double scale = isFolded_ ? 0.49 : 0.72;
        painter.translate(QRectF(cell).center().x(), cell.top() + middle);
        painter.scale(scale, scale);
        art_.stamp(painter, part.kind, Facing::Front);
        painter.resetTransform();
    }
    if (isFolded_ && hovered_) paintHoveredName(painter, *hovered_);
}

void PartPalette::paintHoveredName(QPainter& painter, PartKind kind) const {
    const QRect cell = cells_[static_cast<int>(kind)];
    const QString name = translated(info(kind).title);
    painter.setFont(paletteLettering(font(), true));
    QRect tag(0, 0, std::min(width(), painter.fontMetrics().horizontalAdvance(name) + 10), 18);
    tag.moveTo(std::clamp(cell.center().x() - tag.width() / 2, 0, width() - tag.width()), cell.top() - tag.height());
    // A drawer's button would cover it.
    if (childAt(tag.center()) != nullptr) tag.moveTop(cell.bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(art_.colours().text);
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(art_.colours().board);
    painter.drawText(tag, Qt::AlignCenter, name);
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
    if (!rect().contains(position)) return std::nullopt;
    for (const PartInfo& part : kPartTable)
        if (cells_[static_cast<int>(part.kind)].contains(position)) return part.kind;
    return std::nullopt;
}

std::optional<PartKind> PartPalette::heldKind() const {
    const auto gesture = std::dynamic_pointer_cast<AddGesture>(session_.tool());
    return gesture ? std::optional(gesture->kind()) : std::nullopt;
}

}  // namespace robugs

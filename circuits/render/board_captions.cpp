#include "circuits/render/board_captions.h"

#include <QFontMetricsF>
#include <QPainter>

#include "circuits/render/board_space.h"
#include "circuits/render/part_art.h"
#include "core/analysis/nodes.h"
#include "core/board/automatic_name.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr double kCaptionWidth = 92;
constexpr double kCaptionLine = 10.5;
constexpr double kCaptionAside = 28;
/// On a screen, captions stop shrinking here.
constexpr double kLeastCaptionScale = 0.9;
/// Below this they no longer fit between two rows of parts.
constexpr double kLeastScaleForCaptions = 0.26;
/// With more parts in view, enlarged captions are clutter, and slow to fit and draw.
constexpr std::size_t kMostPartsToRead = 300;

bool hasCaptionBeside(const BoardPart& part) {
    return part.shape.turns % 2 == 1;
}

/// The middle of the caption's top edge, or if it is beside the part, of its left edge.
QPointF captionAnchor(const BoardPart& part) {
    const QPointF centre = toBoard(part.shape.centre);
    if (part.shape.isBox) return {centre.x(), chipBoxOf(part.shape).bottom() + 2};
    if (part.part->width > 3) return {centre.x(), part.shape.caption.top * kGridStep - 9};
    return centre + (hasCaptionBeside(part) ? QPointF(kCaptionAside, 0) : QPointF(0, 23));
}

}  // namespace

QString drawableText(QString text) {
    return text.removeIf([](QChar c) { return c.category() == QChar::Other_Control || c.isNonCharacter(); });
}

QString captionText(std::string_view text) {
    return drawableText(toQString(text.substr(0, 400)).simplified());
}

QFont boardFont(int pixels) {
    QFont font;
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

CaptionPainter::CaptionPainter(QPainter& painter, const BoardColours& colours, const Board& board,
                               std::span<const BoardPart* const> shown, bool isPicture)
    : painter_(painter),
      colours_(colours),
      board_(board),
      shown_(shown),
      isPicture_(isPicture),
      scale_(painter.worldTransform().m11()) {}

void CaptionPainter::paint(const BoardPart& part) {
    const bool isCrowded = shown_.size() > kMostPartsToRead;
    if (scale_ < (isPicture_ || isCrowded ? kLeastScaleForText : kLeastScaleForCaptions)) return;
    if (isPicture_ || scale_ >= kLeastCaptionScale)
        paintToScale(part, linesOf(part));
    else
        paintEnlarged(part);
}

CaptionPainter::Lines CaptionPainter::linesOf(const BoardPart& part) const {
    const PartRole role = info(part.part->kind).role;
    const bool isAutomatic = hasAutomaticName(part.name, *part.part);
    const QString caption = captionText(captionOf(board_.circuit(), part.name));
    if (role == PartRole::Gate || role == PartRole::Chip) {
        const bool repeatsBox = part.name == part.part->chip;
        return {isAutomatic && (isPicture_ || repeatsBox) ? QString() : caption, {}};
    }
    const QString kind =
        partTitle(*part.part) + (part.pinNumber == 0 ? QString() : ' ' + QString::number(part.pinNumber));
    if (goesByKind(part.name, *part.part) || (isPicture_ && isAutomatic)) return {kind, {}};
    return {caption, isPicture_ && role == PartRole::Pin ? QString() : kind};
}

void CaptionPainter::paintToScale(const BoardPart& part, const Lines& lines) {
    if (lines.caption.isEmpty()) return;
    const bool beside = hasCaptionBeside(part);
    QPointF baseline = captionAnchor(part) + QPointF(0, beside ? 3 : 11);
    const auto writeLine = [&](const QString& text, const QFont& font, const QColor& colour) {
        const QFontMetricsF metrics(font);
        // A picture has no tooltip to show the rest, so there a long line is written smaller. So is the kind, which
        // ends in the side that the part faces.
        const bool shrinks = isPicture_ || text == lines.kind;
        const QString shown = shrinks ? text : metrics.elidedText(text, Qt::ElideRight, kCaptionWidth);
        const double width = metrics.horizontalAdvance(shown);
        const QPointF start(beside ? 0 : -width / 2, 0);
        painter_.setFont(font);
        painter_.setPen(colour);
        if (shrinks && width > kCaptionWidth) {
            const QTransform world = painter_.worldTransform();
            painter_.translate(baseline);
            painter_.scale(kCaptionWidth / width, kCaptionWidth / width);
            painter_.drawText(start, shown);
            painter_.setWorldTransform(world);
        } else {
            painter_.drawText(baseline + start, shown);
        }
        baseline.ry() += kCaptionLine;
    };

    const QString& text = lines.caption;
    if (QFontMetricsF(captionFont_).horizontalAdvance(text) <= kCaptionWidth) {
        writeLine(text, captionFont_, colours_.text);
    } else if (QFontMetricsF(smallFont_).horizontalAdvance(text) <= kCaptionWidth || !text.contains(' ')) {
        writeLine(text, smallFont_, colours_.text);
    } else {
        qsizetype gap = text.lastIndexOf(' ', std::min<qsizetype>(text.size() * 3 / 5, 17));
        if (gap < 0) gap = text.indexOf(' ');
        writeLine(text.left(gap), smallFont_, colours_.text);
        writeLine(text.mid(gap + 1), smallFont_, colours_.text);
        return;
    }
    if (!lines.kind.isEmpty()) writeLine(lines.kind, smallFont_, colours_.ofRole(info(part.part->kind).role));
}

QString CaptionPainter::enlargedText(const BoardPart& part) const {
    const bool isPlainGate = info(part.part->kind).role == PartRole::Gate && hasAutomaticName(part.name, *part.part);
    return isPlainGate ? QString() : linesOf(part).caption;
}

void CaptionPainter::paintEnlarged(const BoardPart& part) {
    const QString text = enlargedText(part);
    if (text.isEmpty()) return;
    const double growth = kLeastCaptionScale / scale_;
    const QFontMetricsF metrics(captionFont_);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, widthBetweenNeighbours(part) / growth);
    const QRectF line(0, 0, metrics.horizontalAdvance(shown), 12);
    const QSizeF size = line.size() * growth;
    QPointF corner =
        captionAnchor(part) - (hasCaptionBeside(part) ? QPointF(0, size.height() / 2) : QPointF(size.width() / 2, 0));
    // It must not stick out of a view that the circuit just fits.
    const QRectF bounds = toBoard(board_.bounds(), 1.5 * kGridStep);
    corner.setX(std::max(bounds.left(), std::min(corner.x(), bounds.right() - size.width())));

    const QTransform world = painter_.worldTransform();
    painter_.translate(corner);
    painter_.scale(growth, growth);
    painter_.fillRect(line.adjusted(0, 2, 0, 0), faded(colours_.board, 190));
    painter_.setFont(captionFont_);
    painter_.setPen(colours_.text);
    painter_.drawText(QPointF(0, 10), shown);
    painter_.setWorldTransform(world);
}

double CaptionPainter::widthBetweenNeighbours(const BoardPart& part) const {
    if (shown_.size() > kMostPartsToRead) return kCaptionWidth;
    double width = 120 / scale_;
    for (const BoardPart* other : shown_) {
        const QPointF apart = toBoard(other->shape.centre - part.shape.centre);
        if (other == &part || std::abs(apart.y()) >= (kPartPitch - 1) * kGridStep) continue;
        const double gap = std::abs(apart.x()) - 6;
        if (hasCaptionBeside(part)) {
            if (apart.x() > 0) width = std::min(width, apart.x() - 2 * kCaptionAside);
        } else if (gap < width) {
            // It may take what a short neighbour leaves, unless the neighbour's symbol is in its row.
            const double text = QFontMetricsF(captionFont_).horizontalAdvance(enlargedText(*other));
            const double taken = std::max(text * kLeastCaptionScale / scale_, apart.y() > 0 ? 2 * kCaptionAside : 0);
            width = std::min(width, 2 * gap - std::min(taken, gap));
        }
    }
    return std::max(width, kCaptionWidth);
}

}  // namespace robugs

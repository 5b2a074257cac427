#include "ui/elided_text.h"

#include <QPainter>
#include <QTextLayout>

#include "ui/text.h"

namespace robugs {

ElidedText::ElidedText(int lines) : lines_(lines) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().lineSpacing() * lines);
}

void ElidedText::setFullText(const QString& text) {
    constexpr qsizetype kLongestWorthShowing = 2000;
    const QString shown = text.left(kLongestWorthShowing).trimmed();
    if (shown.simplified() == this->text()) return;
    setText(shown.simplified());
    setToolTip(plainToolTip(shown));
}

void ElidedText::paintEvent(QPaintEvent* /*event*/) {
    QStringList rows;
    QTextLayout wrapped(text(), font());
    wrapped.beginLayout();
    for (QTextLine line = wrapped.createLine(); line.isValid(); line = wrapped.createLine()) {
        line.setLineWidth(width());
        const bool isLast = rows.size() + 1 == lines_;
        rows << fontMetrics().elidedText(text().mid(line.textStart(), isLast ? -1 : line.textLength()).trimmed(),
                                         Qt::ElideRight, width());
        if (isLast) break;
    }
    wrapped.endLayout();
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter, rows.join('\n'));
}

}  // namespace robugs

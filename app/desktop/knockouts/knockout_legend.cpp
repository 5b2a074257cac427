#include "app/desktop/knockouts/knockout_legend.h"

#include <QEvent>

#include "circuits/understanding/part_worth.h"
#include "ui/theme.h"

namespace robugs {

KnockoutLegend::KnockoutLegend() {
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setToolTip(tr("Parts are knocked out one at a time, so of two that do the same job, neither seems needed."));
    write();
}

void KnockoutLegend::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) write();
}

void KnockoutLegend::write() {
    const BoardColours colours = BoardColours::of(isDarkTheme());
    const auto key = [&](const QColor& colour, const QString& sign, const QString& meaning) {
        return QString("<nobr><b style='background: %1; color: %2'>&nbsp;%3&nbsp;</b>&nbsp;%4</nobr>")
            .arg(colour.name(), colours.board.name(), sign, meaning.toHtmlEscaped().replace(' ', "&nbsp;"));
    };
    using enum Difference::Verdict;
    setText(QStringList{
        tr("Without a part it does:").toHtmlEscaped(), key(colourOf(Worse, colours), QChar(u'−'), tr("worse")),
        key(colourOf(Better, colours), "+", tr("better")), key(colourOf(Unclear, colours), "?", tr("within luck")),
        key(colours.idleWire, "0", tr("the same (faded)"))}
                .join(" &nbsp; "));
}

}  // namespace robugs

#include "ui/export.h"

#include <QPainter>

#include "ui/drawing.h"
#include "ui/editor.h"

namespace robugs {

void requestExport(QWidget& panel, const Export& offer) {
    if (auto* editor = holderOf<Editor>(&panel)) Q_EMIT editor->exportRequested(offer);
}

void exportChart(QWidget& chart, const QString& topic) {
    const Drawing drawing{chart.size(), 2, [&chart](QPainter& painter, const QRectF& target) {
                              painter.fillRect(target, chart.palette().base());
                              painter.scale(target.width() / chart.width(), target.height() / chart.height());
                              chart.render(&painter, {}, {}, QWidget::DrawChildren);
                          }};
    // Both are drawn at once, because the chart moves on while the user chooses a file.
    requestExport(chart, {Editor::tr("Export Chart"),
                          topic,
                          {{Editor::tr("PNG image"), "png", [bytes = pngOf(drawing)] { return bytes; }},
                           {Editor::tr("SVG drawing"), "svg", [bytes = svgOf(drawing)] { return bytes; }}}});
}

}  // namespace robugs

#include "lab/experiments/figure_view.h"

#include <QKeyEvent>
#include <QPainter>

#include "ui/painting.h"

namespace robugs {

FigureView::FigureView() {
    setObjectName("figure");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FigureView::setFigure(Figure shown) {
    figure_ = std::move(shown);
    setAccessibleName(figure_.title);
    painted_ = {};
    if (pointedGroup_ >= figure_.groups.size()) pointedGroup_.reset();
    if (pointedRun_ && (pointedRun_->group >= figure_.groups.size() ||
                        pointedRun_->run >= figure_.groups[pointedRun_->group].runs.size()))
        pointedRun_.reset();
    point(pointedRun_, pointedGroup_);
}

Drawing FigureView::drawing() const {
    return {size(), 2,
            [shown = figure_, area = size(), letters = font(), colours = palette()](QPainter& painter,
                                                                                    const QRectF& target) {
                painter.scale(target.width() / area.width(), target.height() / area.height());
                FigurePainter(shown, area, letters, colours).paint(painter);
            }};
}

bool FigureView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::FontChange: painted_ = {}; break;
    case QEvent::Leave: point({}); break;
    default: break;
    }
    return QWidget::event(event);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    const FigurePainter layout = laidOut();
    if (painted_.isNull() || painted_.devicePixelRatio() != devicePixelRatio()) {
        painted_ = clearPixmap(size(), devicePixelRatio());
        QPainter painter(&painted_);
        layout.paint(painter, pointedGroup_);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, painted_);
    if (pointedRun_) layout.paintPointed(painter, *pointedRun_);
}

void FigureView::point(std::optional<RunPlace> run, std::optional<std::size_t> group) {
    if (group != pointedGroup_) painted_ = {};
    pointedGroup_ = group;
    pointedRun_ = run;
    setCursor(run ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(
        run ? figure_.runText(figure_.groups[run->group], figure_.groups[run->group].runs[run->run]) : QString());
    update();
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const FigurePainter layout = laidOut();
    point(layout.runAt(event->position()), layout.groupAt(event->position()));
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    // The second click of a double one would open the run twice.
    if (event->button() != Qt::LeftButton || event->type() == QEvent::MouseButtonDblClick) return;
    mouseMoveEvent(event);
    if (pointedRun_) Q_EMIT runChosen(figure_.groups[pointedRun_->group].runs[pointedRun_->run].number);
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    if (pointedRun_ && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT runChosen(figure_.groups[pointedRun_->group].runs[pointedRun_->run].number);
        return;
    }
    std::vector<RunPlace> places;
    for (std::size_t group = 0; group < figure_.groups.size(); ++group)
        for (std::size_t run = 0; run < figure_.groups[group].runs.size(); ++run) places.push_back({group, run});
    if (places.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (event->key() == Qt::Key_Left) std::ranges::reverse(places);
    const auto now = pointedRun_ ? std::ranges::find(places, *pointedRun_) : places.end() - 1;
    point(now + 1 != places.end() ? now[1] : places.front());
}

}  // namespace robugs

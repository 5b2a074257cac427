#include "circuits/board/board_scroll_bars.h"

#include <QScrollBar>

#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "circuits/render/board_space.h"

namespace robugs {
namespace {

QScrollBar* makeBoardScrollBar(Qt::Orientation orientation, const QString& id, const QString& name, QWidget& view) {
    auto* bar = new QScrollBar(orientation, &view);
    bar->setObjectName(id);
    bar->setAccessibleName(name);
    bar->setToolTip(name);
    bar->setCursor(Qt::ArrowCursor);
    bar->setAttribute(Qt::WA_NoMousePropagation);
    bar->hide();
    return bar;
}

struct BoardSpan {
    double first;
    double last;
};

void showBoardSpan(QScrollBar& bar, BoardSpan circuit, BoardSpan seen, bool isBoardEmpty) {
    if (bar.isSliderDown()) return;  // the range must not change under the mouse
    constexpr double kMargin = 3 * kGridStep;
    const double page = seen.last - seen.first;
    const QSignalBlocker quiet(bar);
    bar.setRange(qRound(std::min(circuit.first - kMargin, seen.first)),
                 qRound(std::max(circuit.last + kMargin - page, seen.first)));
    bar.setPageStep(qRound(page));
    bar.setSingleStep(std::max(1, qRound(page / 16)));
    bar.setValue(qRound(seen.first));
    bar.setVisible(!isBoardEmpty && (circuit.first < seen.first || circuit.last > seen.last));
}

}  // namespace

BoardScrollBars::BoardScrollBars(const BoardSession& session, BoardView& view)
    : QObject(&view),
      session_(session),
      view_(view),
      across_(makeBoardScrollBar(Qt::Horizontal, "circuit.scroll.across", tr("Scroll left and right"), view)),
      down_(makeBoardScrollBar(Qt::Vertical, "circuit.scroll.down", tr("Scroll up and down"), view)) {
    connect(across_, &QScrollBar::valueChanged, this, [this](int x) { view_.scrollTo({1.0 * x, view_.seen().top()}); });
    connect(down_, &QScrollBar::valueChanged, this, [this](int y) { view_.scrollTo({view_.seen().left(), 1.0 * y}); });
    for (const QScrollBar* bar : {across_, down_})
        connect(bar, &QScrollBar::sliderReleased, this, &BoardScrollBars::follow);
    connect(&view, &BoardView::seenChanged, this, &BoardScrollBars::follow);
    connect(&session.document(), &CircuitDocument::circuitChanged, this, &BoardScrollBars::follow);
}

void BoardScrollBars::follow() {
    const Board& board = session_.board();
    const QRectF circuit = toBoard(board.bounds(), 0);
    const QRectF seen = view_.seen();
    showBoardSpan(*across_, {circuit.left(), circuit.right()}, {seen.left(), seen.right()}, board.isEmpty());
    showBoardSpan(*down_, {circuit.top(), circuit.bottom()}, {seen.top(), seen.bottom()}, board.isEmpty());
    const int side = down_->sizeHint().width();
    across_->setGeometry(0, view_.height() - side, view_.width() - (down_->isHidden() ? 0 : side), side);
    down_->setGeometry(view_.width() - side, 0, side, view_.height() - (across_->isHidden() ? 0 : side));
}

}  // namespace robugs

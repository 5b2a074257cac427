#include "app/desktop/challenges/campaign_map.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include "app/desktop/challenges/challenge_colours.h"
#include "app/desktop/challenges/levels.h"
#include "ui/controls.h"
#include "ui/examples.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// A disc on its chapter's string, and its name.
class LevelStop : public QAbstractButton {
public:
    LevelStop(const Level& level, int number, bool isFirst, bool isLast)
        : level_(level), number_(number), isFirst_(isFirst), isLast_(isLast) {
        setObjectName("level." + level.key);
        setText(plainCaption(level.title()));
        setToolTip(plainToolTip(level.shown(level.challenge().task)));
        setFixedHeight(std::max(28, fontMetrics().height() + 10));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(palette().highlight().color(), underMouse() || hasFocus() ? 50 : 0));
        painter.drawRoundedRect(rect(), 6, 6);
        const QRectF disc(6, 3, height() - 6, height() - 6);
        const QPointF middle = disc.center();
        painter.setPen(QPen(faded(palette().text().color(), 90), 2));
        painter.drawLine(QLineF(middle.x(), isFirst_ ? middle.y() : 0, middle.x(), isLast_ ? middle.y() : height()));
        const bool isPassed = hasPassed(level_);
        const bool isStarred = isPassed && isAtPar(level_);
        if (isPassed) painter.setPen(Qt::NoPen);
        painter.setBrush(isStarred ? QColor(kParGold) : isPassed ? QColor(kPassedGreen) : palette().base().color());
        painter.drawEllipse(disc);
        painter.setPen(palette().text().color());
        const QRectF words(disc.right() + 8, 0, width() - disc.right() - 8, height());
        painter.drawText(words, Qt::AlignVCenter,
                         fontMetrics().elidedText(level_.title(), Qt::ElideRight, static_cast<int>(words.width())));
        if (isPassed) painter.setPen(isStarred ? QColor(kInkOnAmber) : Qt::white);
        painter.setFont(scaledFont(font(), isPassed ? 1 : 0.82));
        painter.drawText(disc, Qt::AlignCenter,
                         isStarred  ? QStringLiteral("★")
                         : isPassed ? QStringLiteral("✓")
                                    : QString::number(number_));
    }

private:
    const Level& level_;
    int number_;
    bool isFirst_;
    bool isLast_;
};

}  // namespace

CampaignMap::CampaignMap() : progress_(makeParagraph("challenge.progress")) {
    QBoxLayout* column = makeColumn(this, 0, {10, 10, 10, 10});
    column->addWidget(progress_);
    const std::vector<Level>& levels = campaign();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Level& level = levels[i];
        const bool isFirst = i == 0 || levels[i - 1].chapter != level.chapter;
        if (isFirst) {
            QLabel* title = makeStrongLabel();
            title->setText(exampleText(level.chapter));
            title->setContentsMargins(4, 12, 0, 4);
            column->addWidget(title);
        }
        auto* stop = new LevelStop(level, static_cast<int>(i) + 1, isFirst,
                                   i + 1 == levels.size() || levels[i + 1].chapter != level.chapter);
        connect(stop, &QAbstractButton::clicked, this, [this, &level] { Q_EMIT chosen(level); });
        column->addWidget(stop);
    }
    column->addStretch();
}

void CampaignMap::showEvent(QShowEvent* /*event*/) {
    progress_->setText(tr("%1 of %2 passed, and %3 ★ at par in all three scores. Take them in any order.")
                           .arg(std::ranges::count_if(campaign(), hasPassed))
                           .arg(campaign().size())
                           .arg(std::ranges::count_if(campaign(), isAtPar)));
}

}  // namespace robugs

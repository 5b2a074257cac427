#include "playfields/insight/team_card.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include "playfields/render/art.h"
#include "playfields/robugs/robug_actions.h"
#include "ui/controls.h"
#include "ui/elided_text.h"
#include "ui/text.h"

namespace robugs {

class FameBar : public QWidget {
public:
    explicit FameBar(QColor colour) : colour_(colour) { setFixedHeight(8); }

    void setShare(double share) {
        share_ = std::min(share, 1.0);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().mid());
        painter.drawRoundedRect(rect(), 4, 4);
        painter.setBrush(colour_);
        painter.drawRoundedRect(QRectF(0, 0, width() * share_, height()), 4, 4);
    }

private:
    QColor colour_;
    double share_ = 0;
};

namespace {

/// Rounded down, so that no team seems to have reached the goal before it has.
QString fameText(int fame) {
    const int thousandths = fame / (kFullFame / 1000);
    return QLocale().toString(thousandths / 1000.0, 'f', 3);
}

QString countedThings(std::int64_t count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(groupedNumber(count));
}

}  // namespace

TeamCard::TeamCard(RobugType team)
    : team_(team),
      picture_(new QLabel),
      name_(new ElidedText(1)),
      score_(makeStrongLabel()),
      details_(makeFaintLabel({})),
      fame_(new FameBar(typeColour(team))) {
    setObjectName(toQString(word(team)) + "Card");
    score_->setObjectName(toQString(word(team)) + "Score");
    details_->setObjectName(toQString(word(team)) + "Details");
    details_->setWordWrap(true);
    picture_->setPixmap(robugPixmap(lookOf(team), Heading::North, 32, 2));
    fame_->setToolTip(tr("Fame, which follows the team's share of the hill. A full bar is the fame that wins."));
    name_->setObjectName(toQString(word(team)) + "Name");
    name_->setFont(score_->font());
    nameAfter({});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(picture_, 0, 0, 3, 1);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(score_, 0, 2);
    grid->addWidget(fame_, 1, 1, 1, 2);
    grid->addWidget(details_, 2, 1, 1, 2);
}

void TeamCard::nameAfter(const QString& design) {
    constexpr int kLongestTeamName = 40;
    name_->setFullText(design.isEmpty()
                           ? RobugActions::nameOf(team_)
                           : tr("%1 (%2)", "a robug, and the colour of its team")
                                 .arg(design.simplified().left(kLongestTeamName), translated(word(team_))));
}

QString TeamCard::name() const {
    return name_->text();
}

void TeamCard::showStanding(const Standing& standing, const Playfield& playfield) {
    const Rules& rules = playfield.rules;
    const bool countsFame = rules.hillInterval != 0 || standing.fame != 0;
    const int goal = rules.fameToWinThousandths == 0 ? kFullFame : rules.fameToWinThousandths * (kFullFame / 1000);
    fame_->setVisible(countsFame);
    fame_->setShare(standing.fame / static_cast<double>(goal));

    QStringList score;
    if (!playfield.arena.locations.empty() || standing.points != 0)
        score << countedThings(standing.points, tr("1 point"), tr("%1 points"));
    if (countsFame) score << tr("fame %1").arg(fameText(standing.fame));
    const QString hitPoints = countedThings(standing.hitPoints, tr("1 hit point"), tr("%1 hit points"));
    QStringList details{standing.robugs == 0 ? tr("No robugs left")
                                             : countedThings(standing.robugs, tr("1 robug"), tr("%1 robugs"))};
    (score.isEmpty() ? score : details) << hitPoints;
    if (const auto held = std::ranges::count(playfield.arena.locations, standing.team, &VictoryLocation::holder))
        details << countedThings(held, tr("1 location"), tr("%1 locations"));
    if (rules.supplyLimit != 0)
        details << tr("supply %1/%2").arg(groupedNumber(standing.parts), groupedNumber(rules.supplyLimit));
    score_->setText(score.join(QStringLiteral(" · ")));
    details_->setText(details.join(QStringLiteral(" · ")));
    picture_->setEnabled(standing.robugs > 0);
}

}  // namespace robugs

#include "app/desktop/challenges/score_card.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "ui/controls.h"
#include "ui/text.h"

namespace robugs {

ScoreCard::ScoreCard() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (int column = 0; const QString& heading : {tr("Now"), tr("Your best"), tr("Par")})
        grid->addWidget(makeFaintLabel(heading), 0, ++column, Qt::AlignCenter);
    const std::array titles{tr("Parts"), tr("Total ticks"), tr("Memory")};
    const std::array tips{tr("Chips count as what is inside them, and pins as nothing."),
                          tr("Added up over all the cases and seeds."),
                          tr("The bits in toggles, delays and loops of gates.")};
    for (std::size_t score = 0; score < rows_.size(); ++score) {
        const QString name = "score." + toQString(kScoreWords[score]);
        const Row& row = rows_[score] = {
            makeParagraph(name + ".now"),
            makeButton(name + ".best", {}, tr("Bring back the circuit that made this score. Undo brings yours back.")),
            makeParagraph(name + ".par")};
        auto* title = new QLabel(titles[score]);
        title->setToolTip(tips[score]);
        row.best->setFlat(true);
        row.best->setMinimumWidth(50);
        for (QLabel* number : {row.now, row.par}) number->setAlignment(Qt::AlignCenter);
        for (int column = 0; QWidget * cell : std::initializer_list<QWidget*>{title, row.now, row.best, row.par})
            grid->addWidget(cell, static_cast<int>(score) + 1, column++);
        connect(row.best, &QPushButton::clicked, this, [this, score] { Q_EMIT bestChosen(score); });
    }
}

void ScoreCard::showScores(const Level& level, const Grade& grade) {
    const Par best = bestScores(level);
    const auto shown = [](std::optional<std::uint64_t> value) {
        return value ? groupedNumber(*value) : QStringLiteral("–");
    };
    for (std::size_t score = 0; score < rows_.size(); ++score) {
        const std::optional<std::uint64_t> par = level.challenge().par[score];
        const bool isKnown = kScoreWords[score] == "ticks" ? grade.hasPassed : !grade.cases.empty();
        rows_[score].now->setText(shown(isKnown ? std::optional(grade.scores[score]) : std::nullopt));
        rows_[score].best->setText(shown(best[score]) + (best[score] && best[score] <= par ? " ★" : ""));
        rows_[score].best->setEnabled(best[score].has_value());
        rows_[score].par->setText(shown(par));
    }
}

}  // namespace robugs

#include "app/desktop/challenges/wanted_table.h"

#include <QHeaderView>

#include "app/desktop/challenges/challenge_colours.h"
#include "ui/text.h"

namespace robugs {

WantedTable::WantedTable() {
    setObjectName("challenge.table");
    setAccessibleName(tr("The table to match"));
    setToolTip(tr("A row for each tick. The outputs are in bold, and a dash may be either value."));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    horizontalHeader()->setMinimumSectionSize(22);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
}

void WantedTable::showRows(const BenchTable& table, const std::vector<std::string>& given) {
    constexpr int kRowsInView = 9;
    QStringList names;
    for (const auto* side : {&table.inputs, &table.outputs})
        for (const std::string& name : *side) names << toQString(name).left(30);
    clear();
    setColumnCount(static_cast<int>(names.size()));
    setRowCount(static_cast<int>(table.rows.size()));
    setHorizontalHeaderLabels(names);
    QFont bold = font();
    bold.setBold(true);
    const QTableWidgetItem* firstWrong = nullptr;
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const char wanted = table.rows[row][column];
            auto* cell = new QTableWidgetItem(QString(wanted));
            cell->setTextAlignment(Qt::AlignCenter);
            if (column >= std::ssize(table.inputs)) cell->setFont(bold);
            setItem(row, column, cell);
            if (given.empty() || wanted == '-' || given[row][column] == wanted) continue;
            cell->setText(tr("want %1").arg(wanted));
            cell->setBackground(QColor(kNotYetAmber));
            cell->setForeground(QColor(kInkOnAmber));
            if (firstWrong == nullptr) firstWrong = cell;
        }
    }
    setFixedHeight(std::min(rowCount(), kRowsInView) * verticalHeader()->defaultSectionSize() +
                   2 * horizontalHeader()->sizeHint().height());
    if (firstWrong != nullptr) scrollToItem(firstWrong, PositionAtCenter);
}

}  // namespace robugs

#include "circuits/understanding/table_window.h"

#include <QAbstractTableModel>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <sstream>

#include "circuits/circuit_document.h"
#include "core/analysis/behaviour_table.h"
#include "core/base/error.h"
#include "ui/beside.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/export.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

class BehaviourModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::optional<BehaviourTable>& table() const { return table_; }
    void setTable(std::optional<BehaviourTable> table) {
        beginResetModel();
        table_ = std::move(table);
        rows_.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return table_ && !parent.isValid() ? static_cast<int>(table_->rowCount()) : 0;
    }
    int columnCount(const QModelIndex& parent) const override {
        return table_ && !parent.isValid() ? static_cast<int>(table_->headings().size()) : 0;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (!table_ || orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
        return toQString(table_->headings()[section]).left(40);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!table_) return {};
        std::vector<bool>& row = rows_[index.row()];
        if (row.empty()) row = table_->row(index.row());
        const bool value = row[index.column()];
        const QPalette palette = QApplication::palette();
        switch (role) {
        case Qt::DisplayRole: return QString(value ? "1" : "0");
        case Qt::TextAlignmentRole: return Qt::AlignCenter;
        case Qt::ForegroundRole: return palette.brush(value ? QPalette::Text : QPalette::PlaceholderText);
        case Qt::BackgroundRole: {
            if (std::cmp_less(index.column(), table_->inputCount())) return {};
            return faded(palette.color(QPalette::Highlight), value ? 95 : 25);
        }
        default: return {};
        }
    }

private:
    std::optional<BehaviourTable> table_;
    mutable std::map<int, std::vector<bool>> rows_;  // those that have been looked at
};

class BehaviourWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BehaviourWindow)

public:
    BehaviourWindow(const CircuitDocument& document, QWidget* editor) : QDialog(editor), document_(document) {
        setAttribute(Qt::WA_DeleteOnClose);
        view_->setModel(model_);
        view_->setAccessibleName(tr("Behaviour table"));
        view_->setToolTip(tr("Each row is one tick: 1 is on, 0 is off."));
        view_->setSelectionMode(QAbstractItemView::SingleSelection);
        view_->setSelectionBehavior(QAbstractItemView::SelectRows);
        view_->setTabKeyNavigation(false);
        view_->verticalHeader()->hide();
        view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        view_->horizontalHeader()->setResizeContentsPrecision(1);
        view_->horizontalHeader()->setHighlightSections(false);
        auto* buttons = makeDialogButtons(this, QDialogButtonBox::Close);
        copy_->setObjectName("circuit.table.copy");
        copy_->setToolTip(tr("Put the whole table on the clipboard, in aligned columns."));
        buttons->addButton(copy_, QDialogButtonBox::ActionRole);
        buttons->addButton(save_, QDialogButtonBox::ActionRole);
        auto* column = new QVBoxLayout(this);
        column->addWidget(summary_);
        column->addWidget(view_, 1);
        column->addWidget(buttons);

        connect(copy_, &QPushButton::clicked, this,
                [this] { QApplication::clipboard()->setText(toQString(writer(&BehaviourTable::writeText)())); });
        connect(save_, &QPushButton::clicked, this, [this] {
            requestExport(*this, {tr("Save Table"),
                                  "table",
                                  {{tr("CSV table"), "csv", writer(&BehaviourTable::writeCsv)},
                                   {tr("Plain text"), "txt", writer(&BehaviourTable::writeText)}}});
        });
        connect(&document, &CircuitDocument::circuitChanged, this, &BehaviourWindow::follow);
        follow();
        const int width = std::clamp(view_->horizontalHeader()->length() + 50, 340, 1000);
        const int rows = view_->horizontalHeader()->sizeHint().height() + view_->verticalHeader()->length();
        const int around = heightForWidth(width) - view_->sizeHint().height();
        resize(width, std::min(around + rows + 4 * view_->frameWidth(), 560));
    }

private:
    std::function<std::string()> writer(void (BehaviourTable::*write)(std::ostream&) const) const {
        return [table = model_->table(), write] {
            std::ostringstream text;
            if (table) ((*table).*write)(text);
            return std::move(text).str();
        };
    }

    void follow() {
        setWindowTitle(tr("Behaviour of %1").arg(document_.title()));
        try {
            BehaviourTable table(document_.circuit(), BehaviourTable::Parts::ByCaption);
            summary_->setText(tr("What it senses and remembers is on the left. What it then does, and remembers next, "
                                 "is tinted. Rows: %L1.")
                                  .arg(table.rowCount()));
            model_->setTable(std::move(table));
        } catch (const Error& error) {
            summary_->setText(tr("There is no table to show: %1.").arg(QString::fromUtf8(error.what())));
            model_->setTable(std::nullopt);
        }
        for (QPushButton* button : {copy_, save_}) button->setEnabled(model_->table().has_value());
        view_->resizeColumnsToContents();
    }

    const CircuitDocument& document_;
    BehaviourModel* model_ = new BehaviourModel(this);
    QLabel* summary_ = makeParagraph({});
    QTableView* view_ = new QTableView;
    QPushButton* copy_ = new QPushButton(tr("&Copy as Text"));
    QPushButton* save_ = makeButton("circuit.table.save", tr("&Save…"), tr("Save the whole table as CSV or text."));
};

}  // namespace

void showBehaviourTable(const CircuitDocument& document, QWidget* editor, const QWidget& board) {
    const QString id = "circuit.table.window";
    auto* window = editor->findChild<QDialog*>(id);
    if (window == nullptr) {
        window = new BehaviourWindow(document, editor);
        window->setObjectName(id);
        moveBeside(*window, board);
    }
    presentWindow(*window);
}

}  // namespace robugs

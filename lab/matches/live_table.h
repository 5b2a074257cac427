#pragma once

#include <QTableView>

namespace robugs {

/// A read-only table that asks for its cells only as it shows them.
class LiveTable : public QTableView {
    Q_OBJECT

public:
    /// `whenEmpty` shows while it has no rows.
    LiveTable(const QString& name, const QString& title, QString whenEmpty);

Q_SIGNALS:
    /// By a click, or by Enter.
    void cellChosen(int row, int column);

protected:
    /// Says that any cell may have changed. The scroll and the current cell stay, unless the size changes.
    void refresh(int rows, int columns);
    /// `role` is one of Qt::ItemDataRole.
    virtual QVariant cell(int row, int column, int role) const = 0;
    virtual QVariant heading(int /*section*/, Qt::Orientation /*orientation*/, int /*role*/) const { return {}; }

    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    Model* model_;
    QString whenEmpty_;
};

}  // namespace robugs

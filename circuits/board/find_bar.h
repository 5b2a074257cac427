#pragma once

#include <QWidget>
#include <functional>

class QLabel;
class QLineEdit;

namespace robugs {

/// A line to type in, named "circuit.find.text", which is hidden until it is opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    /// Selects what matches a text: all of it, or with a turn from 0 on, one after another. Returns how much matches.
    using Finder = std::function<int(const QString& text, int turn)>;
    static constexpr int kAll = -1;

    explicit FindBar(Finder finder);

    void open();

Q_SIGNALS:
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(int turn);
    void finish();

    Finder finder_;
    QLineEdit* text_;
    QLabel* count_;
    int turn_ = kAll;
};

}  // namespace robugs

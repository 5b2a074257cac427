#pragma once

#include <QLabel>

namespace robugs {

/// Plain text in a fixed number of lines that never asks for more width. What does not fit ends in an ellipsis, and
/// the tooltip has it all.
class ElidedText : public QLabel {
    Q_OBJECT

public:
    explicit ElidedText(int lines);

    void setFullText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int lines_;
};

}  // namespace robugs

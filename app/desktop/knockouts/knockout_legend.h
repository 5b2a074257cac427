#pragma once

#include <QLabel>

namespace robugs {

/// Says what the colours of knockouts mean.
class KnockoutLegend : public QLabel {
    Q_OBJECT

public:
    KnockoutLegend();

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();
};

}  // namespace robugs

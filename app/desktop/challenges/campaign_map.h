#pragma once

#include <QWidget>

class QLabel;

namespace robugs {

struct Level;

/// The chapters, each a string of its levels. A level's button is called "level.KEY".
class CampaignMap : public QWidget {
    Q_OBJECT

public:
    CampaignMap();

Q_SIGNALS:
    void chosen(const robugs::Level& level);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* progress_;
};

}  // namespace robugs

#pragma once

#include <QWidget>

class QListWidget;
class QStackedWidget;

namespace robugs {

/// Pages with a list of their titles at the side, whose object name is "groups".
class OptionGroups : public QWidget {
    Q_OBJECT

public:
    OptionGroups();

    /// Returns its number. A page that is too long scrolls.
    int addPage(const QString& title, QWidget* page);
    /// Stands above the pages that are added next.
    void addHeading(const QString& title);
    /// Marks a page as one whose options are not all as usual.
    void setInUse(int page, bool isInUse);

private:
    QListWidget* list_;
    QStackedWidget* pages_;
};

}  // namespace robugs

#pragma once

#include <QDialog>
#include <QList>
#include <QUrl>

class QLabel;
class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace robugs {

/// The pages of docs/, which are built into the program, beside a list of them that can be searched.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Follows a link such as "arena.md#parts". False if there is no such page or heading.
    bool follow(const QUrl& link);

private:
    struct Place {
        QString page;
        int scroll = 0;
    };

    void showPage(const QString& page);
    bool scrollToHeading(const QString& anchor);
    void goBack();
    void listMatchingPages();
    void findNext();

    QLineEdit* search_;
    QListWidget* contents_;
    QLabel* noMatch_;
    QTextBrowser* text_;
    QAction* back_;
    QString page_;
    QList<Place> visited_;
};

}  // namespace robugs

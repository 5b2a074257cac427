#include "app/desktop/help/manual_window.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QResource>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

#include "ui/actions.h"
#include "ui/controls.h"

namespace robugs {
namespace {

constexpr auto kFirstManualPage = "manual.md";
constexpr auto kLastManualPage = "architecture.md";

QString manualText(const QString& page) {
    return QString::fromUtf8(QResource(":/docs/" + page).uncompressedData());
}

/// The first page, those that it links to in that order, then the rest, and last the one for programmers.
QStringList manualPages() {
    QStringList pages{kFirstManualPage};
    for (const auto& link : QRegularExpression(R"(\]\(([\w-]+\.md))").globalMatch(manualText(kFirstManualPage)))
        pages << link.captured(1);
    pages << QDir(":/docs").entryList({"*.md"});
    pages.removeDuplicates();
    if (pages.removeOne(kLastManualPage)) pages << kLastManualPage;
    return pages;
}

/// Qt sets Markdown with no room round headings or in tables.
void loosenManualPage(QTextDocument& document) {
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0) continue;
        format.setTopMargin(18);
        format.setBottomMargin(6);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (table == nullptr) continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setCellSpacing(0);
        format.setCellPadding(4);
        format.setTopMargin(6);
        format.setBottomMargin(6);
        table->setFormat(format);
    }
}

}  // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent),
      search_(new QLineEdit),
      contents_(new QListWidget),
      noMatch_(makeFaintLabel(tr("No page has these words."))),
      text_(new QTextBrowser),
      back_(makeAction(this,
                       {"manual.back", tr("Back"), tr("Return to where you were."), "edit-undo", QKeySequence::Back},
                       [this] { goBack(); })) {
    setWindowTitle(tr("Manual"));
    resize(1000, 660);
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search"));
    search_->setToolTip(tr("Lists only the pages with these words. Enter finds them on the page."));
    contents_->setAccessibleName(tr("Contents"));
    contents_->setToolTip(tr("The pages of the manual."));
    contents_->setFixedWidth(230);
    contents_->setWordWrap(true);
    contents_->setSpacing(2);
    for (const QString& page : manualPages())
        (new QListWidgetItem(manualText(page).section('\n', 0, 0).remove('#').trimmed(), contents_))
            ->setData(Qt::UserRole, page);
    text_->setAccessibleName(tr("Page"));
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(16);
    auto* back = new QToolButton;
    back->setDefaultAction(back_);
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* grid = new QGridLayout(this);
    grid->addWidget(search_, 0, 0);
    grid->addWidget(back, 0, 1, Qt::AlignLeft);
    grid->addWidget(contents_, 1, 0);
    grid->addWidget(noMatch_, 1, 0, Qt::AlignCenter);
    noMatch_->hide();
    grid->addWidget(text_, 1, 1);
    grid->setColumnStretch(1, 1);

    connect(text_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::listMatchingPages);
    connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item == nullptr || item->data(Qt::UserRole) == page_) return;
        follow(QUrl(item->data(Qt::UserRole).toString()));
        text_->find(search_->text());
    });
    showPage(kFirstManualPage);
}

bool ManualWindow::follow(const QUrl& link) {
    const QString page = link.path().isEmpty() ? page_ : link.path();
    if (!link.isRelative() || manualText(page).isEmpty()) return false;
    visited_.append({page_, text_->verticalScrollBar()->value()});
    showPage(page);
    return !link.hasFragment() || scrollToHeading(link.fragment());
}

void ManualWindow::showPage(const QString& page) {
    page_ = page;
    text_->setMarkdown(page.endsWith(".md") ? manualText(page) : "```\n" + manualText(page) + "```");
    loosenManualPage(*text_->document());
    text_->moveCursor(QTextCursor::Start);
    back_->setEnabled(!visited_.isEmpty());
    for (int row = 0; row < contents_->count(); ++row)
        if (contents_->item(row)->data(Qt::UserRole) == page) contents_->setCurrentRow(row);
}

bool ManualWindow::scrollToHeading(const QString& anchor) {
    const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0) continue;
        if (block.text().toLower().remove(punctuation).replace(' ', '-') != anchor) continue;
        text_->moveCursor(QTextCursor::End);  // so that the heading ends up at the top
        text_->setTextCursor(QTextCursor(block));
        return true;
    }
    return false;
}

void ManualWindow::goBack() {
    const Place place = visited_.takeLast();
    showPage(place.page);
    text_->moveCursor(QTextCursor::End);  // lays the whole page out
    text_->verticalScrollBar()->setValue(place.scroll);
}

void ManualWindow::listMatchingPages() {
    bool hasMatch = false;
    for (int row = 0; row < contents_->count(); ++row) {
        QListWidgetItem* item = contents_->item(row);
        item->setHidden(
            !manualText(item->data(Qt::UserRole).toString()).contains(search_->text(), Qt::CaseInsensitive));
        hasMatch = hasMatch || !item->isHidden();
    }
    noMatch_->setHidden(hasMatch);
}

void ManualWindow::findNext() {
    if (text_->find(search_->text())) return;
    text_->moveCursor(QTextCursor::Start);
    for (int step = 1; step <= contents_->count(); ++step) {
        const int row = (contents_->currentRow() + step) % contents_->count();
        if (contents_->item(row)->isHidden()) continue;
        contents_->setCurrentRow(row);
        return;
    }
}

}  // namespace robugs

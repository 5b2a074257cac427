#include "circuits/understanding/words_panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QListWidget>

#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "core/analysis/nodes.h"
#include "core/circuit/expanded_size.h"
#include "ui/controls.h"
#include "ui/painting.h"
#include "ui/start_job.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

constexpr int kSentenceIconSide = 24;

QPixmap sentenceIcon(PartArt& art, const Part& part, qreal pixelRatio) {
    QPixmap icon = clearPixmap({kSentenceIconSide, kSentenceIconSide}, pixelRatio);
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(kSentenceIconSide / 2.0, kSentenceIconSide / 2.0);
    painter.scale(kSentenceIconSide / 48.0, kSentenceIconSide / 48.0);
    art.paint(painter, part.kind, part.facing);
    painter.end();
    return icon;
}

}  // namespace

WordsPanel::WordsPanel(BoardSession& session, BoardView& view)
    : session_(session), view_(view), account_(makeParagraph("circuit.account")), list_(new QListWidget) {
    account_->setForegroundRole(QPalette::PlaceholderText);
    account_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    account_->setContentsMargins(4, 0, 4, 0);
    list_->setObjectName("circuit.sentences");
    list_->setAccessibleName(tr("What it does"));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({kSentenceIconSide, kSentenceIconSide});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QBoxLayout* column = makeColumn(this, 3, {6, 4, 6, 0});
    column->addWidget(account_);
    column->addWidget(list_);
    account_->hide();

    connect(list_, &QListWidget::itemClicked, this, [this] { selectPartOf(list_->currentRow()); });
    connect(list_, &QListWidget::itemActivated, this, [this] { selectPartOf(list_->currentRow()); });
    connect(&session.document(), &CircuitDocument::circuitChanged, this, [this] {
        showAccount({});
        narrate();
    });
    connect(&longNarration_, &QFutureWatcherBase::finished, this, [this] {
        if (!longNarration_.isCanceled()) present(longNarration_.result());
    });
}

void WordsPanel::showAccount(const QString& account) {
    account_->setText(account);
    account_->setHidden(account.isEmpty());
}

void WordsPanel::showEvent(QShowEvent* /*event*/) {
    narrate();
}

void WordsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && isVisible()) present(sentences_);
}

void WordsPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitList();
}

void WordsPanel::narrate() {
    constexpr std::size_t kMostPartsNarratedAtOnce = 200;
    longNarration_.cancel();
    if (!isVisible()) return;
    const std::shared_ptr<const Circuit> circuit = session_.document().sharedCircuit();
    if (circuit->parts.size() + partsInChips(*circuit) <= kMostPartsNarratedAtOnce) {
        present(sentencesOf(*circuit));
        return;
    }
    present({{{}, tr("Reading the circuit…").toStdString()}});
    longNarration_.setFuture(startJob<std::vector<Sentence>>(*QThreadPool::globalInstance(), [circuit](auto& promise) {
        std::vector<Sentence> sentences;
        const WorkOutcome outcome = outcomeOf([&] { sentences = sentencesOf(*circuit); });
        if (outcome.hasFailed()) sentences = {{{}, outcome.cause.toStdString()}};
        promise.addResult(std::move(sentences));
    }));
}

void WordsPanel::present(std::vector<Sentence> sentences) {
    sentences_ = std::move(sentences);
    const Circuit& circuit = session_.document().circuit();
    PartArt art(isDarkTheme());
    list_->clear();
    for (const Sentence& sentence : sentences_) {
        auto* item = new QListWidgetItem(toQString(sentence.text), list_);
        if (sentence.part.empty()) item->setFlags(Qt::NoItemFlags);
        const auto part = circuit.parts.find(sentence.part);
        if (part != circuit.parts.end()) item->setIcon(sentenceIcon(art, part->second, devicePixelRatio()));
    }
    fitList();
}

void WordsPanel::fitList() {
    // The board keeps most of the height.
    const int most = std::max(2 * kSentenceIconSide, window()->height() / 4);
    list_->doItemsLayout();
    const int needed = list_->count() == 0 ? 0
                                           : list_->visualItemRect(list_->item(list_->count() - 1)).bottom() -
                                                 list_->visualItemRect(list_->item(0)).top();
    list_->setFixedHeight(std::min(needed + 2 + 2 * list_->frameWidth(), most));
}

void WordsPanel::selectPartOf(int row) {
    if (row < 0 || row >= std::ssize(sentences_)) return;
    const std::string part(boardPartOf(sentences_[row].part));
    session_.goInto({});
    if (session_.board().find(part)) session_.select({{part}});
    view_.revealSelection();
}

}  // namespace robugs

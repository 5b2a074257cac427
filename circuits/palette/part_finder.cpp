#include "circuits/palette/part_finder.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QVBoxLayout>

#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "core/circuit/chips.h"
#include "ui/controls.h"
#include "ui/keys.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr int kFinderIconSide = 28;
constexpr int kFinderMostRows = 7;
constexpr std::size_t kFinderMostChoices = 200;

QIcon finderIconOf(PartArt& art, const Part& part, double pixelRatio) {
    QPixmap picture(QSize(kFinderIconSide, kFinderIconSide) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(kFinderIconSide / 2.0, kFinderIconSide / 2.0);
    painter.scale(0.54, 0.54);
    art.paint(painter, part.kind, part.facing);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

}  // namespace

PartFinder::PartFinder(BoardSession& session, BoardView& view)
    : QFrame(&view),
      session_(session),
      view_(view),
      art_(isDarkTheme()),
      line_(new QLineEdit),
      list_(new QListWidget),
      noMatch_(new QLabel(tr("No part has that name."))) {
    setObjectName("circuit.finder");
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    line_->setAccessibleName(tr("Name of the part to add"));
    line_->setPlaceholderText(tr("bumper left, nand…"));
    line_->setToolTip(tr("Type the start of a part's name. Enter adds it, and Escape closes this."));
    line_->installEventFilter(this);
    list_->setAccessibleName(tr("Matching parts"));
    list_->setToolTip(tr("Click a part to add it."));
    list_->setFocusProxy(line_);
    list_->setIconSize({kFinderIconSide, kFinderIconSide});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    noMatch_->setMargin(4);
    QBoxLayout* column = makeColumn(this, 4, {6, 6, 6, 6});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* widget : std::initializer_list<QWidget*>{line_, list_, noMatch_}) column->addWidget(widget);
    hide();
    connect(line_, &QLineEdit::textChanged, this, &PartFinder::showChoices);
    connect(&session.document(), &CircuitDocument::circuitChanged, this, [this] {
        if (isVisible()) showChoices();
    });
    connect(list_, &QListWidget::itemClicked, this, &PartFinder::addChosen);
    // The focus stays in the line, so a screen reader hears of the choice through it.
    connect(list_, &QListWidget::currentTextChanged, line_, &QWidget::setAccessibleDescription);
}

void PartFinder::open() {
    session_.endGesture();
    pointed_ = view_.placeOfInterest();
    art_.setDark(isDarkTheme());
    line_->clear();
    showChoices();
    show();
    raise();
    line_->setFocus();
}

bool PartFinder::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (const auto* focus = dynamic_cast<QFocusEvent*>(event))
        if (focus->lostFocus() && focus->reason() != Qt::PopupFocusReason) hide();
    return false;
}

void PartFinder::keyPressEvent(QKeyEvent* event) {
    const int rows = list_->count();
    if (const std::optional<Point> step = arrowKeyStep(event->key()); step && rows > 0) {
        list_->setCurrentRow((list_->currentRow() + step->y + rows) % rows);
    } else if (isEnterKey(event->key())) {
        addChosen();
    } else if (event->key() == Qt::Key_Escape) {
        view_.setFocus();
        hide();
    }
}

void PartFinder::showChoices() {
    choices_ = partsMatching(line_->text(), session_.board().circuit().chips);
    std::erase_if(choices_, [this](const PartChoice& choice) { return !session_.document().offers(choice.part.kind); });
    if (choices_.size() > kFinderMostChoices) choices_.resize(kFinderMostChoices);
    list_->clear();
    for (const PartChoice& choice : choices_) {
        auto* row = new QListWidgetItem(finderIconOf(art_, choice.part, devicePixelRatioF()), choice.title, list_);
        row->setToolTip(plainToolTip(choice.help));
    }
    list_->setCurrentRow(0);
    list_->setHidden(choices_.empty());
    noMatch_->setVisible(choices_.empty());

    const int rowsHeight =
        std::min(list_->count(), kFinderMostRows) * list_->sizeHintForRow(0) + 2 * list_->frameWidth();
    list_->setFixedHeight(std::clamp(view_.height() - 70, 0, rowsHeight));
    const int width = std::min(250, view_.width() - 16);
    setGeometry((view_.width() - width) / 2, 8, width, sizeHint().height());
}

void PartFinder::addChosen() {
    if (list_->currentRow() < 0) return;
    PartChoice choice = choices_[list_->currentRow()];
    view_.setFocus();
    hide();
    std::string name;
    const auto add = [&](Circuit& circuit) {
        if (choice.libraryChip != nullptr) choice.part.chip = defineChip(circuit, *choice.libraryChip);
        choice.part.at = placeFor(shapeOf(choice.part, circuit.chips));
        name = addPart(circuit, choice.part);
    };
    if (session_.apply(tr("Add %1").arg(choice.title), add))
        view_.boardFocus().goTo(session_.board().find(name).value_or(0));
}

/// After the selected part if that could feed it, and else at the start of a new row.
Point PartFinder::placeFor(const PartShape& shape) const {
    const Board& board = session_.board();
    if (session_.selection().parts.empty()) return pointed_;
    const PartShape& before = board.shape(*session_.selection().parts.begin());
    if (!before.outputs.empty() && !shape.inputs.empty())
        return before.outputs.front().at + Point{4, 0} - shape.inputs.front().at;
    Point corner = before.centre;
    for (const BoardPart& other : board.parts())
        corner = {std::min(corner.x, other.shape.centre.x), std::max(corner.y, other.shape.centre.y)};
    return corner + Point{0, kPartPitch + 1};
}

}  // namespace robugs

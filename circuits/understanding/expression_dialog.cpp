#include "circuits/understanding/expression_dialog.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "circuits/board/board_session.h"
#include "circuits/render/board_captions.h"
#include "circuits/render/part_art.h"
#include "core/analysis/nodes.h"
#include "core/analysis/synthesis.h"
#include "ui/beside.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

class ExpressionDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExpressionDialog)

public:
    ExpressionDialog(BoardSession& session, const Pin& input, QWidget* parent)
        : QDialog(parent), session_(session), part_(input.part) {
        setObjectName("circuit.expression.dialog");
        setWindowTitle(tr("Expression for %1").arg(captionText(captionOf(session.board().circuit(), part_)).left(60)));
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(kWidth);
        const auto inputs = static_cast<int>(session.board().shape(part_).inputs.size());
        for (int pin = 0; pin < inputs; ++pin) pin_->addItem(tr("Input %1").arg(pin + 1));
        pin_->setCurrentIndex(input.index);
        pin_->setToolTip(tr("Which of the part's inputs the expression drives."));
        text_->setToolTip(tr("When this input is to be on."));
        text_->setAccessibleName(tr("Expression"));
        text_->setPlaceholderText("food_radar.left and not bumper.front");
        verdict_->setAlignment(Qt::AlignTop);
        verdict_->setMinimumHeight(2 * fontMetrics().height());
        auto* help = new QLabel(tr("Detectors with .front, .right, .back or .left: %1\n"
                                   "Other detectors: %2\n"
                                   "Gates: and, or, xor, nand, nor, xnor, not, and brackets\n"
                                   "Also: on, off, random, toggle(…), delay(…), and the label or name of any part")
                                    .arg(toQString(expressionDetectors(true)), toQString(expressionDetectors(false))));
        help->setWordWrap(true);
        help->setForegroundRole(QPalette::PlaceholderText);
        auto* column = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{text_, pin_, verdict_, namesOnBoard(), help, buttons_})
            column->addWidget(widget);
        pin_->setHidden(inputs < 2);

        connect(text_, &QLineEdit::textChanged, this, &ExpressionDialog::check);
        connect(pin_, &QComboBox::activated, this, [this] {
            if (!text_->isModified()) showPresentLogic();
        });

        connect(this, &QDialog::accepted, this, &ExpressionDialog::build);
        showPresentLogic();
        resize(kWidth, heightForWidth(kWidth));
    }

private:
    static constexpr int kWidth = 520;

    QLabel* namesOnBoard() const {
        constexpr int kMostNames = 12;
        QStringList names;
        for (const std::string& name : expressionNames(session_.board().circuit(), kMostNames + 1))
            names << (names.size() == kMostNames ? QString(u'…') : toQString(name).left(102));
        return makeParagraph("circuit.expression.names", names.empty()
                                                             ? tr("Detectors that you name are added to the board.")
                                                             : tr("On this board: %1").arg(names.join(", ")));
    }

    Pin input() const { return {part_, PinSide::Input, pin_->currentIndex()}; }

    /// Another window may have deleted the part meanwhile.
    bool isInputThere() const {
        const Board& board = session_.board();
        return board.find(part_) && pin_->currentIndex() < std::ssize(board.shape(part_).inputs);
    }

    void showPresentLogic() {
        const Circuit& circuit = session_.board().circuit();
        const std::string source = isInputThere() ? sourceOf(circuit, input()) : std::string();
        QString text = source.empty() ? QString() : toQString(expressionText(circuit, source));
        if (!source.empty() && circuit.parts.at(part_).isInverted(input().index)) text = "not (" + text + ')';
        text_->setText(text);
        text_->selectAll();
        check();
    }

    void check() {
        const bool isEmpty = text_->text().trimmed().isEmpty();
        QString verdict = isEmpty ? tr("Type when it is to be on.") : tr("Press Enter to build the gates.");
        bool isGood = !isEmpty;
        try {
            if (!isEmpty) parseExpression(text_->text().toStdString(), session_.board().circuit());
        } catch (const Error& error) {
            verdict = tr("At %1").arg(QString::fromUtf8(error.what()));
            isGood = false;
        }
        QPalette colours = palette();
        if (!isGood && !isEmpty) colours.setColor(QPalette::WindowText, BoardColours::of(isDarkTheme()).mistake);
        verdict_->setPalette(colours);
        verdict_->setText(verdict);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(isGood);
    }

    void build() {
        if (!text_->isModified()) return;
        session_.apply(tr("Expression"), [this](Circuit& circuit) {
            if (!isInputThere()) throw Error(tr("that part is gone").toStdString());
            wireExpression(circuit, input(), parseExpression(text_->text().toStdString(), circuit));
        });
    }

    BoardSession& session_;
    std::string part_;
    QLineEdit* text_ = new QLineEdit;
    QComboBox* pin_ = new QComboBox;
    QLabel* verdict_ = makeParagraph("circuit.expression.verdict");
    QDialogButtonBox* buttons_ = makeDialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

}  // namespace

std::optional<Pin> selectedInput(const BoardSession& session) {
    const BoardSelection& selection = session.selection();
    if (selection.parts.size() != 1) return selection.wire;
    const std::string& name = *selection.parts.begin();
    if (session.board().shape(name).inputs.empty()) return std::nullopt;
    return Pin{name, PinSide::Input, 0};
}

void askForExpression(BoardSession& session, QWidget* parent, const QWidget& board) {
    session.endGesture();
    const std::optional<Pin> input = selectedInput(session);
    if (!input) return;
    auto* dialog = new ExpressionDialog(session, *input, parent);
    moveBeside(*dialog, board);
    dialog->open();
}

}  // namespace robugs

#include "circuits/understanding/understanding_panel.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "circuits/understanding/bench_panel.h"
#include "circuits/understanding/expression_dialog.h"
#include "circuits/understanding/hints_button.h"
#include "circuits/understanding/table_window.h"
#include "circuits/understanding/why_strip.h"
#include "circuits/understanding/words_panel.h"
#include "core/simplifier/simplify.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/text.h"

namespace robugs {

UnderstandingPanel::UnderstandingPanel(CircuitDocument& document, BoardSession& session, BoardView& view,
                                       QWidget* editor)
    : QWidget(editor),
      session_(session),
      view_(view),
      menu_(new QMenu(tr("&Understand"), editor)),
      bar_(new QWidget),
      buttons_(makeRow(nullptr, 2)),
      strips_(makeColumn(nullptr)),
      words_(new WordsPanel(session, view)) {
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& triggered) {
        return addButton(MenuFiller{menu_, editor}(spec, triggered));
    };
    add({"circuit.simplify", tr("S&implify"),
         tr("Find a smaller circuit that acts just the same, and say what it does. A live robug's opens as a copy."),
         "circuit-simplify", Qt::CTRL | Qt::Key_L},
        [this] { Q_EMIT simplifyRequested(); });
    showsWords_ = add({"circuit.words", tr("In &Words"), tr("Say in one sentence what makes each effector act."),
                       "circuit-words", Qt::CTRL | Qt::Key_I},
                      [] {});
    showsWords_->setCheckable(true);
    connect(showsWords_, &QAction::toggled, words_, &QWidget::setVisible);
    afterTools_ = menu_->addSeparator();
    QAction* expression = add({"circuit.expression", tr("&Expression…"),
                               tr("Type the logic for the selected effector, gate or wire, and get its gates."),
                               "circuit-expression", Qt::CTRL | Qt::Key_E},
                              [&session, &view, editor] { askForExpression(session, editor, view); });
    add({"circuit.table", tr("T&able"), tr("Show what the circuit does for all that it can sense and remember."),
         "circuit-table", Qt::CTRL | Qt::Key_T},
        [&document, &view, editor] { showBehaviourTable(document, editor, view); });
    auto* hints = new HintsButton(session, view);
    menu_->addMenu(hints->menu());
    menu_->addSeparator();
    QAction* bench =
        add({"circuit.bench", tr("&Bench"), tr("Try the circuit without a playfield: switch its detectors, and step."),
             "circuit-bench", Qt::CTRL | Qt::Key_B},
            [&document, &view] {
                document.setOnBench(document.bench() == nullptr);
                // The board is about to change its size, and stays fitted while it does.
                view.zoomToFit();
            });
    bench->setCheckable(true);
    QBoxLayout* row = makeRow(bar_, 2, {4, 2, 4, 2});
    row->addLayout(buttons_);
    row->addStretch();
    row->addWidget(hints);
    bar_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QBoxLayout* column = makeColumn(this);
    column->addLayout(strips_);
    column->addWidget(words_);
    column->addWidget(new WhyStrip(document, session, view, this));
    column->addWidget(new BenchPanel(document, session, editor, *menu_));
    column->addWidget(bar_);
    words_->hide();

    const auto follow = [&document, &session, expression, bench] {
        expression->setEnabled(selectedInput(session).has_value());
        bench->setChecked(document.bench() != nullptr);
    };
    follow();
    connect(&session, &BoardSession::changed, this, follow);
    connect(&document, &CircuitDocument::benchChanged, this, follow);
}

void UnderstandingPanel::addTool(QAction* action, QWidget* strip) {
    menu_->insertAction(afterTools_, addButton(action));
    buttons_->insertItem(static_cast<int>(menu_->actions().indexOf(action)), buttons_->takeAt(buttons_->count() - 1));
    strips_->addWidget(strip);
    fitButtons();
}

bool UnderstandingPanel::simplify() {
    // On its own a chip could lose a coin or a gate that counts outside it.
    session_.goInto({});
    const std::shared_ptr<const Board> before = session_.document().board();
    std::string account;
    if (!session_.applyInBackground(
            tr("Simplify"), &view_, tr("Simplifying…"),
            [&account](Circuit& circuit, const Poll& poll) { account = robugs::simplify(circuit, poll); }))
        return false;
    if (session_.document().board() != before) view_.zoomToFit();
    words_->showAccount(toQString(account));
    showsWords_->setChecked(true);
    return true;
}

void UnderstandingPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitButtons();
}

QAction* UnderstandingPanel::addButton(QAction* action) {
    QToolButton* button = makeActionButton(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    buttons_->addWidget(button);
    return action;
}

void UnderstandingPanel::fitButtons() {
    const auto setStyleOf = [this](int place, Qt::ToolButtonStyle style) {
        static_cast<QToolButton*>(buttons_->itemAt(place)->widget())->setToolButtonStyle(style);
        buttons_->invalidate();
        bar_->layout()->invalidate();
    };
    for (int i = 0; i < buttons_->count(); ++i) setStyleOf(i, Qt::ToolButtonTextBesideIcon);
    for (int i = buttons_->count() - 1; i >= 0 && bar_->layout()->sizeHint().width() > width(); --i)
        setStyleOf(i, Qt::ToolButtonIconOnly);
}

}  // namespace robugs

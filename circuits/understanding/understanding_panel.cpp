#include "circuits/understanding/understanding_panel.h"

#include <QBoxLayout>
#include <QMenu>

#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "circuits/understanding/bench_panel.h"
#include "circuits/understanding/expression_dialog.h"
#include "circuits/understanding/hints_button.h"
#include "circuits/understanding/table_window.h"
#include "circuits/understanding/why_strip.h"
#include "ui/actions.h"
#include "ui/controls.h"

namespace robugs {

UnderstandingPanel::UnderstandingPanel(CircuitDocument& document, BoardSession& session, BoardView& view,
                                       QWidget* editor)
    : QWidget(editor), menu_(new QMenu(tr("&Understand"), editor)) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 2, 4, 2);
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& triggered) {
        QAction* action = MenuFiller{menu_, editor}(spec, triggered);
        QToolButton* button = makeActionButton(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return action;
    };
    QAction* expression =
        add({"circuit.expression", tr("&Expression…"),
             tr("Type the logic for the selected effector, gate or wire, and get its gates."), "circuit-expression",
             Qt::CTRL | Qt::Key_E},
            [&session, &view, editor] { askForExpression(session, editor, view, [&view] { view.zoomToFit(); }); });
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
    row->addStretch();
    row->addWidget(hints);

    QBoxLayout* column = makeColumn(this);
    column->addWidget(new WhyStrip(document, session, view, this));
    column->addWidget(new BenchPanel(document, session, editor, *menu_));
    column->addLayout(row);

    const auto follow = [&document, &session, expression, bench] {
        expression->setEnabled(selectedInput(session).has_value());
        bench->setChecked(document.bench() != nullptr);
    };
    follow();
    connect(&session, &BoardSession::changed, this, follow);
    connect(&document, &CircuitDocument::benchChanged, this, follow);
}

}  // namespace robugs

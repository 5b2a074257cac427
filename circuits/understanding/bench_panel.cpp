#include "circuits/understanding/bench_panel.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>

#include "circuits/board/board_session.h"
#include "circuits/understanding/circuit_bench.h"
#include "circuits/understanding/state_row.h"
#include "core/analysis/nodes.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/export.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/timing_diagram.h"

namespace robugs {
namespace {

/// The switches, memory and outcomes, and whatever else is selected.
std::vector<int> nodesToDiagram(const TestBench& bench, const PartNames& selected) {
    constexpr std::size_t kMostOfEach = 24;
    const Netlist& netlist = bench.design()->netlist();
    std::vector<int> nodes = bench.switches();
    nodes.resize(std::min(nodes.size(), kMostOfEach));
    const auto addWhere = [&](const auto& isWanted) {
        const std::size_t limit = nodes.size() + kMostOfEach;
        for (int node = 0; node < std::ssize(netlist.nodes) && nodes.size() < limit; ++node)
            if (isWanted(node)) nodes.push_back(node);
    };
    addWhere([&](int node) {
        const PartKind kind = netlist.nodes[node].kind;
        if (isOutcome(kind) || bench.isSwitch(node)) return false;
        const std::string& name = netlist.names[node];
        if (selected.contains(name)) return true;
        return info(kind).role == PartRole::Memory && bench.design()->circuit().states.empty() &&
               (name == boardPartOf(name) || selected.contains(boardPartOf(name)));
    });
    addWhere([&](int node) { return isOutcome(netlist.nodes[node].kind); });
    return nodes;
}

}  // namespace

BenchPanel::BenchPanel(CircuitDocument& document, BoardSession& session, QWidget* editor, QMenu& menu)
    : QWidget(editor),
      document_(document),
      session_(session),
      run_(makeAction(editor, {"bench.run", tr("&Run"), tr("Run or pause the bench."), "field-run", Qt::Key_F5},
                      [this] { document_.bench()->setRunning(!document_.bench()->isRunning()); })),
      step_(makeAction(editor, {"bench.step", tr("&Step"), tr("Make one tick on the bench."), "field-step", Qt::Key_F6},
                       [this] {
                           document_.bench()->setRunning(false);
                           document_.bench()->step();
                       })),
      reset_(makeAction(editor,
                        {"bench.reset", tr("Rese&t"), tr("Go back to tick 0 and clear the memory."), "field-reset",
                         Qt::SHIFT | Qt::Key_F5},
                        [this] { document_.bench()->reset(); })),
      tick_(new QLabel),
      diagram_(new TimingDiagram),
      scroller_(new QScrollArea) {
    menu.addActions({run_, step_, reset_});
    auto* switches = new QToolButton;
    switches->setObjectName("bench.switches");
    switches->setText(tr("Switches"));
    switches->setToolTip(tr("Turn detectors and input pins on and off. Clicking one on the board does the same."));
    switches->setPopupMode(QToolButton::InstantPopup);
    switches->setMenu(new QMenu(switches));
    connect(switches->menu(), &QMenu::aboutToShow, this, [this, switches] { listSwitches(*switches->menu()); });
    tick_->setContentsMargins(8, 0, 8, 0);
    auto* bar = new QToolBar;
    setUpToolBar(*bar, tr("Bench"));
    bar->addActions({run_, step_, reset_});
    bar->addWidget(switches);
    bar->addAction(makeAction(
        this,
        {"bench.copy", tr("Copy Diagram"), tr("Put the timing diagram on the clipboard, as a picture."), "edit-copy"},
        [this] { QGuiApplication::clipboard()->setPixmap(diagram_->grab()); }));
    bar->addAction(makeAction(
        this, {"bench.export", tr("Export Diagram"), tr("Save the timing diagram as PNG or SVG."), "file-export"},
        [this] { exportChart(*diagram_, "timing"); }));
    bar->addWidget(tick_);

    diagram_->setPlaceholder(tr("Detectors, memory, effectors and selected gates show here, tick by tick."));
    scroller_->setWidget(diagram_);
    scroller_->setAccessibleName(tr("Timing diagram of the bench"));
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    // A height that followed the rows would move the board under the mouse.
    scroller_->setFixedHeight(9 * fontMetrics().height());
    QBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(scroller_);

    connect(diagram_, &TimingDiagram::tickClicked, this, [this](std::uint64_t tick) {
        if (document_.bench() != nullptr) document_.bench()->goTo(tick);
    });
    connect(&document, &CircuitDocument::momentChanged, this, &BenchPanel::refresh);
    connect(&session, &BoardSession::changed, this, &BenchPanel::drawDiagram);
    refresh();
}

void BenchPanel::refresh() {
    const CircuitBench* bench = document_.bench();
    setHidden(bench == nullptr);
    for (QAction* action : {run_, step_, reset_}) action->setEnabled(bench != nullptr);
    const bool isRunning = bench != nullptr && bench->isRunning();
    if (const QString text = isRunning ? tr("&Pause") : tr("&Run"); text != run_->text()) {
        run_->setText(text);
        run_->setIcon(themedIcon(isRunning ? "field-pause" : "field-run"));
    }
    if (bench != nullptr) tick_->setText(tr("Tick %L1").arg(bench->now().tick()));
    drawDiagram();
}

void BenchPanel::drawDiagram() {
    const CircuitBench* bench = document_.bench();
    if (bench == nullptr) return;
    const TestBench& now = bench->now();
    PartNames selected;
    for (const std::string& name : session_.selection().parts) selected.insert(session_.pathOf(name));
    std::vector<TimingRow> rows;
    for (const RunningMachine& machine : machinesToTime(*now.design())) {
        TimingRow& row = rows.emplace_back(timingRowOf(machine, now.design()->circuit()));
        for (const TestBench& tick : bench->ticks())
            row.states.push_back(tick.design() == now.design() ? static_cast<int>(machine.stateIn(tick.values())) : -1);
    }
    for (const int node : nodesToDiagram(now, selected)) {
        const std::string& name = now.design()->netlist().names[node];
        TimingRow& row = rows.emplace_back(TimingRow{toQString(captionOf(now.design()->circuit(), name)), {}});
        for (const TestBench& tick : bench->ticks()) {
            const std::optional<int> then = tick.design() == now.design() ? node : tick.design()->netlist().find(name);
            row.bits.push_back(then ? std::optional<bool>(tick.values()[*then]) : std::nullopt);
        }
    }
    diagram_->setRows(std::move(rows), bench->ticks().front().tick());
    diagram_->setCursorTick(now.tick(), bench->ticks().back().tick() - now.tick());
}

void BenchPanel::listSwitches(QMenu& menu) {
    constexpr int kMostSwitchesListed = 200;
    menu.clear();
    const TestBench& now = document_.bench()->now();
    const Netlist& netlist = now.design()->netlist();
    for (const int node : now.switches()) {
        const std::string title = captionOf(now.design()->circuit(), netlist.names[node]);
        QAction* action = menu.addAction(plainCaption(toQString(title).simplified().left(60)));
        action->setCheckable(true);
        action->setChecked(now.values()[node]);
        connect(action, &QAction::triggered, document_.bench(),
                [this, name = netlist.names[node]] { document_.bench()->flip(name); });
        if (menu.actions().size() == kMostSwitchesListed) break;
    }
    if (menu.isEmpty()) menu.addAction(tr("Add a detector or an input pin first"))->setEnabled(false);
}

}  // namespace robugs

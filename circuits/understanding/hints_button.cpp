#include "circuits/understanding/hints_button.h"

#include <QMenu>

#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "core/circuit/expanded_size.h"
#include "ui/start_job.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/work_outcome.h"

namespace robugs {

HintsButton::HintsButton(BoardSession& session, BoardView& view) : session_(session), view_(view) {
    setObjectName("circuit.hints");
    setToolTip(tr("Things that are allowed, but perhaps not meant. Choose one to select its part."));
    setIcon(themedIcon("circuit-hint"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setAutoRaise(true);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(tr("&Hints"), this));
    connect(menu(), &QMenu::aboutToShow, this, &HintsButton::list);
    pause_.setSingleShot(true);
    pause_.setInterval(100);
    connect(&pause_, &QTimer::timeout, this, &HintsButton::search);
    connect(&session.document(), &CircuitDocument::circuitChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&longSearch_, &QFutureWatcherBase::finished, this, [this] {
        if (!longSearch_.isCanceled()) present(longSearch_.result());
    });
    connect(&session, &BoardSession::levelChanged, this, &HintsButton::search);
    search();
}

void HintsButton::search() {
    constexpr std::size_t kMostPartsSearchedAtOnce = 2000;
    pause_.stop();
    longSearch_.cancel();
    const Circuit& circuit = session_.board().circuit();
    if (circuit.parts.size() + partsInChips(circuit) <= kMostPartsSearchedAtOnce) {
        present(findHints(circuit));
        return;
    }
    // The document's board can be shared with the search, but that of an open chip cannot.
    const auto searched =
        session_.chip() != nullptr ? std::make_shared<const Circuit>(circuit) : session_.document().sharedCircuit();
    longSearch_.setFuture(startJob<std::vector<Hint>>(*QThreadPool::globalInstance(), [searched](auto& promise) {
        std::vector<Hint> hints;
        outcomeOf([&] { hints = findHints(*searched); });
        promise.addResult(std::move(hints));
    }));
    hints_.clear();
    setText(tr("Looking…"));
}

void HintsButton::present(std::vector<Hint> hints) {
    hints_ = std::move(hints);
    PartNames idle;
    for (const Hint& hint : hints_)
        if (hint.kind == HintKind::ReachesNothing) idle.insert(hint.parts.begin(), hint.parts.end());
    view_.dimParts(std::move(idle));
    if (hints_.empty())
        setText(tr("No hints"));
    else
        setText(hints_.size() == 1 ? tr("1 hint") : tr("%L1 hints").arg(hints_.size()));
}

void HintsButton::list() {
    constexpr std::size_t kMostHintsListed = 20;
    if (pause_.isActive()) search();
    menu()->clear();
    for (std::size_t i = 0; i < std::min(hints_.size(), kMostHintsListed); ++i) {
        const QAction* action = menu()->addAction(plainCaption(toQString(hints_[i].text)));
        connect(action, &QAction::triggered, this, [this, names = hints_[i].parts] {
            PartNames parts;
            for (const std::string& name : names)
                if (session_.board().find(name)) parts.insert(name);
            session_.endGesture();
            session_.select({std::move(parts)});
            view_.revealSelection();
        });
    }
    if (hints_.size() > kMostHintsListed)
        menu()->addAction(tr("and %L1 more").arg(hints_.size() - kMostHintsListed))->setEnabled(false);
    if (hints_.empty()) menu()->addAction(tr("Loose ends, such as unwired inputs, would show here"))->setEnabled(false);
}

}  // namespace robugs

#include "circuits/understanding/why_strip.h"

#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "core/analysis/nodes.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// A diagram has no effectors to click, so this is for the first few that act.
Why whyItActs(const CircuitDocument& document, const BoardSession& session) {
    constexpr int kMostDeeds = 3;
    Why all;
    int deeds = 0;
    for (const BoardPart& part : session.board().parts()) {
        if (!isOutcome(part.part->kind) || session.lit().empty() || !session.lit()[part.signal]) continue;
        const std::optional<Why> why = document.explain(session.pathOf(part.name));
        if (why) all.sentence += why->sentence + ' ';
        if (why) all.cells.insert(all.cells.end(), why->cells.begin(), why->cells.end());
        if (++deeds == kMostDeeds) break;
    }
    return all;
}

}  // namespace

WhyStrip::WhyStrip(CircuitDocument& document, BoardSession& session, BoardView& view, QWidget* parent)
    : QLabel(parent), document_(document), session_(session), view_(view) {
    setObjectName("circuit.why");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(10, 2, 10, 0);
    // A height that followed the sentence would make the board jump from tick to tick.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(3 * fontMetrics().lineSpacing() + 4);
    connect(&document, &CircuitDocument::momentChanged, this, &WhyStrip::follow);
    connect(&session, &BoardSession::modeChanged, this, &WhyStrip::follow);
    connect(&session, &BoardSession::changed, this, [this] {
        const PartNames& parts = session_.selection().parts;
        const auto part = parts.size() == 1 ? std::optional(session_.pathOf(*parts.begin())) : std::nullopt;
        if (std::exchange(part_, part) != part) follow();
    });
    follow();
}

WhyStrip::~WhyStrip() {
    showCells({});
}

void WhyStrip::showEvent(QShowEvent* /*event*/) {
    follow();
}

void WhyStrip::hideEvent(QHideEvent* /*event*/) {
    showCells({});
}

void WhyStrip::follow() {
    if (const bool isDark = document_.lit().empty(); isDark != isHidden()) setHidden(isDark);
    if (session_.showsStates() && isVisible()) {
        present(whyItActs(document_, session_));
        return;
    }
    present(part_ && isVisible() ? document_.explain(*part_) : std::nullopt);
}

void WhyStrip::present(std::optional<Why> why) {
    const QString invitation =
        document_.bench() != nullptr
            ? tr("Click a detector or an input pin to switch it, and an effector or an output pin to ask why.")
            : tr("Click an effector to see why it acts, or does not, in the coming tick.");
    setText(why ? toQString(why->sentence) : invitation);
    setToolTip(plainToolTip(text()));
    setForegroundRole(why ? QPalette::WindowText : QPalette::PlaceholderText);
    showCells(why ? why->cells : std::vector<Point>());
    view_.showWhy(std::move(why));
}

void WhyStrip::showCells(std::vector<Point> cells) {
    // Another editor may be lighting cells of the same playfield.
    if (cells == cells_) return;
    cells_ = std::move(cells);
    document_.lightCells(cells_);
}

}  // namespace robugs

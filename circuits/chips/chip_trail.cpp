#include "circuits/chips/chip_trail.h"

#include <QLabel>

#include "circuits/board/board_session.h"
#include "ui/actions.h"
#include "ui/text.h"

namespace robugs {

ChipTrail::ChipTrail(BoardSession& session, QWidget* parent) : QToolBar(parent), session_(session) {
    setObjectName("chip.trail");
    setUpToolBar(*this, tr("The way to the open chip"));
    setToolButtonStyle(Qt::ToolButtonTextOnly);
    hide();
    connect(&session, &BoardSession::changed, this, &ChipTrail::follow);
}

void ChipTrail::follow() {
    const OpenChip::Path path = session_.chipPath();
    const Circuit& circuit = session_.document().circuit();
    QStringList titles{circuit.name.empty() ? tr("Robug") : toQString(circuit.name)};
    for (const std::string& name : path) titles << toQString(name);
    if (std::exchange(titles_, titles) == titles) return;

    // One of them may be what was just clicked.
    for (QAction* old : actions()) old->deleteLater();
    clear();
    for (int depth = 0; depth < titles.size(); ++depth) {
        if (depth > 0) addWidget(new QLabel(QStringLiteral(" › ")));
        QAction* step =
            addAction(plainCaption(fontMetrics().elidedText(titles[depth].simplified(), Qt::ElideRight, 130)));
        const bool isHere = depth == std::ssize(path);
        step->setObjectName(QString("chip.trail.%1").arg(depth));
        step->setToolTip(isHere ? tr("You are in this chip. An edit here changes every copy of it.")
                                : tr("Go back to this board."));
        QFont lettering = font();
        lettering.setBold(isHere);
        lettering.setUnderline(!isHere);
        step->setFont(lettering);
        connect(step, &QAction::triggered, this,
                [this, way = OpenChip::Path(path.begin(), path.begin() + depth)] { session_.goInto(way); });
    }
    setVisible(!path.empty());
}

}  // namespace robugs

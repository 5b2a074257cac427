#include "circuits/palette/part_help.h"

#include <QCoreApplication>
#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include "circuits/render/board_painter.h"
#include "ui/beside.h"
#include "ui/examples.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

class TruthTable {
    Q_DECLARE_TR_FUNCTIONS(TruthTable)

public:
    static QString html(const PartInfo& part) {
        QString table =
            "<table border='1' cellspacing='0' cellpadding='4' style='border-collapse:collapse; margin-top:10px'>";
        QString cell = "<th>%1</th>";
        for (const QStringList& row : rows(part)) {
            table += "<tr>";
            for (const QString& text : row) table += cell.arg(text.toHtmlEscaped());
            table += "</tr>";
            cell = "<td align='center'>%1</td>";
        }
        return table + "</table>";
    }

private:
    static QString bit(bool value) { return value ? tr("true") : tr("false"); }

    /// Headings first.
    static QList<QStringList> rows(const PartInfo& part) {
        switch (part.role) {
        case PartRole::Detector:
            return {{tr("Detects"), tr("Output")}, {tr("nothing"), bit(false)}, {tr("something"), bit(true)}};
        case PartRole::Effector: return {{tr("Input"), tr("Acts")}, {bit(false), tr("no")}, {bit(true), tr("yes")}};
        case PartRole::Source:
            if (part.kind == PartKind::On) return {{tr("Ticks"), tr("Output")}, {tr("all"), bit(true)}};
            return {{tr("Ticks"), tr("Output")}, {tr("half"), bit(false)}, {tr("half"), bit(true)}};
        case PartRole::Memory: return memoryRows(part);
        case PartRole::Pin:
        case PartRole::Chip: return {};
        case PartRole::Gate: break;
        }
        if (part.inputs == 1)
            return {{tr("Input"), tr("Output")},
                    {bit(false), bit(part.gateOutput(false, false))},
                    {bit(true), bit(part.gateOutput(true, false))}};
        QList<QStringList> table{{tr("Input A"), tr("Input B"), tr("Output")}};
        for (const bool a : {false, true})
            for (const bool b : {false, true}) table.append({bit(a), bit(b), bit(part.gateOutput(a, b))});
        return table;
    }

    static QList<QStringList> memoryRows(const PartInfo& part) {
        QList<QStringList> table{{tr("Input"), tr("Output"), tr("Next output")}};
        for (const bool input : {false, true})
            for (const bool output : {false, true})
                table.append({bit(input), bit(output), bit(part.kind == PartKind::Toggle ? input != output : input)});
        return table;
    }
};

class ChipHelp {
    Q_DECLARE_TR_FUNCTIONS(ChipHelp)

public:
    static QString html(const std::string& key, const Circuit& chip) {
        const Pinout pinout = pinoutOf(chip);
        const QString about =
            chip.about.empty() ? translated(info(PartKind::Chip).help) : exampleText(toQString(chip.about));
        return "<h3>" + shown(toQString(chip.name.empty() ? key : chip.name), 100) + "</h3><p>" + shown(about, 900) +
               "</p>" + pins(tr("Inputs:"), chip, pinout.inputs) + pins(tr("Outputs:"), chip, pinout.outputs) + "<p>" +
               tr("Double-click it to look inside.").toHtmlEscaped() + "</p>";
    }

private:
    static QString shown(const QString& text, int most) {
        return (text.size() > most ? text.left(most) + u'…' : text).toHtmlEscaped();
    }

    static QString pins(const QString& heading, const Circuit& chip, const std::vector<std::string>& names) {
        QStringList titles;
        for (const std::string& name : names) titles << toQString(pinTitle(chip, name));
        return "<p><b>" + heading.toHtmlEscaped() + "</b> " +
               shown(names.empty() ? tr("none") : titles.join(", "), 300) + "</p>";
    }
};

QPixmap helpPicture(const Part& part, double ratio) {
    constexpr int kSide = 112;
    QPixmap picture(QSize(kSide, kSide) * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.translate(kSide / 2.0, kSide / 2.0);
    painter.scale(1.5, 1.5);
    PartArt art(isDarkTheme());
    if (part.kind == PartKind::Chip)
        art.paint(painter, part.kind, Facing::Front);
    else
        BoardPainter(painter, art, BoardPainter::Medium::Vectors)
            .paintLoosePart({.kind = part.kind, .facing = part.facing});
    painter.end();
    return picture;
}

}  // namespace

void showPartHelp(const Part& part, QPoint global, QWidget* owner, const Circuit* chip) {
    auto* popup = new QFrame(owner, Qt::Popup);
    popup->setObjectName("circuit.help");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);

    auto* picture = new QLabel;
    picture->setPixmap(helpPicture(part, owner->devicePixelRatio()));
    auto* text = new QLabel(chip != nullptr ? ChipHelp::html(part.chip, *chip)
                                            : "<h3>" + partTitle(part).toHtmlEscaped() + "</h3><p>" +
                                                  translated(info(part.kind).help).toHtmlEscaped() + "</p>" +
                                                  TruthTable::html(info(part.kind)));
    text->setObjectName("circuit.help.text");
    text->setWordWrap(true);
    text->setFixedWidth(22 * text->fontMetrics().height() * 4 / 5);
    auto* layout = new QGridLayout(popup);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->addWidget(picture, 0, 0, Qt::AlignTop);
    layout->addWidget(text, 0, 1);
    popup->adjustSize();
    moveWithinScreen(*popup, global, *owner);
    popup->show();
}

}  // namespace robugs

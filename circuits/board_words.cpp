#include "circuits/board_words.h"

#include <QCoreApplication>
#include <QStringList>

#include "circuits/part_art.h"
#include "ui/text.h"

namespace robugs {
namespace {

class BoardWords {
    Q_DECLARE_TR_FUNCTIONS(BoardWords)

public:
    explicit BoardWords(const Board& board) : board_(board) {}

    QString part(std::string_view name) const {
        QStringList sentences{tr("%1: %2.").arg(shownName(name), partTitle(board_.circuit().parts.find(name)->second))};
        for (const PinSide side : {PinSide::Input, PinSide::Output}) {
            for (int index = 0; index < std::ssize(board_.shape(name).pins(side)); ++index) {
                const Pin one{std::string(name), side, index};
                sentences << tr("%1 %2.", "a pin, and its wires").arg(pinName(one), wiring(one));
            }
        }
        return sentences.join(' ');
    }

    QString pin(const Pin& pin) const {
        return tr("%1 of %2, %3.").arg(pinName(pin), shownName(pin.part), wiring(pin));
    }

    static QString note(const Note& note) { return tr("Note: %1").arg(toQString(note.text).simplified()); }

private:
    QString shownName(std::string_view name) const {
        constexpr int kMostLetters = 80;
        const std::string& label = board_.circuit().parts.find(name)->second.label;
        return toQString(label.empty() ? name : label).simplified().left(kMostLetters);
    }

    QString pinName(const Pin& pin) const {
        QString side = pin.side == PinSide::Input ? tr("Input") : tr("Output");
        if (const BoardPart& owner = board_.parts()[board_.find(pin.part).value_or(0)]; owner.chip != nullptr) {
            const auto& names = pin.side == PinSide::Input ? owner.pinout.inputs : owner.pinout.outputs;
            return tr("%1 %2", "Input or Output, and which")
                .arg(side, toQString(pinTitle(*owner.chip, names[pin.index])));
        }
        if (board_.shape(pin.part).pins(pin.side).size() == 1) return side;
        return tr("%1 %2", "Input or Output, and which").arg(side, QString::number(pin.index + 1));
    }

    QString wiring(const Pin& pin) const {
        constexpr int kMostNamed = 8;
        const bool isInput = pin.side == PinSide::Input;
        QStringList others;
        int count = 0;
        for (const Wire& wire : board_.wires()) {
            if (board_.parts()[isInput ? wire.sink : wire.source].name != pin.part) continue;
            if ((isInput ? board_.input(wire) : board_.output(wire)) == pin && ++count <= kMostNamed)
                others << shownName(board_.parts()[isInput ? wire.source : wire.sink].name);
        }
        if (count == 0) return tr("not wired");
        if (count > kMostNamed) others << tr("%1 more").arg(count - kMostNamed);
        return (isInput ? tr("from %1") : tr("to %1")).arg(others.join(", "));
    }

    const Board& board_;
};

}  // namespace

QString describePart(const Board& board, std::string_view name) {
    return BoardWords(board).part(name);
}

QString describePin(const Board& board, const Pin& pin) {
    return BoardWords(board).pin(pin);
}

QString describeNote(const Note& note) {
    return BoardWords::note(note);
}

}  // namespace robugs

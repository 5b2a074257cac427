#include "circuits/board/board_words.h"

#include <QCoreApplication>
#include <QStringList>

#include "circuits/render/board_captions.h"
#include "circuits/render/part_art.h"
#include "core/analysis/nodes.h"
#include "ui/text.h"

namespace robugs {
namespace {

class BoardWords {
    Q_DECLARE_TR_FUNCTIONS(BoardWords)

public:
    explicit BoardWords(const Board& board) : board_(board) {}

    QString part(std::string_view name) const {
        const Part& part = board_.circuit().parts.find(name)->second;
        QStringList sentences{goesByKind(name, part) ? tr("%1.", "a part").arg(caption(name))
                                                     : tr("%1: %2.").arg(caption(name), partTitle(part))};
        for (const PinSide side : {PinSide::Input, PinSide::Output}) {
            for (int index = 0; index < std::ssize(board_.shape(name).pins(side)); ++index) {
                const Pin one{std::string(name), side, index};
                const QString others = otherEnds(one);
                if (others.isEmpty())
                    sentences << tr("%1 not wired.", "a pin").arg(pinName(one));
                else
                    sentences << (side == PinSide::Input ? tr("%1 from %2.", "an input, and its source")
                                                         : tr("%1 to %2.", "an output, and what it feeds"))
                                     .arg(pinName(one), others);
            }
        }
        return sentences.join(' ');
    }

    QString pin(const Pin& pin) const {
        const QString others = otherEnds(pin);
        if (others.isEmpty()) return tr("%1 of %2, not wired.").arg(pinName(pin), caption(pin.part));
        return (pin.side == PinSide::Input ? tr("%1 of %2, from %3.") : tr("%1 of %2, to %3."))
            .arg(pinName(pin), caption(pin.part), others);
    }

    static QString note(const Note& note) {
        return (note.isFrame() ? tr("Frame: %1") : tr("Note: %1")).arg(toQString(note.text).simplified());
    }

private:
    QString caption(std::string_view name) const {
        constexpr int kMostLetters = 80;
        return captionText(captionOf(board_.circuit(), name)).left(kMostLetters);
    }

    QString pinName(const Pin& pin) const {
        const bool isInput = pin.side == PinSide::Input;
        const QString named = isInput ? tr("Input %1") : tr("Output %1");
        if (const BoardPart& owner = board_.parts()[board_.find(pin.part).value_or(0)]; owner.chip != nullptr) {
            const auto& names = isInput ? owner.pinout.inputs : owner.pinout.outputs;
            return named.arg(toQString(pinTitle(*owner.chip, names[pin.index])));
        }
        if (isInput && board_.circuit().parts.at(pin.part).isInverted(pin.index))
            return tr("Inverted input %1").arg(pin.index + 1);
        if (board_.shape(pin.part).pins(pin.side).size() == 1) return isInput ? tr("Input") : tr("Output");
        return named.arg(pin.index + 1);
    }

    /// The parts that a pin is wired to. Empty if there are none.
    QString otherEnds(const Pin& pin) const {
        constexpr int kMostNamed = 8;
        const bool isInput = pin.side == PinSide::Input;
        QStringList others;
        int count = 0;
        for (const Wire& wire : board_.wires()) {
            if (board_.parts()[isInput ? wire.sink : wire.source].name != pin.part) continue;
            if ((isInput ? board_.input(wire) : board_.output(wire)) == pin && ++count <= kMostNamed)
                others << caption(board_.parts()[isInput ? wire.source : wire.sink].name);
        }

        if (count > kMostNamed) others << tr("%1 more").arg(count - kMostNamed);
        return others.join("; ");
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

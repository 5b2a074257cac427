#include "playfields/robug_clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "core/files/files.h"
#include "core/world/regions.h"
#include "ui/text.h"

namespace robugs {
namespace {

QString pastePiece(const FieldContext& context, Playfield piece, Point centre) {
    const Map& map = context.document.playfield().map;
    const auto within = [](int middle, int side, int room) {
        return std::clamp(middle - (side - 1) / 2, 0, std::max(room - side, 0));
    };
    const Point topLeft{within(centre.x, piece.map.width(), map.width()),
                        within(centre.y, piece.map.height(), map.height())};
    const std::size_t wanted = piece.robugs.size();
    context.hand.putBack();
    auto ids = context.document.applyAndWait<std::vector<RobugId>>(
        PlayfieldDocument::tr("Paste"), [shared = std::make_shared<const Playfield>(std::move(piece)),
                                         topLeft](World& world) { return stamp(world, *shared, topLeft); });
    const std::size_t pasted = ids.size();
    context.selection.set(std::move(ids));
    if (pasted == wanted) return {};
    return PlayfieldDocument::tr("There was room for %1 of the %2 robugs.").arg(pasted).arg(wanted);
}

}  // namespace

void copySelectedRobugs(const FieldContext& context) {
    const Playfield piece = extractRobugs(context.document.playfield(), context.selection.ids());
    QGuiApplication::clipboard()->setText(toQString(fileText(piece)));
}

bool clipboardMayHoldRobugs() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data != nullptr && data->hasText();
}

QString pasteRobugs(const FieldContext& context, Point centre) {
    try {
        Content content = parseContent(QGuiApplication::clipboard()->text().toStdString(),
                                       PlayfieldDocument::tr("clipboard").toStdString());
        if (auto* piece = std::get_if<Playfield>(&content)) return pastePiece(context, std::move(*piece), centre);
        context.hand.hold(makeDesign(std::get<Circuit>(std::move(content))));
        return {};
    } catch (const Error& error) {
        return PlayfieldDocument::tr("Nothing was pasted: %1").arg(toQString(error.what()));
    }
}

}  // namespace robugs

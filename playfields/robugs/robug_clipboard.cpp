#include "playfields/robugs/robug_clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <atomic>

#include "core/formats/message_text.h"
#include "core/world/drawing.h"
#include "core/world/edits.h"
#include "core/world/regions.h"
#include "ui/background_job.h"
#include "ui/editor.h"
#include "ui/text.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

QString pieceText(const Playfield& playfield, std::optional<Rect> region, std::span<const RobugId> ids,
                  const Progress& progress) {
    return toQString(fileText(region ? extractRegion(playfield, *region) : extractRobugs(playfield, ids), progress));
}

void pastePiece(const FieldContext& context, Editor& editor, Playfield piece, Point centre) {
    const Map& map = context.document.playfield().map;
    const auto within = [](int middle, int side, int room) {
        return std::clamp(middle - (side - 1) / 2, 0, std::max(room - side, 0));
    };
    const Point topLeft{within(centre.x, piece.map.width(), map.width()),
                        within(centre.y, piece.map.height(), map.height())};
    const std::size_t wanted = piece.robugs.size();
    context.hand.putBack();
    context.document.applyThen<std::vector<RobugId>>(
        PlayfieldDocument::tr("Paste"),
        [shared = std::make_shared<const Playfield>(std::move(piece)), topLeft](World& world) {
            return stamp(world, *shared, topLeft);
        },
        &editor,
        [&editor, &selection = context.selection, wanted](const std::vector<RobugId>& ids) {
            const std::size_t pasted = ids.size();
            selection.set(ids);
            if (pasted == wanted) return;
            Q_EMIT editor.hint(
                PlayfieldDocument::tr("There was room for %1 of the %2 robugs.").arg(pasted).arg(wanted));
        });
}

}  // namespace

void copyFromField(const FieldContext& context, std::optional<Rect> region, Editor& editor) {
    const WorkOutcome outcome = outcomeOf([&] {
        const auto copy = [region, playfield = context.document.frame().playfield, ids = context.selection.ids()](
                              const Progress& progress) { return pieceText(*playfield, region, ids, progress); };
        QGuiApplication::clipboard()->setText(computeInBackground(&editor, PlayfieldDocument::tr("Copying…"), copy));
    });
    if (outcome.hasFailed()) Q_EMIT editor.hint(PlayfieldDocument::tr("Nothing was copied: %1").arg(outcome.cause));
}

void cutFromField(const FieldContext& context, std::optional<Rect> region, Editor& editor) {
    const auto isCancelled = std::make_shared<std::atomic<bool>>(false);
    context.document.applyThen<QString>(
        PlayfieldDocument::tr("Cut"),
        [region, ids = context.selection.ids(), isCancelled](World& world) {
            QString text = pieceText(world.snapshot(), region, ids, [&](double) { return !*isCancelled; });
            if (region)
                eraseRegion(world, *region);
            else
                killRobugs(world, ids);
            return text;
        },
        QGuiApplication::clipboard(),
        [](const QString& text) {
            if (!text.isEmpty()) QGuiApplication::clipboard()->setText(text);
        });
    if (!region) context.selection.clear();
    try {
        // A paste that follows must find the clipboard filled.
        context.document.catchUp(&editor, PlayfieldDocument::tr("Cutting…"));
    } catch (const Cancelled&) {
        *isCancelled = true;
    }
}

bool clipboardMayHoldRobugs() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data != nullptr && data->hasText();
}

void pasteRobugs(const FieldContext& context, Editor& editor, Point centre) {
    const WorkOutcome outcome = outcomeOf([&] {
        Content content = pastedContent(&editor);
        if (auto* piece = std::get_if<Playfield>(&content))
            pastePiece(context, editor, std::move(*piece), centre);
        else
            context.hand.hold(makeDesign(std::get<Circuit>(std::move(content))));
    });
    if (outcome.hasFailed()) Q_EMIT editor.hint(PlayfieldDocument::tr("Nothing was pasted: %1").arg(outcome.cause));
}

Content pastedContent(QWidget* window) {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    return computeInBackground(window, PlayfieldDocument::tr("Pasting…"), [&text](const Progress& progress) {
        return parseContent(unwrapMessage(text), PlayfieldDocument::tr("clipboard").toStdString(), progress);
    });
}

}  // namespace robugs

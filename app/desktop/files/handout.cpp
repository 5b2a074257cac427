#include "app/desktop/files/handout.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include "app/desktop/live/banner_ground.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "core/host/turns.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// Nine digits can be read out, and no spreadsheet rounds them.
constexpr std::uint64_t kLeastDealtSeed = 100'000'000;
constexpr std::uint64_t kDealtSeeds = 900'000'000;

class OwnCopyBanner : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(OwnCopyBanner)

public:
    OwnCopyBanner(PlayfieldEditor& copy, std::shared_ptr<Document> handout)
        : copy_(copy), handout_(std::move(handout)), text_(makeParagraph("handout.status")) {
        QPushButton* edit = makeButton("handout.edit", tr("Edit the Handout"),
                                       tr("For its author: opens the playfield that everyone gets a copy of."));
        QBoxLayout* row = makeRow(this, 8, {14, 4, 8, 4});
        row->addWidget(text_, 1);
        row->addWidget(edit);
        row->addWidget(makePanelButton(makeAction(
            this, {"handout.hide", tr("Hide"), tr("Hides this line. Options has the seed too."), "view-close"},
            [this] { deleteLater(); })));
        connect(edit, &QPushButton::clicked, this, [this] { editHandout(); });
        connect(copy.document().get(), &Document::statusChanged, this, [this] { showSeed(); });
        showSeed();
    }

    static Playfield copyOf(const Document& handout) {
        Playfield own = *handout.sharedPlayfield();
        changeSeed(own, kLeastDealtSeed + freshSeed() % kDealtSeeds);
        if (own.experiment) own.experiment->firstSeed = own.seed;
        // It shows in the tab, and keeps the file name that Save suggests apart from the handout's and classmates'.
        const QString name = own.name.empty() ? QFileInfo(handout.path()).completeBaseName() : toQString(own.name);
        own.name = tr("%1 (seed %2)").arg(name, QString::number(own.seed)).trimmed().toStdString();
        return own;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { paintBanner(*this, true); }

private:
    void showSeed() {
        text_->setText(tr("This is your own copy, with the seed %1. Save it after your run to hand it in.")
                           .arg(copy_.playfieldDocument()->playfield().seed));
    }

    void editHandout() {
        MainWindow& window = windowOf(copy_);
        openEditor(window, std::exchange(handout_, nullptr));
        findChild<QPushButton*>("handout.edit")->hide();
        const std::shared_ptr<Document> own = copy_.document();
        const bool isUntouched = own->undoText().isEmpty() && own->redoText().isEmpty() && own->path().isEmpty();
        if (!isUntouched) return;
        own->markSaved(0);
        // Later, because the button that was pressed goes with it.
        QTimer::singleShot(0, &window, [&window, copy = QPointer(&copy_)] {
            if (copy) window.workbench().closeEditor(*copy);
        });
    }

    PlayfieldEditor& copy_;
    std::shared_ptr<Document> handout_;
    QLabel* text_;
};

}  // namespace

bool isHandout(const Document& document) {
    const std::shared_ptr<const Playfield> playfield = document.sharedPlayfield();
    return playfield && playfield->wantsFreshSeed && !playfield->challenge;
}

PlayfieldEditor& openOwnCopy(MainWindow& window, const std::shared_ptr<Document>& handout) {
    PlayfieldEditor& editor = openPlayfield(window, OwnCopyBanner::copyOf(*handout));
    editor.document()->markUnsaved();  // its seed is in no file
    dynamic_cast<QBoxLayout&>(*editor.layout()).insertWidget(0, new OwnCopyBanner(editor, handout));
    return editor;
}

}  // namespace robugs

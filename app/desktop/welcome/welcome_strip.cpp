#include "app/desktop/welcome/welcome_strip.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

#include "app/desktop/challenges/challenge_panel.h"
#include "app/desktop/files/documents.h"
#include "app/desktop/live/circuitry.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "core/trials/survivor.h"
#include "playfields/dialogs/new_playfield_dialog.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/transport.h"
#include "ui/actions.h"
#include "ui/background_job.h"
#include "ui/controls.h"
#include "ui/examples.h"

namespace robugs {
namespace {

constexpr auto kWelcomeClosedKey = "welcome/closed";
constexpr double kWatchingSpeed = 4;
constexpr double kWatchingZoom = 32;
constexpr std::uint64_t kTicksWorthWatching = 500;

class WelcomeStrip : public QToolBar {
    Q_DECLARE_TR_FUNCTIONS(WelcomeStrip)

public:
    explicit WelcomeStrip(MainWindow& window) : QToolBar(tr("Welcome"), &window), window_(window) {
        setObjectName("welcome");
        setMovable(false);
        setUpToolBar(*this, windowTitle());
        auto* greeting = new QLabel(tr("<b>Welcome to Robugs.</b> Every robug is run by a few logic gates."));
        greeting->setMargin(10);
        addWidget(greeting);
        offer({"welcome.learn", tr("Learn Step by Step"), tr("Play the challenges, from a first wire to evolution."),
               "lessons"},
              [this] { showChallenges(window_); });
        offer({"welcome.takeApart", tr("Take a Robug Apart"), tr("Open the circuit of a living robug."),
               "field-circuitry"},
              [this] { takeRobugApart(); });
        offer({"welcome.startEmpty", tr("Start Empty"), tr("Open an empty board beside an empty playfield."),
               "document-robug"},
              [this] { openOverExample(window_, [this] { startEmpty(); }); });
        auto* gap = new QWidget;
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        addWidget(gap);
        offer(
            {"welcome.close", tr("Close"), tr("Hide this strip for good. The Help menu brings it back."), "view-close"},
            [] { QSettings().setValue(kWelcomeClosedKey, true); });
    }

private:
    void offer(const ActionSpec& spec, const std::function<void()>& act) {
        auto* holder = new QWidget;  // a tool bar draws its own buttons flat, and these should stand out
        QToolButton* button = makeActionButton(makeAction(holder, spec, [this, act] {
            hide();
            act();
        }));
        button->setIconSize(iconSize());
        makeRow(holder, 0, {4, 4, 4, 4})->addWidget(button);
        addWidget(holder);
    }

    void takeRobugApart() {
        auto* field = qobject_cast<PlayfieldEditor*>(window_.panes().front());
        if (field == nullptr || field->playfieldDocument()->playfield().robugs.empty())
            field = &openPlayfield(window_, loadExamplePlayfield(kOpeningExample));
        window_.setLibraryVisible(false);
        field->playfieldDocument()->transport().pause();
        field->playfieldDocument()->whenSettled(field, [field] {
            // Later, so that the search does not run in the middle of the document's own work.
            QMetaObject::invokeMethod(field, [field] { watchSurvivor(*field); }, Qt::QueuedConnection);
        });
    }

    static void watchSurvivor(PlayfieldEditor& field) {
        MainWindow& window = windowOf(field);
        PlayfieldDocument& world = *field.playfieldDocument();
        RobugId survivor = 0;
        window.filing().attempt(tr("No robug can be chosen."), [&] {
            survivor = computeInBackground(&window, tr("Choosing a robug…"),
                                           [now = world.frame().playfield](const Progress& progress) {
                                               return longestLived(*now, kTicksWorthWatching, progress);
                                           });
        });
        if (survivor == 0) return;
        openCircuitry(field, survivor);
        field.setView({.zoom = kWatchingZoom});
        field.follow(survivor);
        world.transport().setSpeed(kWatchingSpeed);
        window.showHint(
            tr("This is the circuit of the ringed robug. Press Run or Step under the playfield, and watch the wires "
               "light up."));
    }

    void startEmpty() {
        window_.setLibraryVisible(false);
        openBeside(openPlayfield(window_, NewPlayfieldDialog().playfield()), makeDocument(Circuit()));
    }

    MainWindow& window_;
};

}  // namespace

void showWelcomeStrip(MainWindow& window) {
    auto* strip = window.findChild<QToolBar*>("welcome");
    if (strip == nullptr) {
        strip = new WelcomeStrip(window);
        window.addToolBarBreak();
        window.addToolBar(strip);
    }
    strip->show();
}

void welcomeNewcomer(MainWindow& window) {
    if (!QSettings().value(kWelcomeClosedKey).toBool()) showWelcomeStrip(window);
}

}  // namespace robugs

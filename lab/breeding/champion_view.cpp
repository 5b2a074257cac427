#include "lab/breeding/champion_view.h"

#include <QPainter>
#include <algorithm>

#include "lab/breeding/trial_job.h"
#include "playfields/playfield_document.h"
#include "playfields/render/playfield_painter.h"
#include "playfields/transport.h"
#include "playfields/view/field_camera.h"
#include "ui/painting.h"
#include "ui/text.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

constexpr double kSecondsPerShow = 16;
constexpr std::uint64_t kTicksShownAfterVerdict = 20;
constexpr std::size_t kShowTimelineBytes = 4 << 20;
constexpr std::size_t kMostRobugsSearched = 10'000;
constexpr std::size_t kMostHeroesMarked = 50;

}  // namespace

struct ChampionView::Show {
    explicit Show(const FieldIndexPtr& start) : firstTick(start->playfield().tick), document(start), camera(document) {}

    std::uint64_t firstTick;
    std::uint64_t ticks = 0;
    Species hero = 0;
    QString title;
    bool isGame = false;
    bool isRewinding = false;
    PlayfieldDocument document;
    FieldCamera camera;
    PlayfieldPainter painter;
};

ChampionView::ChampionView() {
    setObjectName("champion");
    setAccessibleName(tr("The champion at work"));
    setToolTip(tr("One trial of the best design so far. Click to stop or start it."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

ChampionView::~ChampionView() = default;

void ChampionView::play(Trial trial) {
    next_ = std::move(trial);
    if (!settingUp_) setUpNext();
}

void ChampionView::setUpNext() {
    if (!next_) return;
    coming_ = *std::exchange(next_, std::nullopt);
    settingUp_ = std::make_unique<TrialJob>(coming_.setUp);
    // Queued, since the job goes then.
    connect(settingUp_.get(), &LiveJob::changed, this, &ChampionView::followSetUp, Qt::QueuedConnection);
}

void ChampionView::followSetUp() {
    if (!settingUp_ || settingUp_->isRunning()) return;
    if (show_ && !next_) {
        // Dropping it in mid-tick would wait for its thread. Its next frame leads here again.
        if (show_->document.transport().isRunning()) show_->document.transport().pause();
        if (!show_->document.isSettled()) return;
    }
    const std::unique_ptr<TrialJob> job = std::move(settingUp_);
    const Trial trial = std::move(coming_);
    const FieldIndexPtr start = job->take();
    if (next_)
        setUpNext();
    else if (!start)
        fail(job->failure());
    else if (const WorkOutcome outcome = outcomeOf([&] { begin(start, trial); }); outcome.hasFailed())
        fail(outcome.cause);
}

void ChampionView::begin(const FieldIndexPtr& start, const Trial& trial) {
    constexpr double kGameTicksPerSecond = 20;
    failure_.clear();
    show_.reset();  // first, to make room
    show_ = std::make_unique<Show>(start);
    show_->ticks = trial.ticks;
    show_->hero = trial.hero;
    show_->title = trial.title;
    show_->isGame = trial.isGame;
    show_->painter.setColours({usualColourBy(shown()->rules)});
    show_->document.transport().setTimelineBudget(kShowTimelineBytes);
    show_->document.transport().setSpeed(
        trial.isGame ? kGameTicksPerSecond
                     : std::clamp(static_cast<double>(trial.ticks) / kSecondsPerShow, 8.0, 1000.0));
    show_->camera.setSize(stage().size());
    connect(&show_->camera, &FieldCamera::changed, this, qOverload<>(&QWidget::update));
    connect(&show_->document, &PlayfieldDocument::frameChanged, this, &ChampionView::followFrame);
    connect(&show_->document, &PlayfieldDocument::frameChanged, this, &ChampionView::followSetUp, Qt::QueuedConnection);
    connect(&show_->document, &PlayfieldDocument::refused, this, &ChampionView::fail, Qt::QueuedConnection);
    followFrame();
    setPace();
}

void ChampionView::fail(const QString& cause) {
    show_.reset();
    failure_ = cause;
    update();
    QMetaObject::invokeMethod(this, &ChampionView::followSetUp, Qt::QueuedConnection);
}

const Playfield* ChampionView::shown() const {
    return show_ ? &show_->document.playfield() : nullptr;
}

QRect ChampionView::stage() const {
    return rect().adjusted(10, fontMetrics().height() + 12, -10, -10);
}

void ChampionView::followFrame() {
    const Playfield& playfield = show_->document.playfield();
    std::vector<RobugId> heroes;
    if (playfield.robugs.size() <= kMostRobugsSearched)
        for (const Robug& robug : playfield.robugs)
            if (playfield.designOf(robug).species() == show_->hero) heroes.push_back(robug.id);
    if (heroes.size() == playfield.robugs.size() || heroes.size() > kMostHeroesMarked) heroes.clear();
    show_->painter.setSelection(heroes);

    if (show_->isGame && playfield.arena.verdict)
        show_->ticks = playfield.arena.verdict->tick - show_->firstTick + kTicksShownAfterVerdict;
    if (playfield.tick - show_->firstTick < show_->ticks || std::exchange(show_->isRewinding, true)) return;
    show_->document.transport().seek(show_->firstTick);
    show_->document.whenSettled(this, [this] {
        show_->isRewinding = false;
        setPace();
    });
}

void ChampionView::setPace() {
    update();
    if (!show_ || show_->isRewinding) return;
    show_->camera.setSeen(isVisible());
    isVisible() && !isHeld_ ? show_->document.transport().run() : show_->document.transport().pause();
}

void ChampionView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (show_) {
        if (const WorkOutcome outcome = outcomeOf([&] { paintShow(painter); }); outcome.hasFailed())
            fail(outcome.cause);
        return;
    }
    QString text = tr("Once there is a robug to breed, its best design plays here.");
    if (!failure_.isEmpty()) text = tr("The trial cannot be shown: %1").arg(failure_);
    paintPlaceholder(painter, stage(), palette(), settingUp_ ? tr("Setting up the trial…") : text);
}

void ChampionView::paintShow(QPainter& painter) {
    const QRect heading(10, 6, width() - 20, fontMetrics().height());
    const std::uint64_t played = std::min(shown()->tick - show_->firstTick, show_->ticks);
    const QString clock = (isHeld_ ? tr("stopped at %1 of %2") : tr("tick %1 of %2"))
                              .arg(groupedNumber(played), groupedNumber(show_->ticks));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(heading, Qt::AlignRight, clock);
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(heading, Qt::TextSingleLine,
                     QFontMetrics(strong).elidedText(show_->title, Qt::ElideRight,
                                                     heading.width() - fontMetrics().horizontalAdvance(clock) - 8));
    Scenery scenery = Scenery::themed();
    scenery.outside = palette().color(QPalette::Base).rgb();
    painter.translate(stage().topLeft());
    show_->painter.paint(painter, show_->document.index(), show_->camera.viewport(), scenery,
                         &show_->camera.animation());
}

void ChampionView::resizeEvent(QResizeEvent* /*event*/) {
    if (show_) show_->camera.setSize(stage().size());
}

void ChampionView::showEvent(QShowEvent* /*event*/) {
    setPace();
}

void ChampionView::hideEvent(QHideEvent* /*event*/) {
    if (show_) show_->document.transport().pause();
}

void ChampionView::mousePressEvent(QMouseEvent* /*event*/) {
    isHeld_ = !isHeld_;
    setPace();
}

}  // namespace robugs

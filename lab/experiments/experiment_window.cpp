#include "lab/experiments/experiment_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

#include "core/world/world.h"
#include "lab/experiments/compete_form.h"
#include "lab/experiments/experiment_form.h"
#include "lab/experiments/factor_row.h"
#include "lab/experiments/figure_view.h"
#include "lab/experiments/study_job.h"
#include "lab/lab_host.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/transport.h"
#include "ui/background_job.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/elided_text.h"
#include "ui/examples.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

constexpr int kStudyFormWidth = 250;
constexpr int kStudyProgressSteps = 1000;
constexpr int kMillisecondsBetweenFigures = 150;

QString studySubjectOf(const Document& document) {
    const QString title = document.title().simplified();
    const QLatin1String ending(".pf");
    return title.endsWith(ending, Qt::CaseInsensitive) ? title.chopped(ending.size()) : title;
}

}  // namespace

ExperimentWindow::ExperimentWindow(std::shared_ptr<PlayfieldDocument> document, LabHost& host, OpenRun openRun,
                                   QWidget* parent)
    : QDialog(parent),
      document_(std::move(document)),
      host_(host),
      openRun_(std::move(openRun)),
      modes_(new QTabBar),
      experimentForm_(new ExperimentForm),
      competeForm_(new CompeteForm),
      resetFirst_(new QCheckBox(tr("Reset the playfiel&d first"))),
      origin_(makeFaintLabel({})),
      view_(new FigureView),
      progress_(makeThinProgress(tr("Runs"), tr("How much of the runs is done."))),
      news_(new ElidedText(2)),
      gesture_(document_->newGesture()) {
    news_->setObjectName("news");
    progress_->setRange(0, kStudyProgressSteps);
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    QBoxLayout* results = makeColumn(card);
    results->addWidget(view_, 1);
    results->addWidget(progress_);
    QBoxLayout* row = makeRow(nullptr, 4);
    row->addWidget(makeForms());
    row->addWidget(card, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addLayout(makeButtons());
    resize(1100, 640);

    const Playfield& playfield = document_->playfield();
    saved_ = playfield.experiment;
    experimentForm_->offer(playfield, saved_.value_or(ExperimentForm::usualSetup(playfield)));
    // A lab begins to run as it opens, but its question is about the start.
    resetFirst_->setChecked(saved_.has_value());
    figureRest_.setSingleShot(true);
    connect(&figureRest_, &QTimer::timeout, this, &ExperimentWindow::showFigure);
    connect(modes_, &QTabBar::currentChanged, this, &ExperimentWindow::followMode);
    connect(experimentForm_, &StudyForm::edited, this, &ExperimentWindow::saveSetup);
    connect(experimentForm_, &StudyForm::edited, this, &ExperimentWindow::followForm);
    connect(competeForm_, &StudyForm::edited, this, &ExperimentWindow::followForm);
    connect(experimentForm_, &ExperimentForm::filesWanted, this, &ExperimentWindow::askForStandIns);
    connect(resetFirst_, &QCheckBox::toggled, this, &ExperimentWindow::showState);
    connect(view_, &FigureView::runChosen, this, &ExperimentWindow::openRun);
    connect(document_.get(), &PlayfieldDocument::frameChanged, this, &ExperimentWindow::followPlayfield);
    followMode();
}

ExperimentWindow::~ExperimentWindow() {
    // A field that loses the focus as it goes says that it was edited.
    for (const StudyForm* each : findChildren<StudyForm*>()) each->disconnect();
}

QWidget* ExperimentWindow::makeForms() {
    modes_->setObjectName("modes");
    modes_->setUsesScrollButtons(false);
    modes_->setTabToolTip(modes_->addTab(tr("E&xperiment")),
                          tr("Runs the playfield with different options or designs."));
    modes_->setTabToolTip(modes_->addTab(tr("Comp&ete")), tr("Lets two species compete for the playfield."));
    resetFirst_->setObjectName("resetFirst");
    resetFirst_->setToolTip(tr("Goes back to where the playfield’s run began, as Reset does. Undo returns here."));
    origin_->setObjectName("origin");
    origin_->setWordWrap(true);
    auto* forms = new QWidget;
    QBoxLayout* column = makeColumn(forms, 6, {0, 0, 6, 0});
    for (QWidget* part : std::initializer_list<QWidget*>{modes_, experimentForm_, competeForm_, resetFirst_, origin_})
        column->addWidget(part);
    column->addStretch();
    QScrollArea* area = makeScrollArea(forms);
    area->setFixedWidth(std::max(kStudyFormWidth, forms->minimumSizeHint().width() + 16));
    return area;
}

QLayout* ExperimentWindow::makeButtons() {
    start_ = makeButton("start", tr("&Start"), tr("Begins a new figure."));
    start_->setIcon(themedIcon("field-run"));
    start_->setDefault(true);
    start_->setMinimumWidth(114);
    stop_ = makeButton("stop", {}, tr("Stops the runs, or does those that are left. Finished runs are kept."));
    export_ = makeButton("export", tr("Expo&rt"), tr("Saves the table of all runs, or the figure."));
    QPushButton* closing =
        makeButton("close", tr("&Close"), tr("Stops the runs and closes this window. The figure is kept."));
    export_->setMenu(new QMenu(export_));
    const MenuFiller add{export_->menu(), this};
    add({"experiment.csv", tr("&Table as CSV…"), tr("Saves every count of every finished run.")},
        [this] { exportAs("csv"); });
    add({"experiment.svg", tr("Figure as &SVG…"), tr("Saves the figure as a drawing.")}, [this] { exportAs("svg"); });
    add({"experiment.png", tr("Figure as &PNG…"), tr("Saves the figure as an image.")}, [this] { exportAs("png"); });
    connect(start_, &QPushButton::clicked, this, &ExperimentWindow::start);
    connect(stop_, &QPushButton::clicked, this, [this] { isWorking() ? stop() : resume(); });
    connect(closing, &QPushButton::clicked, this, &ExperimentWindow::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(start_);
    row->addWidget(stop_);
    row->addSpacing(8);
    row->addWidget(news_, 1);
    row->addWidget(export_);
    row->addWidget(closing);
    return row;
}

ExperimentWindow::Mode ExperimentWindow::mode() const {
    return static_cast<Mode>(modes_->currentIndex());
}

StudyForm& ExperimentWindow::form() const {
    if (mode() == Competing) return *competeForm_;
    return *experimentForm_;
}

bool ExperimentWindow::isWorking() const {
    return isStarting_ || (job_ && job_->isRunning());
}

void ExperimentWindow::showExperiment() {
    if (!isWorking()) modes_->setCurrentIndex(Experimenting);
    presentWindow(*this);
    followPlayfield();
}

void ExperimentWindow::showCompetition(Origin first, Origin second) {
    stop();
    modes_->setCurrentIndex(Competing);
    competeForm_->offer(document_->frame(), first, second);
    presentWindow(*this);
    followPlayfield();
}

void ExperimentWindow::reject() {
    stop();
    QDialog::reject();
}

void ExperimentWindow::followMode() {
    experimentForm_->setVisible(mode() == Experimenting);
    competeForm_->setVisible(mode() == Competing);
    offered_.reset();
    followPlayfield();
    followForm();
}

void ExperimentWindow::followPlayfield() {
    if (!isVisible() || !document_->isSettled()) return;
    const Frame& frame = document_->frame();
    const Playfield& playfield = *frame.playfield;
    const bool isNew = offered_.expired() || offered_.lock() != frame.playfield;
    if (playfield.experiment != saved_) {
        saved_ = playfield.experiment;
        gesture_ = document_->newGesture();
        experimentForm_->offer(playfield, saved_.value_or(ExperimentForm::usualSetup(playfield)));
        showFigure();
    } else if (isNew && !frame.isRunning && !isWorking() && QApplication::activePopupWidget() == nullptr) {
        offered_ = frame.playfield;
        if (mode() == Competing)
            competeForm_->offer(frame, competeForm_->chosen(0), competeForm_->chosen(1));
        else if (!experimentForm_->isAncestorOf(QApplication::focusWidget()))
            experimentForm_->offer(playfield, experimentForm_->setup());
    }
    showState();
}

void ExperimentWindow::followForm() {
    notice_.clear();
    showFigure();
}

void ExperimentWindow::saveSetup() {
    const ExperimentSetup setup = experimentForm_->setup();
    if (!outcomeOf([&] { checkExperimentSetup(setup); }).isDone) return;
    std::vector<DesignPtr> lost;
    for (const Varied& varied : setup.varied)
        for (const std::string& value : varied.values)
            if (standIns_.contains(value) && !findDesign(document_->playfield().designs, value))
                lost.push_back(standIns_[value]);
    if (setup == saved_ && lost.empty()) return;
    saved_ = setup;
    const auto edit = [setup, lost](World& world) {
        for (const DesignPtr& design : lost) world.addDesign(design);
        world.setExperiment(setup);
    };
    document_->apply(tr("Set Up Experiment"), edit, gesture_);
}

void ExperimentWindow::askForStandIns(FactorRow* row) {
    host_.askForRobugs(this, [this, row](const QString& path, Circuit circuit) {
        if (circuit.name.empty()) circuit.name = toPath(path).stem().string();
        const DesignPtr design = makeDesign(std::move(circuit));
        document_->applyThen<std::string>(
            tr("Set Up Experiment"),
            [design](World& world) {
                const DesignIndex added = world.addDesign(design);
                return world.designs()[added].key;
            },
            this,
            [this, row, design](const std::string& key) {
                if (key.empty()) return;
                standIns_[key] = design;
                row->addValue(key);
                experimentForm_->offer(document_->playfield(), experimentForm_->setup());
            },
            gesture_);
    });
}

void ExperimentWindow::start() {
    stop_->setEnabled(true);
    stop_->setFocus();  // which ends the editing of a field
    StudyForm::Maker make;
    if (!outcomeOf([&] { make = form().maker(); }).isDone) {
        showState();
        return;
    }
    isStarting_ = true;
    if (resetFirst_->isVisible() && resetFirst_->isChecked()) document_->transport().reset();
    showState();
    document_->whenSettled(this, [this, make] {
        if (!isStarting_) return;
        if (mode() == Experimenting) saveSetup();
        // Later, since it may wait in a dialog.
        document_->whenSettled(this, [this, make] { QTimer::singleShot(0, this, [this, make] { runStudyOf(make); }); });
    });
}

void ExperimentWindow::runStudyOf(const StudyForm::Maker& make) {
    if (!isStarting_) return;
    const WorkOutcome outcome = outcomeOf([&] {
        const auto study = computeInBackground(this, tr("Preparing the runs…"),
                                               [&make, playfield = document_->frame().playfield](
                                                   const Progress& /*progress*/) { return make(*playfield); });
        findings_[mode()] = std::make_shared<Findings>(study);
    });
    isStarting_ = false;
    if (outcome.isDone)
        resume();
    else
        tell(outcome.hasFailed() ? tr("It cannot start: %1.").arg(outcome.cause) : QString());
}

void ExperimentWindow::resume() {
    notice_.clear();
    job_ = std::make_unique<StudyJob>(findings());
    connect(job_.get(), &LiveJob::changed, this, &ExperimentWindow::followJob);
    showFigure();
}

void ExperimentWindow::stop() {
    isStarting_ = false;
    if (job_) job_->setState(LiveJob::State::Ended);
    showState();
}

void ExperimentWindow::followJob() {
    if (!job_->failure().isEmpty()) notice_ = tr("A run failed: %1.").arg(job_->failure());
    if (!isWorking())
        showFigure();
    else if (!figureRest_.isActive())
        figureRest_.start(kMillisecondsBetweenFigures);
}

void ExperimentWindow::showFigure() {
    figureRest_.stop();
    Figure figure;
    if (findings()) {
        figure = Figure::of(*findings(), experimentForm_->measure(), studySubjectOf(*document_));
    } else if (mode() == Competing) {
        figure.title = tr("Which is the fitter?");
        figure.whenEmpty =
            tr("Each species gets half of the robugs, in places that every seed deals anew. Nothing "
               "mutates. Press Start to see which one spreads.");
    } else {
        figure.title = experimentForm_->measure().title();
        figure.whenEmpty = document_->playfield().experiment
                               ? exampleText(toQString(document_->playfield().about)).left(800)
                               : QString();
        figure.whenEmpty = (figure.whenEmpty + "\n\n" +
                            tr("Press Start, and each run will show here, with the mean and its interval."))
                               .trimmed();
    }
    view_->setFigure(std::move(figure));
    showState();
}

void ExperimentWindow::showState() {
    const bool isIdle = !isWorking();
    const std::uint64_t finished = findings() ? findings()->finished() : 0;
    const bool isUnfinished = findings() && finished < findings()->study()->runs();
    setWindowTitle((mode() == Competing ? tr("Compete on %1") : tr("Experiment on %1")).arg(document_->title()));
    modes_->setEnabled(isIdle);
    start_->setEnabled(isIdle);
    stop_->setText(isIdle && isUnfinished ? tr("Res&ume") : tr("St&op"));
    if (isIdle && !isUnfinished && stop_->hasFocus()) view_->setFocus();
    stop_->setEnabled(!isIdle || isUnfinished);
    export_->setEnabled(finished > 0);
    const double done = job_ && job_->isRunning() ? job_->done()
                        : isUnfinished
                            ? static_cast<double>(finished) / static_cast<double>(findings()->study()->runs())
                            : 0;
    progress_->setValue(static_cast<int>(done * kStudyProgressSteps));
    resetFirst_->setVisible(mode() == Experimenting && document_->frame().history.canReset);
    origin_->setText(!resetFirst_->isHidden() && resetFirst_->isChecked()
                         ? tr("Every run starts from where the playfield’s run began.")
                         : tr("Every run starts from the playfield as it is at tick %1.")
                               .arg(groupedNumber(document_->playfield().tick)));
    news_->setFullText(news());
}

QString ExperimentWindow::news() const {
    if (!notice_.isEmpty()) return notice_;
    if (isStarting_) return tr("Preparing the runs…");
    if (const WorkOutcome check = outcomeOf([this] { form().maker(); }); check.hasFailed() && !isWorking())
        return tr("It cannot start: %1.").arg(check.cause);
    if (!findings()) return {};
    const QString finished = groupedNumber(findings()->finished());
    const QString all = groupedNumber(findings()->study()->runs());
    if (isWorking()) return tr("%1 of %2 runs are done…").arg(finished, all);
    if (findings()->finished() < findings()->study()->runs())
        return tr("Stopped after %1 of %2 runs. The figure and the table have only those.").arg(finished, all);
    const QString invitation = tr("Click a line or a dot to open that run.");
    return mode() == Competing && !view_->figure().groups.empty() ? view_->figure().verdict() + ' ' + invitation
                                                                  : invitation;
}

void ExperimentWindow::tell(const QString& notice) {
    notice_ = notice;
    showState();
}

void ExperimentWindow::openRun(std::uint64_t number) {
    const std::shared_ptr<const Study> study = findings()->study();
    const std::vector<FigureGroup>& groups = view_->figure().groups;
    const QString name = tr("%1, seed %2")
                             .arg(mode() == Competing ? tr("%1 v %2").arg(groups.front().name, groups.back().name)
                                                      : groups.at(study->treatmentOf(number)).name,
                                  QString::number(study->seedOf(number)));
    const WorkOutcome outcome = outcomeOf([&] {
        Playfield run = computeInBackground(this, tr("Preparing the run…"),
                                            [&](const Progress& /*progress*/) { return study->start(number); });
        run.name = name.toStdString();
        run.about = tr("One run of a figure on %1.").arg(studySubjectOf(*document_)).toStdString();
        openRun_(run, run.tick + study->replicates().ticks);
    });
    if (outcome.hasFailed()) tell(tr("The run could not be opened: %1.").arg(outcome.cause));
}

void ExperimentWindow::exportAs(const QString& extension) {
    if (!findings()) return;
    showFigure();
    const auto picture = [drawing = view_->drawing(), extension] {
        return extension == "svg" ? svgOf(drawing) : pngOf(drawing);
    };
    const Export::Format format =
        extension == "csv"
            ? Export::Format{tr("CSV table"), extension, [table = *findings()] { return table.csv(); }}
            : Export::Format{extension == "svg" ? tr("SVG drawing") : tr("PNG image"), extension, picture};
    const Export offer{tr("Export"), mode() == Competing ? "compete" : "experiment", {format}};
    if (!host_.exportOffer(this, studySubjectOf(*document_), offer) || isWorking()) return;
    notice_.clear();
    tell(tr("Saved. %1").arg(news()));
}

void offerExperiments(PlayfieldEditor& editor, LabHost& host, const OpenRun& openRun) {
    const auto window = [&editor, &host, openRun]() -> ExperimentWindow& {
        editor.cancelGesture();
        editor.playfieldDocument()->transport().pause();
        auto* found = editor.findChild<ExperimentWindow*>({}, Qt::FindDirectChildrenOnly);
        return found != nullptr ? *found : *new ExperimentWindow(editor.playfieldDocument(), host, openRun, &editor);
    };
    editor.addCommand({"playfield.experiment", ExperimentWindow::tr("E&xperiment…"),
                       ExperimentWindow::tr("Runs treatments or two species on many seeds, and draws the result."),
                       "field-experiment", Qt::Key_X},
                      [window] { window().showExperiment(); });
    QObject::connect(&editor, &PlayfieldEditor::competeRequested, &editor,
                     [window](Origin first, Origin second) { window().showCompetition(first, second); });
}

}  // namespace robugs

#include "circuits/states/state_dialogs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QSpinBox>

#include "circuits/board/text_form.h"
#include "circuits/states/state_session.h"
#include "core/analysis/nodes.h"
#include "ui/controls.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

struct StateForm {
    Q_DECLARE_TR_FUNCTIONS(StateForm)
};

/// Reads the fields on the interface thread, and gives the change that they ask for.
using FormReader = std::function<StateSession::Change()>;

/// A field with a button that lists the pins of one side, and the parts of one role by the palette's names.
QWidget* withWordMenu(QWidget* field, const Circuit& machine, PartRole role,
                      const std::function<void(const QString&)>& insert) {
    const bool isForConditions = role == PartRole::Detector;
    QPushButton* button = makeButton(isForConditions ? "states.senses" : "states.effectors", StateForm::tr("Insert"),
                                     StateForm::tr("Lists the words that can stand here."));
    auto* menu = new QMenu(button);
    const auto offer = [&](QMenu* within, const QString& title, const std::string& word) {
        within->addAction(plainCaption(title), field, [field, insert, word] {
            insert(toQString(word));
            field->setFocus();
        });
    };
    const Circuit pins = pinsOf(machine);
    const Pinout pinout = pinoutOf(pins);
    for (const std::string& pin : isForConditions ? pinout.inputs : pinout.outputs)
        offer(menu, toQString(pinTitle(pins, pin)).left(60), isForConditions ? expressionWord(pins, pin) : pin);
    menu->addSeparator();
    for (const PartInfo& kind : allParts()) {
        if (kind.role != role && (!isForConditions || kind.kind != PartKind::Random)) continue;
        if (!kind.directed) offer(menu, translated(kind.title), std::string(kind.word));
        QMenu* facings = kind.directed ? menu->addMenu(translated(kind.title)) : nullptr;
        for (int quarters = 0; kind.directed && quarters < 4; ++quarters)
            offer(facings, translated(kFacingWords[quarters]),
                  detectorName(kind.kind, turned(Facing::Front, quarters)));
    }
    button->setMenu(menu);
    auto* holder = new QWidget;
    QBoxLayout* row = makeRow(holder, 6);
    row->addWidget(field, 1);
    row->addWidget(button, 0, Qt::AlignTop);
    holder->setFocusProxy(field);
    return holder;
}

/// One deed to a line.
struct DeedsField {
    DeedsField(const Circuit& machine, const std::vector<std::string>& deeds) {
        QStringList lines;
        for (const std::string& deed : deeds) lines << toQString(deed).simplified();
        text->setPlainText(lines.join('\n'));
        text->setObjectName("states.does");
        text->setAccessibleName(StateForm::tr("What it does"));
        text->setToolTip(StateForm::tr(
            "An effector or output on each line, perhaps with “if” and a condition. Ctrl+Enter finishes."));
        text->setPlaceholderText("thruster.front\ngun.front if enemy_radar.front");
        text->setTabChangesFocus(true);
        text->setFixedHeight(6 * text->fontMetrics().lineSpacing());
        row = withWordMenu(text, machine, PartRole::Effector,
                           [field = text](const QString& word) { field->appendPlainText(word); });
    }

    std::vector<std::string> deeds() const {
        std::vector<std::string> deeds;
        for (const QString& line : text->toPlainText().split(QRegularExpression("[\n,]")))
            if (!line.trimmed().isEmpty()) deeds.push_back(line.trimmed().toStdString());
        return deeds;
    }

    QPlainTextEdit* text = new QPlainTextEdit;
    QWidget* row = nullptr;
};

/// It tries the change at every keystroke, and says what is wrong before anything that was typed can be lost.
void openStateForm(StateSession& session, QWidget* parent, const QString& title, TextFields fields,
                   const FormReader& read, const std::function<void()>& done = {}) {
    QDialog* dialog = openTextDialog(parent, "states.dialog", title, fields);
    dialog->setMinimumWidth(520);
    QLabel* verdict = makeParagraph("states.verdict");
    QPalette colours = verdict->palette();
    colours.setColor(QPalette::WindowText, BoardColours::of(isDarkTheme()).mistake);
    verdict->setPalette(colours);
    verdict->setMinimumHeight(2 * verdict->fontMetrics().lineSpacing());
    auto* form = qobject_cast<QFormLayout*>(dialog->layout());
    form->insertRow(form->rowCount() - 1, verdict);
    QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    const auto check = [&session, read, verdict, ok] {
        try {
            if (session.isDiscovered())
                throw Error(StateForm::tr("Choose Edit as States to change these.").toStdString());
            Circuit tried = session.machine();
            read()(tried);
            compileStates(tried);
            verdict->clear();
        } catch (const Error& error) {
            verdict->setText(QString::fromUtf8(error.what()));
        }
        ok->setEnabled(verdict->text().isEmpty());
    };
    for (const auto* line : dialog->findChildren<QLineEdit*>())
        QObject::connect(line, &QLineEdit::textChanged, dialog, check);
    for (const auto* text : dialog->findChildren<QPlainTextEdit*>())
        QObject::connect(text, &QPlainTextEdit::textChanged, dialog, check);
    check();
    auto* finish = new QShortcut(dialog);
    finish->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    QObject::connect(finish, &QShortcut::activated, ok, &QPushButton::click);
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, title, read, done] {
        if (session.apply(title, read()) && done) done();
    });
}

/// The numbers in a dialog mean something else once another window or the playfield has changed the diagram.
void requireUnchanged(const Circuit& machine, const std::vector<DrawnState>& before) {
    if (machine.states != before) throw Error(StateForm::tr("the diagram has changed meanwhile").toStdString());
}

/// `number` is one past the last for a new one.
void askForState(StateSession& session, int number, const DrawnState& state, QWidget* parent) {
    const std::vector<DrawnState> before = session.machine().states;
    QLineEdit* name = selectedLine(state.name, StateForm::tr("What it is up to in this state."));
    name->setObjectName("states.name");
    const DeedsField does(session.machine(), state.does);
    auto* starts = new QCheckBox(StateForm::tr("It &starts in this state"));
    starts->setToolTip(StateForm::tr("A newborn robug is in this state."));
    starts->setChecked(number == 0);
    starts->setEnabled(number != 0);
    const auto read = [=] {
        DrawnState changed{name->text().trimmed().toStdString(), does.deeds(), state.arrows, state.at};
        return [before, number, changed, isStart = starts->isChecked()](Circuit& machine) {
            requireUnchanged(machine, before);
            machine.states.resize(std::max<std::size_t>(before.size(), number + 1));
            machine.states[number] = changed;
            if (isStart) makeStartState(machine.states, number);
        };
    };
    openStateForm(session, parent, StateForm::tr("State"),
                  {{StateForm::tr("&Name:"), name}, {StateForm::tr("&Does:"), does.row}, {{}, starts}}, read,
                  [&session, starts, number] { session.select({{starts->isChecked() ? 0 : number}}); });
}

/// `place` is one past the last for a new arrow, and its target likewise for a new state, which goes to `at`.
void askForArrow(StateSession& session, DiagramPlace place, const DrawnArrow& arrow, Point at, QWidget* parent) {
    const std::vector<DrawnState> before = session.machine().states;
    QLineEdit* when = selectedLine(
        arrow.when, StateForm::tr("Detectors and inputs, with and, or, xor, not and brackets. Empty is always."));
    when->setObjectName("states.when");
    when->setAccessibleName(StateForm::tr("Condition"));
    when->setPlaceholderText(StateForm::tr("Always, unless you write a condition here"));
    QWidget* condition = withWordMenu(when, session.machine(), PartRole::Detector, [when](const QString& word) {
        when->insert((when->cursorPosition() > 0 && !when->hasSelectedText() ? " " : "") + word);
    });
    auto* target = new QComboBox;
    target->setObjectName("states.target");
    target->setToolTip(StateForm::tr("The state that it is in from the next tick on."));
    for (const DrawnState& state : before) target->addItem(toQString(state.name));
    target->addItem(StateForm::tr("A new state"));
    target->setCurrentIndex(arrow.to);
    const DeedsField does(session.machine(), arrow.does);
    does.text->setPlaceholderText(StateForm::tr("What it does in that one tick, beside what the state does"));
    QSpinBox* turn =
        makeSpinBox("states.turn", StateForm::tr("Of the arrows from one state, the first that applies is taken."), 1,
                    std::max(static_cast<int>(before[place.state].arrows.size()), place.arrow + 1), place.arrow + 1);
    const auto read = [=] {
        const DrawnArrow changed{target->currentIndex(), when->text().trimmed().toStdString(), does.deeds()};
        return [before, place, changed, at, number = turn->value() - 1](Circuit& machine) {
            requireUnchanged(machine, before);
            if (changed.to == std::ssize(before)) machine.states.push_back({.name = freeStateName(before), .at = at});
            std::vector<DrawnArrow>& arrows = machine.states[place.state].arrows;
            if (place.arrow < std::ssize(arrows)) arrows.erase(arrows.begin() + place.arrow);
            arrows.insert(arrows.begin() + number, changed);
        };
    };
    openStateForm(session, parent, StateForm::tr("Arrow"),
                  {{StateForm::tr("&When:"), condition},
                   {StateForm::tr("&Go to:"), target},
                   {StateForm::tr("&Does:"), does.row},
                   {StateForm::tr("&Tried as number:"), turn}},
                  read, [&session, turn, place] { session.select({{place.state, turn->value() - 1}}); });
}

}  // namespace

void askForNewState(StateSession& session, Point at, QWidget* parent) {
    const std::vector<DrawnState>& states = session.machine().states;
    askForState(session, static_cast<int>(states.size()), {.name = freeStateName(states), .at = at}, parent);
}

void askForNewArrow(StateSession& session, int from, std::optional<int> to, Point at, QWidget* parent) {
    const std::vector<DrawnState>& states = session.machine().states;
    askForArrow(session, {from, static_cast<int>(states[from].arrows.size())},
                {to.value_or(static_cast<int>(states.size()))}, at, parent);
}

void askToEditInDiagram(StateSession& session, DiagramPlace place, QWidget* parent) {
    const DrawnState& state = session.machine().states[place.state];
    if (place.isArrow())
        askForArrow(session, place, state.arrows[place.arrow], state.at.value_or(Point{}) + Point{0, 12}, parent);
    else
        askForState(session, place.state, state, parent);
}

void askForMachinePins(StateSession& session, QWidget* parent) {
    const auto lineOf = [](const std::vector<std::string>& names, const QString& id) {
        QStringList words;
        for (const std::string& name : names) words << toQString(name);
        QLineEdit* line = selectedLine(words.join(' ').toStdString(),
                                       StateForm::tr("Names with spaces between, from the top of the chip down."));
        line->setObjectName(id);
        return line;
    };
    const auto namesIn = [](const QLineEdit* line) {
        std::vector<std::string> names;
        for (const QString& word : line->text().split(QRegularExpression("[ ,]"), Qt::SkipEmptyParts))
            names.push_back(word.toStdString());
        return names;
    };
    const Pinout pinout = pinoutOf(session.machine());
    QLineEdit* inputs = lineOf(pinout.inputs, "states.inputs");
    QLineEdit* outputs = lineOf(pinout.outputs, "states.outputs");
    const auto read = [=] {
        return
            [wanted = Pinout{namesIn(inputs), namesIn(outputs)}](Circuit& machine) { setMachinePins(machine, wanted); };
    };
    openStateForm(session, parent, StateForm::tr("Pins"),
                  {{StateForm::tr("&Inputs:"), inputs}, {StateForm::tr("&Outputs:"), outputs}}, read);
}

}  // namespace robugs

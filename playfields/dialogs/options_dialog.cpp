#include "playfields/dialogs/options_dialog.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <algorithm>
#include <array>

#include "core/world/options.h"
#include "core/world/world.h"
#include "playfields/dialogs/option_groups.h"
#include "playfields/playfield_document.h"
#include "ui/controls.h"
#include "ui/decimal_box.h"
#include "ui/dialogs.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// The groups that the 1992 game needs. All others stand under a heading of their own.
constexpr std::array<std::string_view, 4> kPlainOptionGroups{"Movement", "Missiles", "Radar", "Birth and food"};

/// Steps by the leading digit, from 0.009 to 0.01 to 0.02, since such options matter by their order of magnitude.
class FractionBox : public DecimalBox {
public:
    void stepBy(int steps) override {
        interpretText();
        qint64 thousandths = qRound64(value() * 1000);
        for (int i = 0; i < std::abs(steps); ++i) {
            const qint64 from = steps > 0 ? thousandths : std::max<qint64>(thousandths - 1, 0);
            qint64 unit = 1;
            while (unit * 10 <= from) unit *= 10;
            thousandths = from / unit * unit + (steps > 0 ? unit : 0);
        }
        setValue(static_cast<double>(thousandths) / 1000);
        selectAll();
    }
};

void addExplainedRow(QFormLayout* form, const QString& title, QWidget* control, const QString& help) {
    control->setToolTip(plainToolTip(help));
    control->setAccessibleName(title);
    if (auto* check = qobject_cast<QCheckBox*>(control)) {
        check->setText(title);
        form->addRow(check);
    } else {
        form->addRow(title, control);
    }
    QLabel* note = makeFaintLabel(help);
    note->setWordWrap(true);
    note->setContentsMargins(0, 0, 0, 10);
    form->addRow(note);
}

QFormLayout* makeOptionsPage() {
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins(10, 4, 6, 4);
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(3);
    return form;
}

}  // namespace

OptionsDialog::OptionsDialog(PlayfieldDocument& document, QWidget* parent) : QDialog(parent), document_(document) {
    auto* groups = new OptionGroups;
    for (const std::string_view group : kPlainOptionGroups) addGroup(*groups, group);
    groups->addPage(tr("Description"), makeDescriptionPage());
    groups->addHeading(tr("More rules"));
    std::vector<std::string_view> added(kPlainOptionGroups.begin(), kPlainOptionGroups.end());
    for (const OptionInfo& option : allOptions())
        if (std::ranges::count(added, option.group) == 0) addGroup(*groups, added.emplace_back(option.group));

    auto* buttons = makeDialogButtons(this, QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    QPushButton* defaults = buttons->button(QDialogButtonBox::RestoreDefaults);
    defaults->setToolTip(tr("Gives every option its usual value. The description stays."));
    connect(defaults, &QPushButton::clicked, this,
            [this] { document_.apply(tr("Restore Default Options"), [](World& world) { world.setRules({}); }); });

    auto* column = new QVBoxLayout(this);
    column->addWidget(groups, 1);
    column->addWidget(makeFaintLabel(tr("Changes take effect at once. Undo takes them back.")));
    column->addWidget(buttons);
    // Return enters a number. It must not press a button too.
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    setMinimumWidth(std::max(520, minimumSizeHint().width()));
    resize(minimumWidth(), 460);

    connect(&document, &PlayfieldDocument::statusChanged, this, [this] {
        if (!document_.hasPendingEdits()) showPlayfield();
    });
    showPlayfield();
}

void OptionsDialog::addGroup(OptionGroups& groups, std::string_view group) {
    QFormLayout* form = makeOptionsPage();
    for (const OptionInfo& option : allOptions()) {
        if (option.group != group) continue;
        QWidget* control = makeControl(option);
        control->setObjectName(toQString(option.key));
        addExplainedRow(form, translated(option.title), control, translated(option.help));
    }
    const int page = groups.addPage(translated(group), form->parentWidget());
    updaters_.emplace_back([&groups, group, page](const Playfield& now) {
        groups.setInUse(page, std::ranges::any_of(allOptions(), [&](const OptionInfo& option) {
                            return option.group == group && option.get(now.rules) != option.get(Rules());
                        }));
    });
}

QWidget* OptionsDialog::makeControl(const OptionInfo& option) {
    const auto set = [this, &option](const QWidget* control, int value) {
        change(control, [&option, value](World& world) {
            Rules rules = world.rules();
            option.set(rules, value);
            world.setRules(rules);
        });
    };
    if (option.kind == OptionKind::Flag) {
        auto* check = new QCheckBox;
        connect(check, &QCheckBox::toggled, this, [set, check](bool on) { set(check, on ? 1 : 0); });
        updaters_.emplace_back(
            [check, &option](const Playfield& now) { check->setChecked(option.get(now.rules) != 0); });
        return check;
    }
    if (option.kind == OptionKind::List) return makeListControl(option, set);
    if (option.kind == OptionKind::Choice) {
        auto* combo = new QComboBox;
        for (const std::string_view choice : option.choices) combo->addItem(translated(choice));
        connect(combo, &QComboBox::currentIndexChanged, this, [set, combo](int index) { set(combo, index); });
        updaters_.emplace_back(
            [combo, &option](const Playfield& now) { combo->setCurrentIndex(option.get(now.rules)); });
        return combo;
    }
    const bool hasDecimals = option.kind == OptionKind::Thousandths;
    const double scale = hasDecimals ? 1000 : 1;
    QDoubleSpinBox* spin = hasDecimals ? new FractionBox : new QDoubleSpinBox;
    spin->setDecimals(hasDecimals ? 3 : 0);
    spin->setRange(option.minimum / scale, option.maximum / scale);
    spin->setKeyboardTracking(false);  // typing 500 must not starve everyone at 5
    connect(spin, &QDoubleSpinBox::valueChanged, this,
            [set, spin, scale](double value) { set(spin, qRound(value * scale)); });
    updaters_.emplace_back([spin, scale, &option](const Playfield& now) {
        const int value = option.get(now.rules);
        if (qRound(spin->value() * scale) != value) spin->setValue(value / scale);
    });
    return spin;
}

QWidget* OptionsDialog::makeListControl(const OptionInfo& option, const std::function<void(const QWidget*, int)>& set) {
    constexpr int kColumns = 2;
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    auto* checks = new QButtonGroup(list);
    checks->setExclusive(false);
    for (int i = 0; i < std::ssize(option.choices); ++i) {
        auto* check = new QCheckBox(translated(option.choices[i]));
        check->setObjectName(toQString(option.key) + '.' + toQString(option.choices[i]));
        check->setToolTip(plainToolTip(translated(option.help)));
        checks->addButton(check, 1 << i);
        grid->addWidget(check, i / kColumns, i % kColumns);
    }
    connect(checks, &QButtonGroup::idToggled, this, [set, list, checks] {
        int listed = 0;
        for (QAbstractButton* check : checks->buttons()) listed |= check->isChecked() ? checks->id(check) : 0;
        set(list, listed);
    });
    updaters_.emplace_back([checks, &option](const Playfield& now) {
        for (QAbstractButton* check : checks->buttons())
            check->setChecked((option.get(now.rules) & checks->id(check)) != 0);
    });
    return list;
}

QWidget* OptionsDialog::makeDescriptionPage() {
    auto* name = new QLineEdit;
    name->setObjectName("name");
    auto* about = new QPlainTextEdit;
    about->setObjectName("about");
    about->setTabChangesFocus(true);
    about->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QSizePolicy takesWhatIsLeft(QSizePolicy::Expanding, QSizePolicy::Ignored);
    takesWhatIsLeft.setVerticalStretch(1);
    about->setSizePolicy(takesWhatIsLeft);
    about->setMinimumHeight(4 * about->fontMetrics().lineSpacing());
    auto* seed = new QLineEdit;
    seed->setObjectName("seed");
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), seed));
    QFormLayout* form = makeOptionsPage();
    addExplainedRow(form, tr("Name"), name, tr("What the playfield is called."));
    addExplainedRow(form, tr("About"), about, tr("What to look for. It shows under the playfield."));
    addExplainedRow(form, tr("Seed"), seed, tr("Decides all chance. The same seed always gives the same run."));

    auto* fresh = new QCheckBox;
    fresh->setObjectName("fresh_seed");
    addExplainedRow(form, tr("A fresh seed for each person"), fresh,
                    tr("For a class: whoever opens this file gets a copy with a seed of their own."));

    const auto describe = [this, name, about](const QWidget* control) {
        change(control, [title = name->text().toStdString(), text = about->toPlainText().toStdString()](World& world) {
            world.setDescription(title, text);
        });
    };
    connect(name, &QLineEdit::textEdited, this, [describe, name] { describe(name); });
    connect(about, &QPlainTextEdit::textChanged, this, [describe, about] { describe(about); });
    connect(seed, &QLineEdit::editingFinished, this, [this, seed] {
        if (!seed->isModified()) return;
        const std::uint64_t value = std::min<std::uint64_t>(seed->text().toULongLong(), kMaxSeed);
        seed->setText(QString::number(value));
        change(seed, [value](World& world) { world.setSeed(value); });
    });
    connect(fresh, &QCheckBox::toggled, this,
            [this, fresh](bool on) { change(fresh, [on](World& world) { world.setWantsFreshSeed(on); }); });
    updaters_.emplace_back([name, about, seed, fresh](const Playfield& now) {
        fresh->setChecked(now.wantsFreshSeed);
        fresh->setEnabled(!now.challenge);
        if (name->text() != toQString(now.name)) name->setText(toQString(now.name));
        if (about->toPlainText() != toQString(now.about)) about->setPlainText(toQString(now.about));
        if (!seed->isModified()) seed->setText(QString::number(now.seed));
    });
    return form->parentWidget();
}

void OptionsDialog::change(const QWidget* control, Edit edit) {
    if (isUpdating_) return;
    if (std::exchange(lastChanged_, control) != control) gesture_ = document_.newGesture();
    document_.apply(tr("Change Options"), std::move(edit), gesture_);
}

void OptionsDialog::showPlayfield() {
    const QScopedValueRollback updating(isUpdating_, true);
    setWindowTitle(tr("Options of %1").arg(document_.title()));
    for (const auto& update : updaters_) update(document_.playfield());
}

}  // namespace robugs

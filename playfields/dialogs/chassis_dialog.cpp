#include "playfields/dialogs/chassis_dialog.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStackedWidget>

#include "core/world/arena_edits.h"
#include "playfields/playfield_document.h"
#include "playfields/render/art.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kChassisIconSide = 28;
constexpr int kChassisLookRole = Qt::UserRole;

/// Keeps the rows that there are, and with them the place that the user has scrolled to.
void setRowCount(QListWidget& list, std::size_t rows) {
    while (static_cast<std::size_t>(list.count()) > rows) delete list.takeItem(list.count() - 1);
    while (static_cast<std::size_t>(list.count()) < rows) list.addItem(QString());
}

void pictureChassis(QListWidgetItem& item, const Chassis& chassis) {
    const RobugLook look = lookOf(RobugType::Blue, &chassis);
    if (item.data(kChassisLookRole) == QVariant(look.gear.number())) return;
    item.setData(kChassisLookRole, look.gear.number());
    item.setIcon(robugPixmap(look, Heading::North, kChassisIconSide, 2));
}

}  // namespace

ChassisDialog::ChassisDialog(PlayfieldDocument& document, QWidget* parent)
    : QDialog(parent),
      document_(document),
      list_(new QListWidget),
      designs_(new QListWidget),
      pages_(new QStackedWidget),
      note_(makeFaintLabel({})) {
    note_->setObjectName("note");
    note_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addLayout(makeListColumn());
    row->addWidget(pages_, 1);
    pages_->addWidget(makeEmptyPage());
    pages_->addWidget(makeChassisPage());
    auto* buttons = makeDialogButtons(this, QDialogButtonBox::Close);

    auto* foot = new QHBoxLayout;
    foot->addWidget(note_, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addLayout(foot);
    // Return enters a number. It must not press a button too.
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    resize(680, 480);

    connect(&document, &PlayfieldDocument::statusChanged, this, [this] {
        if (!document_.hasPendingEdits()) refresh();
    });
    connect(&document, &PlayfieldDocument::refused, this, [this](const QString& why) {
        note_->setForegroundRole(QPalette::Link);
        note_->setText(tr("Not changed: %1.").arg(why));
    });
    refresh();
}

void ChassisDialog::showChassis(const std::string& key) {
    shownKey_ = key;
    lastChanged_ = nullptr;
    refresh();
}

QLayout* ChassisDialog::makeListColumn() {
    list_->setObjectName("chassis");
    list_->setAccessibleName(tr("Chassis"));
    list_->setToolTip(tr("The chassis of this playfield."));
    list_->setIconSize({kChassisIconSide, kChassisIconSide});
    list_->setFixedWidth(160);
    connect(list_, &QListWidget::currentTextChanged, this, [this](const QString& key) {
        if (!isUpdating_) showChassis(key.toStdString());
    });

    QPushButton* more = makeButton("add", tr("&Add"), tr("Adds a standard chassis, or a plain one."));
    auto* menu = new QMenu(more);
    std::vector<Chassis> offered = standardChassis();
    offered.push_back({.key = "plain"});
    for (const Chassis& chassis : offered) {
        const QString key = toQString(chassis.key);
        menu->addAction(makeAction(this, {"chassis.add." + key, key, tr("Adds this chassis to the playfield.")},
                                   [this, chassis] { add({chassis}); }));
    }
    more->setMenu(menu);
    QPushButton* copy = makeButton("copy", tr("C&opy"), tr("Adds another chassis like this one."));
    connect(copy, &QPushButton::clicked, this, [this] {
        if (const Chassis* shown = document_.playfield().arena.findChassis(shownKey_)) add({*shown});
    });
    QPushButton* remove = makeButton("remove", tr("&Remove"), tr("Removes this chassis. Its designs then have none."));
    connect(remove, &QPushButton::clicked, this, [this] {
        document_.apply(tr("Remove Chassis"), [key = shownKey_](World& world) { removeChassis(world, key); });
    });
    needChassis_ = {copy, remove};

    auto* column = new QVBoxLayout;
    column->addWidget(list_, 1);
    for (QPushButton* button : {more, copy, remove}) column->addWidget(button);
    return column;
}

QWidget* ChassisDialog::makeEmptyPage() {
    auto* text =
        new QLabel(tr("A chassis gives a design hit points, armour, a weapon and a pace. This playfield has "
                      "none, so every shot hits and one hit is enough."));
    text->setWordWrap(true);
    text->setAlignment(Qt::AlignCenter);
    QPushButton* standard =
        makeButton("addStandard", tr("Add the &Standard Four"), tr("Adds infantry, machine gun, tank and artillery."));
    connect(standard, &QPushButton::clicked, this, [this] { add(standardChassis()); });
    auto* column = new QVBoxLayout(new QWidget);
    column->addStretch();
    column->addWidget(text);
    column->addSpacing(8);
    column->addWidget(standard, 0, Qt::AlignHCenter);
    column->addStretch();
    return column->parentWidget();
}

QWidget* ChassisDialog::makeChassisPage() {
    designs_->setObjectName("designs");
    designs_->setToolTip(tr("Tick a design to put all its robugs on this chassis."));
    connect(designs_, &QListWidget::itemChanged, this, &ChassisDialog::giveToDesign);
    auto* heading = new QLabel;
    heading->setBuddy(designs_);
    updaters_.emplace_back([this, heading](const Chassis& /*chassis*/) {
        heading->setText(designs_->count() > 0 ? tr("&Designs on this chassis")
                                               : tr("Place a robug, and its &design can be ticked here."));
    });
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->addLayout(makeNameRow());
    column->addLayout(makeNumbers());
    column->addSpacing(6);
    column->addWidget(heading);
    column->addWidget(designs_, 1);
    return column->parentWidget();
}

QLayout* ChassisDialog::makeNameRow() {
    auto* name = new QLineEdit;
    name->setObjectName("name");
    name->setToolTip(tr("Type to rename it, with letters, digits, _ and -."));
    name->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z0-9_-]*"), name));
    connect(name, &QLineEdit::editingFinished, this, [this, name] {
        if (!name->isModified()) return;
        name->setModified(false);
        rename(name->text().toStdString());
    });
    auto* hard = new QCheckBox(tr("&Hard (armoured)"));
    hard->setObjectName("hard");
    hard->setToolTip(tr("It takes a shooter's hard damage, not its soft damage."));
    connect(hard, &QCheckBox::toggled, this,
            [this, hard](bool isHard) { change(hard, [isHard](Chassis& chassis) { chassis.isHard = isHard; }); });
    updaters_.emplace_back([name, hard](const Chassis& chassis) {
        if (!name->isModified()) name->setText(toQString(chassis.key));
        hard->setChecked(chassis.isHard);
    });
    auto* label = new QLabel(tr("&Name"));
    label->setBuddy(name);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(label);
    row->addWidget(name, 1);
    row->addWidget(hard);
    return row;
}

QLayout* ChassisDialog::makeNumbers() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    const int rows = static_cast<int>(allChassisFields().size() + 1) / 2;
    int place = 0;
    for (const ChassisField& field : allChassisFields()) {
        QSpinBox* spin = makeSpinBox(toQString(field.key), plainToolTip(translated(field.help)), field.minimum,
                                     field.maximum, field.minimum);
        spin->setKeyboardTracking(false);
        connect(spin, &QSpinBox::valueChanged, this, [this, spin, &field](int value) {
            change(spin, [&field, value](Chassis& chassis) { chassis.*field.value = value; });
        });
        updaters_.emplace_back([spin, &field](const Chassis& chassis) {
            if (spin->value() != chassis.*field.value) spin->setValue(chassis.*field.value);
        });
        auto* label = new QLabel(translated(field.title));
        label->setToolTip(spin->toolTip());
        label->setBuddy(spin);
        grid->addWidget(label, place % rows, place / rows * 2);
        grid->addWidget(spin, place % rows, place / rows * 2 + 1);
        ++place;
    }
    return grid;
}

void ChassisDialog::add(const std::vector<Chassis>& added) {
    document_.applyThen<std::string>(
        tr("Add Chassis"),
        [added](World& world) {
            std::string first = addChassis(world, added.front());
            for (const Chassis& chassis : std::span(added).subspan(1)) addChassis(world, chassis);
            return first;
        },
        this,
        [this](const std::string& key) {
            if (!key.empty()) showChassis(key);
        });
}

void ChassisDialog::rename(const std::string& key) {
    document_.applyThen<bool>(
        tr("Rename Chassis"),
        [old = shownKey_, key](World& world) {
            changeChassis(world, old, [&key](Chassis& chassis) { chassis.key = key; });
            return true;
        },
        this,
        [this, old = shownKey_, key](bool isRenamed) {
            if (isRenamed && shownKey_ == old) showChassis(key);
        });
}

void ChassisDialog::change(const QWidget* control, std::function<void(Chassis&)> edit) {
    if (isUpdating_) return;
    if (std::exchange(lastChanged_, control) != control) gesture_ = document_.newGesture();
    document_.apply(
        tr("Change Chassis"),
        [key = shownKey_, edit = std::move(edit)](World& world) { changeChassis(world, key, edit); }, gesture_);
}

void ChassisDialog::giveToDesign(const QListWidgetItem* item) {
    if (isUpdating_) return;
    document_.apply(tr("Give Chassis"), [design = item->data(Qt::UserRole).toString().toStdString(),
                                         key = item->checkState() == Qt::Checked ? shownKey_ : ""](World& world) {
        if (const auto index = findDesign(world.designs(), design)) world.setChassis(*index, key);
    });
}

void ChassisDialog::showDesigns() {
    // Mutants come and go by the thousand, and keep their parent's chassis.
    std::vector<KeyedDesign> designs = document_.playfield().designs;
    std::erase_if(designs, [](const KeyedDesign& design) { return design.isMutant; });
    setRowCount(*designs_, designs.size());
    int row = 0;
    for (const KeyedDesign& design : designs) {
        QListWidgetItem* item = designs_->item(row++);
        const QString key = toQString(design.key);
        const bool isElsewhere = !design.chassis.empty() && design.chassis != shownKey_;
        item->setText(isElsewhere ? tr("%1 (now on %2)").arg(key, toQString(design.chassis)) : key);
        item->setData(Qt::UserRole, key);
        item->setCheckState(design.chassis == shownKey_ ? Qt::Checked : Qt::Unchecked);
    }
}

void ChassisDialog::refresh() {
    const QScopedValueRollback updating(isUpdating_, true);
    setWindowTitle(tr("Chassis of %1").arg(document_.title()));
    note_->setForegroundRole(QPalette::PlaceholderText);
    note_->setText(tr("Changes take effect at once. Undo takes them back."));
    const std::vector<Chassis>& all = document_.playfield().arena.chassis;
    const int known = static_cast<int>(std::ranges::find(all, shownKey_, &Chassis::key) - all.begin());
    const int count = static_cast<int>(all.size());
    const int row = known < count ? known : std::min(std::max(list_->currentRow(), 0), count - 1);
    setRowCount(*list_, all.size());
    for (int i = 0; i < count; ++i) {
        list_->item(i)->setText(toQString(all[i].key));
        pictureChassis(*list_->item(i), all[i]);
    }
    pages_->setCurrentIndex(all.empty() ? 0 : 1);
    for (QWidget* button : needChassis_) button->setEnabled(!all.empty());
    if (all.empty()) return;
    list_->setCurrentRow(row);
    shownKey_ = all[row].key;
    showDesigns();
    for (const auto& update : updaters_) update(all[row]);
}

}  // namespace robugs

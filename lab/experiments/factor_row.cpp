#include "lab/experiments/factor_row.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QStandardItemModel>
#include <QToolButton>
#include <set>

#include "core/world/options.h"
#include "ui/controls.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr std::size_t kMostDesignsToVary = 40;

const OptionInfo* optionWithKey(std::string_view key) {
    const auto found = std::ranges::find(allOptions(), key, &OptionInfo::key);
    return found != allOptions().end() ? &*found : nullptr;
}

/// All of an option's few values, or some around the present one.
std::vector<std::string> likelyValues(const OptionInfo& option, Rules rules) {
    const std::int64_t now = option.get(rules);
    std::set<std::int64_t> values{now};
    if (option.kind == OptionKind::List) {
        values.insert(0);
        for (std::size_t choice = 0; choice < option.choices.size(); ++choice) values.insert(1 << choice);
    } else if (!option.choices.empty()) {
        for (int choice = option.minimum; choice <= option.maximum; ++choice) values.insert(choice);
    } else {
        for (const std::int64_t value : now != 0 ? std::array{now / 2, now * 2} : std::array<std::int64_t, 2>{10, 100})
            values.insert(std::clamp<std::int64_t>(value, option.minimum, option.maximum));
    }
    std::vector<std::string> texts;
    for (const std::int64_t value : values) {
        option.set(rules, static_cast<int>(value));
        texts.push_back(optionText(option, rules));
    }
    return texts;
}

}  // namespace

FactorRow::FactorRow(int number)
    : key_(new QComboBox), values_(new QLineEdit), pick_(new QToolButton), menu_(new QMenu(this)) {
    key_->setObjectName(QStringLiteral("vary%1").arg(number));
    key_->setToolTip(tr("An option or a design that differs between the treatments."));
    key_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    key_->setPlaceholderText(number == 1 ? tr("Nothing") : tr("And also…"));
    values_->setObjectName(QStringLiteral("values%1").arg(number));
    values_->setToolTip(tr("Its values, with commas between them. Each is a treatment."));
    values_->setAccessibleName(tr("Values"));
    pick_->setObjectName(QStringLiteral("pickValues%1").arg(number));
    pick_->setToolTip(tr("Picks values from a list."));
    pick_->setIcon(themedIcon("view-pick"));
    pick_->setPopupMode(QToolButton::InstantPopup);
    pick_->setStyleSheet("QToolButton::menu-indicator { image: none; }");
    pick_->setMenu(menu_);
    QBoxLayout* row = makeRow(nullptr, 2);
    row->addWidget(values_, 1);
    row->addWidget(pick_);
    QBoxLayout* column = makeColumn(this, 2, {0, 0, 0, 4});
    column->addWidget(key_);
    column->addLayout(row);
    setFocusProxy(key_);
    connect(key_, &QComboBox::activated, this, &FactorRow::suggestValues);
    connect(values_, &QLineEdit::editingFinished, this, &FactorRow::edited);
    connect(menu_, &QMenu::aboutToShow, this, &FactorRow::fillMenu);
}

void FactorRow::offer(const Playfield& playfield, const Varied& varied) {
    rules_ = playfield.rules;
    designs_.clear();
    for (const KeyedDesign& design : playfield.designs)
        if (design.key == varied.key || (!design.isMutant && designs_.size() < kMostDesignsToVary))
            designs_.push_back(design.key);
    key_->clear();
    key_->addItem(tr("Nothing"));
    const auto addHeading = [this](const QString& title) {
        key_->addItem(title);
        qobject_cast<QStandardItemModel*>(key_->model())->item(key_->count() - 1)->setEnabled(false);
    };
    if (!designs_.empty()) addHeading(tr("Designs"));
    for (const std::string& key : designs_)
        if (optionWithKey(key) == nullptr) key_->addItem(tr("The design “%1”").arg(toQString(key)), toQString(key));
    for (std::string_view group; const OptionInfo& option : allOptions()) {
        if (std::exchange(group, option.group) != option.group) addHeading(translated(group));
        key_->addItem(translated(option.title), toQString(option.key));
        key_->setItemData(key_->count() - 1, plainToolTip(translated(option.help)), Qt::ToolTipRole);
    }
    key_->setCurrentIndex(varied.key.empty() ? -1 : key_->findData(toQString(varied.key)));
    setValues(varied.values);
    followKey();
}

Varied FactorRow::varied() const {
    Varied varied{key_->currentData().toString().toStdString()};
    for (const QString& value : values_->text().split(','))
        if (!value.trimmed().isEmpty()) varied.values.push_back(value.trimmed().toStdString());
    return varied;
}

void FactorRow::addValue(const std::string& value) {
    std::vector<std::string> values = varied().values;
    if (std::ranges::count(values, value) == 0) values.push_back(value);
    setValues(values);
    Q_EMIT edited();
}

void FactorRow::setValues(const std::vector<std::string>& values) {
    QStringList texts;
    for (const std::string& value : values) texts << toQString(value);
    values_->setText(texts.join(QStringLiteral(", ")));
}

void FactorRow::followKey() {
    const std::string key = varied().key;
    const OptionInfo* option = optionWithKey(key);
    values_->setVisible(!key.empty());
    pick_->setVisible(!key.empty() && (option == nullptr || !option->choices.empty()));
}

void FactorRow::suggestValues() {
    const std::string key = varied().key;
    const OptionInfo* option = optionWithKey(key);
    setValues(option != nullptr ? likelyValues(*option, rules_) : std::vector{key});
    followKey();
    Q_EMIT edited();
}

void FactorRow::fillMenu() {
    menu_->clear();
    const Varied now = varied();
    const OptionInfo* option = optionWithKey(now.key);
    for (const std::string& value : option != nullptr ? likelyValues(*option, rules_) : designs_) {
        QAction* item = menu_->addAction(plainCaption(toQString(value)), this, [this, value] {
            std::vector<std::string> values = varied().values;
            if (std::erase(values, value) == 0) values.push_back(value);
            setValues(values);
            Q_EMIT edited();
        });
        item->setCheckable(true);
        item->setChecked(std::ranges::count(now.values, value) > 0);
    }
    if (option != nullptr) return;
    menu_->addSeparator();
    menu_->addAction(tr("Robugs from &Files…"), this, &FactorRow::filesWanted);
}

}  // namespace robugs

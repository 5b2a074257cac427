#include "playfields/dialogs/scatter_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

#include "core/host/turns.h"
#include "core/world/scatter.h"
#include "playfields/long_edit.h"
#include "ui/decimal_box.h"
#include "ui/dialogs.h"

namespace robugs {

ScatterDialog::ScatterDialog(FieldContext context, Subject subject, QWidget* parent)
    : QDialog(parent),
      document_(context.document),
      robugs_(context.selection.ids()),
      subject_(new QComboBox),
      byNumber_(new QRadioButton(tr("By &number:"))),
      byDensity_(new QRadioButton(tr("By &density:"))),
      number_(new QSpinBox),
      density_(new DecimalBox) {
    setWindowTitle(tr("Scatter"));
    subject_->setObjectName("subject");
    subject_->setToolTip(tr("What to put on free cells. To scatter robugs, select some first."));
    subject_->addItems({tr("Food"), tr("Walls")});
    if (!robugs_.empty())
        subject_->addItems({tr("Clones of the selected robugs"), tr("The selected robugs themselves")});
    subject_->setCurrentIndex(std::min(static_cast<int>(subject), subject_->count() - 1));
    subject_->setMinimumWidth(200);

    byNumber_->setObjectName("byNumber");
    number_->setObjectName("number");
    number_->setAccessibleName(tr("Number"));
    number_->setRange(0, kMaxSide * kMaxSide);
    number_->setValue(20);
    byDensity_->setObjectName("byDensity");
    density_->setObjectName("density");
    density_->setAccessibleName(tr("Share of the free cells"));
    density_->setRange(0, 100);
    density_->setValue(5);
    density_->setSuffix(tr(" %"));
    number_->setToolTip(tr("Exactly so many, if there is room."));
    density_->setToolTip(tr("This share of the cells that are free now."));
    byNumber_->setToolTip(number_->toolTip());
    byDensity_->setToolTip(density_->toolTip());
    (subject == Subject::Clones ? byNumber_ : byDensity_)->setChecked(true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Scatter:"), subject_);
    form->addRow(byNumber_, number_);
    form->addRow(byDensity_, density_);
    form->addRow(makeVerbAndCancel(this, tr("Scatter")));
    connect(subject_, &QComboBox::currentIndexChanged, this, &ScatterDialog::refresh);
    connect(byNumber_, &QRadioButton::toggled, this, &ScatterDialog::refresh);
    refresh();
}

void ScatterDialog::accept() {
    QDialog::accept();
    // The seed is drawn here, so that the edit itself always does the same.
    applyLongEdit(document_, tr("Scatter"), tr("Scattering…"),
                  [subject = subject(), robugs = robugs_, isByNumber = byNumber_->isChecked(),
                   number = static_cast<std::size_t>(number_->value()), percent = density_->value(),
                   seed = freshSeed()](World& world, const Progress& progress) {
                      const std::size_t count = isByNumber ? number : countForDensity(world, percent);
                      switch (subject) {
                      case Subject::Food: scatterCells(world, Cell::Food, count, seed, progress); break;
                      case Subject::Walls: scatterCells(world, Cell::Wall, count, seed, progress); break;
                      case Subject::Clones: scatterClones(world, robugs, count, seed, progress); break;
                      case Subject::SelectedRobugs: scatterRobugs(world, robugs, seed, progress); break;
                      }
                  });
}

ScatterDialog::Subject ScatterDialog::subject() const {
    return static_cast<Subject>(subject_->currentIndex());
}

void ScatterDialog::refresh() {
    const bool hasAmount = subject() != Subject::SelectedRobugs;
    byNumber_->setEnabled(hasAmount);
    byDensity_->setEnabled(hasAmount);
    number_->setEnabled(hasAmount && byNumber_->isChecked());
    density_->setEnabled(hasAmount && !byNumber_->isChecked());
}

}  // namespace robugs

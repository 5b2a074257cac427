#pragma once

#include <QDialog>
#include <cstdint>
#include <vector>

#include "playfields/field_context.h"

class QComboBox;
class QDoubleSpinBox;
class QRadioButton;
class QSpinBox;

namespace robugs {

/// Asks what to scatter and how much of it, and scatters it when it is accepted.
class ScatterDialog : public QDialog {
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Food, Walls, Clones, SelectedRobugs };

    /// The last two subjects are offered only if robugs are selected.
    ScatterDialog(FieldContext context, Subject subject, QWidget* parent);

    void accept() override;

private:
    Subject subject() const;
    void refresh();

    PlayfieldDocument& document_;
    std::vector<RobugId> robugs_;
    QComboBox* subject_;
    QRadioButton* byNumber_;
    QRadioButton* byDensity_;
    QSpinBox* number_;
    QDoubleSpinBox* density_;
};

}  // namespace robugs

#pragma once

#include <QWidget>
#include <functional>
#include <memory>

#include "core/trials/study.h"

class QBoxLayout;
class QLineEdit;
class QSpinBox;

namespace robugs {

/// What the forms of an experiment and of a competition share: the controls "seeds", "firstSeed", "ticks" and "every".
class StudyForm : public QWidget {
    Q_OBJECT

public:
    /// Any thread may call it. It throws Error if the playfield does not suit the form.
    using Maker = std::function<std::shared_ptr<const Study>(const Playfield&)>;

    /// Throws Error if the form is wrong, or asks for more than a figure can show.
    virtual Maker maker() const = 0;

Q_SIGNALS:
    void edited();

protected:
    StudyForm();

    /// Above the shared controls. An empty title adds no label.
    void addControl(const QString& title, QWidget* control);
    Replicates replicates() const;
    void setReplicates(const Replicates& replicates);
    /// Throws Error if so many treatments would be too much for the window.
    void checkSize(std::uint64_t treatments) const;

private:
    void followTicks();

    QBoxLayout* own_;
    QSpinBox* seeds_;
    QLineEdit* firstSeed_;
    QSpinBox* ticks_;
    QSpinBox* every_;
    int lastTicks_ = 1;
};

}  // namespace robugs

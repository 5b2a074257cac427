#pragma once

#include <array>

#include "core/history/frame.h"
#include "lab/experiments/study_form.h"

class QComboBox;
class QLabel;

namespace robugs {

/// The two species of a competition. Its own controls are "first" and "second", with "firstType" and "secondType".
class CompeteForm : public StudyForm {
    Q_OBJECT

public:
    CompeteForm();

    /// Offers the species that a frame remembers. For one that is not among them it takes the commonest, and as the
    /// second the founder of the first, or else the next commonest.
    void offer(const Frame& frame, Origin first, Origin second);
    /// 0 if there is no species.
    Origin chosen(std::size_t side) const;
    Maker maker() const override;

private:
    std::optional<std::size_t> placeOf(std::size_t side) const;
    QString entryFor(std::size_t place) const;
    void offerSecond(Origin wanted);
    void showTypes();

    std::array<QComboBox*, 2> species_;
    std::array<QLabel*, 2> types_;
    PlayfieldPtr playfield_;
    FamilyTree tree_;
    std::vector<std::uint32_t> counts_;  ///< by place
    std::vector<std::size_t> order_;     ///< the places, commonest first
};

}  // namespace robugs

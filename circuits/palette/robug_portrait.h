#pragma once

#include <QWidget>

#include "circuits/render/part_art.h"

namespace robugs {

class BoardSession;

/// The robug from above, head up, with its bumpers, radars, guns and thrusters on the sides that they face.
class RobugPortrait : public QWidget {
    Q_OBJECT

public:
    RobugPortrait(const BoardSession& session, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const BoardSession& session_;
    PartArt art_;
};

}  // namespace robugs

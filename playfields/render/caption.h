#pragma once

#include <QCoreApplication>
#include <QRectF>

#include "playfields/render/colours.h"

class QPainter;

namespace robugs {

/// The name that the designs of all a team's robugs share. Empty if they differ.
QString sharedDesignName(const Playfield& playfield, RobugType team);

/// The strip above a picture of a playfield: its title and tick, and then its teams with their scores, or else its
/// commonest designs with their numbers.
class Caption {
    Q_DECLARE_TR_FUNCTIONS(Caption)

public:
    /// Teams keep the names that they have here, even after they are wiped out.
    explicit Caption(const Playfield& start);

    static int heightAt(int width);
    void paint(QPainter& painter, const QRectF& strip, const Playfield& now, const Scenery& scenery) const;

private:
    struct Entry {
        QString name;
        QString score;
        std::optional<RobugType> team;
    };

    std::vector<Entry> entriesOf(const Playfield& now) const;

    std::vector<Entry> teams_;
};

}  // namespace robugs

#pragma once

#include <functional>
#include <unordered_map>

#include "playfields/render/figures.h"
#include "web/engine/json.h"

namespace robugs::web {

/// What the page can see.
struct Sight {
    Rect cells;
    double scale = 1;  ///< device pixels to a cell
};

/// Turns the visible part of a playfield into an image and a list of figures. page/field.js paints them.
class FieldView {
public:
    explicit FieldView(const Playfield& start);

    /// The storage that it points to lasts until the next call.
    Json describe(const Playfield& playfield, const Sight& sight, const Scenery& scenery);

private:
    struct Pose {
        Point at;
        std::int32_t quarters = 0;
    };
    /// The script reads these as seven numbers each.
    struct Thing {
        std::int32_t figure = 0;
        Pose pose;
        Pose before;  ///< a tick ago, from where it glides
    };

    bool isCrowded(const Playfield& playfield) const;
    void shadeMap(const Playfield& playfield);
    void shadeMarks(const Playfield& playfield);
    void shadeRobugs(const Playfield& playfield);
    void listGround(const Playfield& playfield);
    void listMap(const Playfield& playfield);
    void listWantedMarks();
    void listRobugs(const Playfield& playfield);
    void listMissiles(const Playfield& playfield);
    Rgb& pixelOf(Point cell);
    /// A figure is sent once, and known by its number from then on.
    void add(std::uint64_t key, const std::function<CellFigure()>& figure, Pose pose, std::optional<Pose> before = {});

    Marks wantedMarks_;
    Scenery scenery_{};
    Rect cells_;
    int shift_ = 0;  ///< a pixel stands for a block of cells, 2 to this power wide
    int pixelsAcross_ = 0;
    std::vector<Rgb> pixels_;
    std::vector<Thing> things_;
    std::unordered_map<std::uint64_t, std::int32_t> figureNumbers_;
    std::vector<Json> newFigures_;
    std::uint64_t tick_ = 0;
    std::unordered_map<RobugId, Pose> poses_;
    std::unordered_map<RobugId, Pose> posesBefore_;
};

}  // namespace robugs::web

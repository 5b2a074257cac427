#pragma once

#include <QImage>
#include <unordered_map>

#include "playfields/render/art.h"

namespace robugs {

/// Art as premultiplied images of one size, each made when it is first asked for.
class Sprites {
public:
    /// Forgets the images if either has changed, or they have become too many. They last until the next call.
    void prepare(int side, const Scenery& scenery);

    const QImage& robug(const RobugLook& look, Heading heading, bool isMidStride = false);
    const QImage& missile(RobugType type, Heading heading);
    const QImage& wall(unsigned neighbours);
    const QImage& terrain(const GroundTile& tile);
    const QImage& soil(const GroundTile& tile);
    const QImage& zone(const GroundTile& tile);
    const QImage& food();
    const QImage& shield();
    const QImage& selection();

private:
    template <class Paint>
    const QImage& rendered(QImage& image, const Paint& paint);

    struct Images {
        std::unordered_map<std::uint64_t, QImage> robugs;
        std::unordered_map<unsigned, QImage> robugsInKey;
        std::array<QImage, kTypeWords.size() * 4> missiles;
        std::array<QImage, 256> walls;
        std::unordered_map<unsigned, QImage> terrains;
        std::unordered_map<unsigned, QImage> soils;
        std::unordered_map<unsigned, QImage> zones;
        QImage food;
        QImage shield;
        QImage selection;
    };

    Art art_;
    int side_ = 0;
    Scenery scenery_{};
    Images images_;
};

}  // namespace robugs

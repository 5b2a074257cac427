#include "playfields/render/far_view.h"

#include <QPainter>

#include "core/base/processor.h"
#include "playfields/render/trails.h"

namespace robugs {
namespace {

constexpr int kMostShift = 4;
/// Up to this many robugs are drawn as dots, larger than life, so that none is lost from sight.
constexpr std::size_t kMostDots = 4096;
constexpr int kDotSide = 3;
/// A crowd is drawn in larger blocks, which show its density with less grain and fit in the cache.
constexpr std::size_t kLeastCrowd = 300'000;
constexpr double kCrowdBlockPixels = 1.8;

/// Counts the set bits in each field of 2^shift bits.
std::uint64_t fieldCounts(std::uint64_t bits, int shift) {
    static constexpr std::array<std::uint64_t, kMostShift> halves{0x5555555555555555, 0x3333333333333333,
                                                                  0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF};
    for (int i = 0; i < shift; ++i) bits = (bits & halves[i]) + (bits >> (1 << i) & halves[i]);
    return bits;
}

/// Makes the pixels of the blocks under one word of 2^Shift rows. `shades` is indexed by the counts of wall and food.
template <int Shift>
void shadeWord(const Map& map, int top, int word, const QRgb* shades, QRgb* out) {
    constexpr int kSide = 1 << Shift;
    constexpr int kLevels = kSide * kSide + 1;
    constexpr std::uint64_t kField = ~std::uint64_t{0} >> (64 - kSide);
    // Alternate blocks are summed apart, which gives each sum a field twice as wide.
    constexpr std::uint64_t kAlternate = ~std::uint64_t{0} / (kField + 2);
    constexpr std::uint64_t kSum = kField << kSide | kField;
    std::array<std::uint64_t, 2> walls{};
    std::array<std::uint64_t, 2> food{};
    for (int y = top; y < std::min(top + kSide, map.height()); ++y) {
        const std::uint64_t wallCounts = fieldCounts(map.wallRow(y)[word], Shift);
        const std::uint64_t foodCounts = fieldCounts(map.foodRow(y)[word], Shift);
        walls = {walls[0] + (wallCounts & kAlternate), walls[1] + (wallCounts >> kSide & kAlternate)};
        food = {food[0] + (foodCounts & kAlternate), food[1] + (foodCounts >> kSide & kAlternate)};
    }
#pragma GCC unroll 32
    for (int bit = 0; bit < 64; bit += 2 * kSide) {
        *out++ = shades[(walls[0] >> bit & kSum) * kLevels + (food[0] >> bit & kSum)];
        *out++ = shades[(walls[1] >> bit & kSum) * kLevels + (food[1] >> bit & kSum)];
    }
}

constexpr std::array kWordShaders{shadeWord<0>, shadeWord<1>, shadeWord<2>, shadeWord<3>, shadeWord<4>};

/// Tints the blocks in which things lie.
struct Tinter {
    QRgb* pixels;
    Rect blocks;
    int shift;
    unsigned weight;

    /// A batch's pixels are found and fetched first and changed afterwards, so that the fetches overlap.
    template <class ColourOf>
    void tint(const PlaceList& places, Rect cells, const ColourOf& colourOf) const {
        const auto pixelOf = [*this](Point at) {
            return &pixels[((at.y >> shift) - blocks.top) * blocks.width() + (at.x >> shift) - blocks.left];
        };
        std::array<std::pair<QRgb*, QRgb>, PlaceList::kBatch> waiting{};
        places.forEachBatch(cells, [&, by = weight](std::size_t first, std::uint64_t inside) {
            std::size_t count = 0;
            for (; inside != 0; inside &= inside - 1) {
                const std::size_t i = first + std::countr_zero(inside);
                QRgb* pixel = pixelOf(places[i]);
                processor::fetchSoon(pixel);
                waiting[count++] = {pixel, colourOf(i)};
            }
            for (const auto& [pixel, colour] : std::span(waiting).first(count)) *pixel = blended(*pixel, colour, by);
        });
    }
};

}  // namespace

void FarView::draw(QPainter& painter, const Scene& scene) {
    const double leastBlockPixels = scene.playfield.robugs.size() > kLeastCrowd ? kCrowdBlockPixels : 1;
    shift_ = std::clamp(static_cast<int>(std::ceil(std::log2(leastBlockPixels / scene.scale))), 0, kMostShift);
    const int side = 1 << shift_;
    const int blocksInWord = 64 >> shift_;
    blocks_ = {scene.cells.left / 64 * blocksInWord, scene.cells.top / side,
               (scene.cells.right + 63) / 64 * blocksInWord, (scene.cells.bottom + side - 1) / side};
    const RobugColouring colouring = RobugColouring(scene.playfield, scene.colours).fromAfar(scene.scenery);
    if (Subject subject{scene.index.serial(), scene.cells, shift_, scene.scenery, colouring, scene.trails != nullptr};
        subject != drawn_) {
        pixels_.resize(static_cast<std::size_t>(blocks_.width()) * blocks_.height());
        drawMap(scene);
        if (!scene.playfield.arena.ground.isBare()) drawGround(scene);
        drawMarks(scene);
        if (scene.trails != nullptr) drawTrails(scene);
        drawThings(scene, colouring);
        drawn_ = std::move(subject);
    }
    const bool asDots = scene.scale < kDotSide && scene.playfield.robugs.size() <= kMostDots;

    painter.setClipRect(scene.pixelsOf(scene.cells), Qt::IntersectClip);
    const double blockPixels = side * scene.scale;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scene.scale < 2);
    painter.drawImage(QRectF(scene.origin + QPointF(blocks_.left, blocks_.top) * blockPixels,
                             QSizeF(blocks_.width(), blocks_.height()) * blockPixels),
                      QImage(reinterpret_cast<const uchar*>(pixels_.data()), blocks_.width(), blocks_.height(),
                             QImage::Format_RGB32));
    if (!asDots) return;
    scene.index.forEachRobug(scene.cells, [&](const Robug& robug) {
        const QRect dot(scene.left(robug.at.x + 0.5) - 1, scene.top(robug.at.y + 0.5) - 1, kDotSide, kDotSide);
        if (scene.selection.contains(robug.id))
            painter.fillRect(dot.adjusted(-1, -1, 1, 1), QColor(scene.scenery.selection));
        painter.fillRect(dot, QColor(colouring.body(robug)));
    });
}

void FarView::drawMap(const Scene& scene) {
    const unsigned area = 1U << 2 * shift_;
    const unsigned levels = area + 1;
    std::vector<QRgb> shades(std::size_t{levels} * levels);
    // As much as its sprite covers, or less where a robug might have the same colour.
    const QRgb food = blended(scene.scenery.ground, scene.scenery.food, scene.colours.by == ColourBy::Type ? 170 : 80);
    for (unsigned walls = 0; walls <= area; ++walls) {
        for (unsigned foods = 0; walls + foods <= area; ++foods) {
            const QRgb open = blended(scene.scenery.ground, food, foods * 256 / std::max(area - walls, 1U));
            shades[walls * levels + foods] = blended(open, scene.scenery.wall, walls * 256 / area);
        }
    }
    const int blocksInWord = 64 >> shift_;
    QRgb* out = pixels_.data();
    for (int row = blocks_.top; row < blocks_.bottom; ++row) {
        for (int word = blocks_.left / blocksInWord; word < blocks_.right / blocksInWord; ++word, out += blocksInWord) {
            kWordShaders[shift_](scene.playfield.map, row << shift_, word, shades.data(), out);
        }
    }
}

void FarView::drawGround(const Scene& scene) {
    std::array<QRgb, 8 << 8> tints{};  // by a plot's bits, each found when it is first needed
    const Map& map = scene.playfield.map;
    const int middle = (1 << shift_) / 2;
    for (int row = blocks_.top; row < blocks_.bottom; ++row) {
        const int y = std::min((row << shift_) + middle, map.height() - 1);
        const std::span<const Plot> plots = scene.playfield.arena.ground.row(y);
        QRgb* pixel = &pixels_[static_cast<std::size_t>(row - blocks_.top) * blocks_.width()];
        for (int column = blocks_.left; column < blocks_.right; ++column, ++pixel) {
            const int x = std::min((column << shift_) + middle, map.width() - 1);
            if (x >= std::ssize(plots) || column << shift_ >= map.width()) break;
            if (plots[x] == Plot()) continue;
            QRgb& tint = tints[std::bit_cast<std::uint16_t>(plots[x])];
            if (tint == 0) tint = plotColour(plots[x], scene.scenery, lushness(scene.playfield, plots[x].soil));
            if (*pixel == scene.scenery.ground)
                *pixel = tint;
            else if (map.at({x, y}) == Cell::Empty)
                *pixel = blended(*pixel, tint, 128);
        }
    }
}

QRgb& FarView::pixelOf(Point cell) {
    return pixels_[((cell.y >> shift_) - blocks_.top) * blocks_.width() + (cell.x >> shift_) - blocks_.left];
}

void FarView::drawMarks(const Scene& scene) {
    const Playfield& playfield = scene.playfield;
    const Rect cells = overlap(scene.cells, playfield.marks.reach());
    // One row of each block stands for it.
    for (int y = cells.top; y < cells.bottom; y += 1 << shift_) {
        playfield.marks.forEachIn({cells.left, y, cells.right, y + 1}, [&](Point cell, Mark marks) {
            if (playfield.map.at(cell) != Cell::Empty) return;
            const Tint tint = markTint(playfield, cell, marks, scene.scenery);
            pixelOf(cell) = blended(pixelOf(cell), tint.colour, tint.weight >> shift_);
        });
    }
}

void FarView::drawTrails(const Scene& scene) {
    scene.trails->forEach([&](Point from, Point to, Tint tint, bool /*isNewest*/) {
        const Rect cells = overlap(Rect::spanning(from, to), scene.cells);
        for (int y = cells.top; y < cells.bottom; ++y)
            for (int x = cells.left; x < cells.right; ++x)
                if (Point{x, y} != to || from == to)
                    pixelOf({x, y}) = blended(pixelOf({x, y}), tint.colour, tint.weight / 3 >> shift_);
    });
}

void FarView::drawThings(const Scene& scene, const RobugColouring& colouring) {
    const Playfield& playfield = scene.playfield;
    // Each robug tints its block: by its true share in a crowd, and by more where they are few.
    const double area = 1 << 2 * shift_;
    const double inBlock =
        area * static_cast<double>(playfield.robugs.size() + 1) / playfield.map.width() / playfield.map.height();
    const auto weight = static_cast<unsigned>(256 * std::min(1.0, std::max(1 / area, 0.8 / inBlock)));
    const Tinter tinter{pixels_.data(), blocks_, shift_, weight};
    const FieldIndex& index = scene.index;
    const auto tintRobugs = [&](const auto& bodyOf) {
        if (scene.selection.isEmpty()) {
            tinter.tint(index.robugPlaces(), scene.cells, bodyOf);
            return;
        }
        tinter.tint(index.robugPlaces(), scene.cells, [&, ids = index.ids()](std::size_t i) {
            // A mask, not a branch: who is selected cannot be predicted.
            const QRgb ifSelected = 0U - static_cast<QRgb>(scene.selection.contains(ids[i]));
            const QRgb body = bodyOf(i);
            return body ^ ((body ^ scene.scenery.selection) & ifSelected);
        });
    };
    if (colouring.goesByTraits())
        tintRobugs([&colouring, traits = index.traits()](std::size_t i) { return colouring.body(traits[i]); });
    else
        tintRobugs([&](std::size_t i) { return colouring.body(playfield.robugs[i]); });
    // Among a crowd, missiles that share a pixel with robugs only muddy its colour, and they take as long to draw.
    if (shift_ > 0 && playfield.robugs.size() > kLeastCrowd) return;
    const QRgb spark = scene.scenery.isDark ? 0xFFFFF0C0 : 0xFF7A4A10;
    // A missile is far smaller than its cell, and a hail of them must not hide the robugs.
    const bool isHail = playfield.missiles.size() > playfield.robugs.size() || !colouring.goesByTraits();
    const Tinter sparks{pixels_.data(), blocks_, shift_, isHail ? weight / 10 : weight};
    sparks.tint(index.missilePlaces(), scene.cells, [spark](std::size_t /*i*/) { return spark; });
}

}  // namespace robugs

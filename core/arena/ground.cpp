#include "core/arena/ground.h"

#include <algorithm>

namespace robugs {

bool operator==(const Ground& a, const Ground& b) {
    if (a.whole_ == b.whole_) return true;
    if (a.extent() != b.extent()) return false;
    for (int y = 0; y < a.extent().bottom; ++y)
        if (a.row(y).data() != b.row(y).data() && !std::ranges::equal(a.row(y), b.row(y))) return false;
    return true;
}

Plot GroundPainter::at(Point p) const {
    const auto row = changedRows_.find(p.y);
    if (row == changedRows_.end()) return start_.at(p);
    return static_cast<std::size_t>(p.x) < row->second.size() ? row->second[p.x] : Plot();
}

void GroundPainter::set(Point p, Plot plot) {
    if (at(p) == plot) return;
    const std::span<const Plot> before = start_.row(p.y);
    std::vector<Plot>& row = changedRows_.try_emplace(p.y, before.begin(), before.end()).first->second;
    if (std::ssize(row) <= p.x) row.resize(p.x + 1);
    row[p.x] = plot;
}

std::shared_ptr<const Ground::Row> GroundPainter::makeRow(std::vector<Plot> plots) {
    while (!plots.empty() && plots.back() == Plot()) plots.pop_back();
    if (plots.empty()) return nullptr;
    Ground::Row row{.plots = std::move(plots)};
    for (int x = 0; x < std::ssize(row.plots); ++x) {
        row.hasTerrain = row.hasTerrain || row.plots[x].terrain != Terrain::Open;
        row.hasTribute = row.hasTribute || row.plots[x].zone >= Zone::GreenTribute;
        row.hasSoil = row.hasSoil || row.plots[x].soil != Soil::Plain;
        if (row.plots[x].zone != Zone::Hill) continue;
        if (row.hillRight == 0) row.hillLeft = x;
        row.hillRight = x + 1;
    }
    return std::make_shared<const Ground::Row>(std::move(row));
}

Ground GroundPainter::finish() const {
    if (changedRows_.empty()) return start_;
    Ground::Whole whole;
    if (start_.whole_) whole.rows = start_.whole_->rows;
    whole.rows.resize(std::max<std::size_t>(whole.rows.size(), changedRows_.rbegin()->first + 1));
    for (const auto& [y, plots] : changedRows_) whole.rows[y] = makeRow(plots);

    for (int y = 0; y < std::ssize(whole.rows); ++y) {
        const Ground::Row* row = whole.rows[y].get();
        if (row == nullptr) continue;
        whole.hasTerrain = whole.hasTerrain || row->hasTerrain;
        whole.hasTribute = whole.hasTribute || row->hasTribute;
        whole.hasSoil = whole.hasSoil || row->hasSoil;
        whole.extent = {0, 0, std::max(whole.extent.right, static_cast<int>(row->plots.size())), y + 1};
        if (row->hillRight == 0) continue;
        Rect& hill = whole.hill;
        if (hill.width() == 0) hill = {row->hillLeft, y, row->hillRight, y};
        hill = {std::min(hill.left, row->hillLeft), hill.top, std::max(hill.right, row->hillRight), y + 1};
    }
    Ground ground;
    if (whole.extent.height() > 0) ground.whole_ = std::make_shared<const Ground::Whole>(std::move(whole));
    return ground;
}

}  // namespace robugs

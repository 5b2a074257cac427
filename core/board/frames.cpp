#include "core/board/frames.h"

#include "core/board/layout.h"

namespace robugs {
namespace {

struct FramedGroup {
    Note* frame = nullptr;  ///< null for the parts that are in none
    PartNames parts;
    Rect area;
};

Rect areaOfFrameAround(const Circuit& circuit, const PartNames& parts) {
    std::vector<Point> corners;
    for (const std::string& name : parts) {
        const Part& part = circuit.parts.at(name);
        const PartShape shape = shapeOf(part, circuit.chips);
        const Rect area = enclosing(shape.body, shape.caption);
        corners.push_back({area.left - (part.linked != 0 ? kLinkLength + 1 : 2), area.top - kFrameTitleRows - 2});
        corners.push_back({area.right + 1, area.bottom + 1});
    }
    return boundsOf(corners);
}

Point sizeOfFrame(Rect area) {
    return {area.width() - 1, area.height() - 1};
}

/// In reading order. A part goes to the smallest of its frames.
std::vector<FramedGroup> groupsByFrame(Circuit& circuit) {
    std::vector<FramedGroup> groups;
    for (Note& note : circuit.notes)
        if (note.isFrame()) groups.push_back({&note, {}, noteArea(note)});
    std::ranges::stable_sort(groups, {},
                             [](const FramedGroup& group) { return std::pair(group.area.top, group.area.left); });
    FramedGroup rest;
    for (const auto& [name, part] : circuit.parts) {
        FramedGroup* home = &rest;
        for (FramedGroup& group : groups)
            if (part.at && group.area.contains(*part.at) && (home == &rest || group.area.width() < home->area.width()))
                home = &group;
        home->parts.insert(name);
    }
    if (!rest.parts.empty()) groups.push_back(std::move(rest));
    return groups;
}

/// The top left corner of each group in rows of at most a width, and then the far corner of all.
std::vector<Point> cornersInRows(const std::vector<FramedGroup>& groups, int width) {
    constexpr int kGap = 1;
    std::vector<Point> corners;
    Point next;
    Point far;
    for (const FramedGroup& group : groups) {
        if (next.x + group.area.width() > width) next = {0, far.y};
        corners.push_back(next);
        next.x += group.area.width() + kGap;
        far = {std::max(far.x, next.x), std::max(far.y, next.y + group.area.height() + kGap)};
    }
    corners.push_back(far);
    return corners;
}

/// In the rows that would show largest in a window.
std::vector<Point> cornersOfFrames(const std::vector<FramedGroup>& groups) {
    const auto bulk = [](const std::vector<Point>& corners) {
        return std::max(corners.back().x * 3, corners.back().y * 5);
    };
    std::vector<Point> best = cornersInRows(groups, kMaxBoardCoordinate);
    for (int width = best.back().x; width > 0; width = width * 19 / 20)
        if (std::vector<Point> corners = cornersInRows(groups, width); bulk(corners) < bulk(best))
            best = std::move(corners);
    return best;
}

}  // namespace

Rect gripOf(const Note& note) {
    return note.isFrame() ? Rect::spanning(note.at, note.at + Point{note.size.x, kFrameTitleRows - 1}) : noteArea(note);
}

int addFrame(Circuit& circuit, const PartNames& parts, std::string title) {
    const Rect area = areaOfFrameAround(circuit, parts);
    circuit.notes.push_back({{area.left, area.top}, std::move(title), sizeOfFrame(area)});
    return static_cast<int>(circuit.notes.size()) - 1;
}

void addContents(const Circuit& circuit, PartNames& parts, NoteNumbers& notes) {
    for (const int number : NoteNumbers(notes)) {
        if (!circuit.notes[number].isFrame()) continue;
        const Rect area = noteArea(circuit.notes[number]);
        for (const auto& [name, part] : circuit.parts)
            if (part.at && area.contains(*part.at)) parts.insert(name);
        for (int other = 0; other < std::ssize(circuit.notes); ++other) {
            const Note& note = circuit.notes[other];
            if (area.contains(note.at) && area.contains(note.at + note.size)) notes.insert(other);
        }
    }
}

void moveWithContents(Circuit& circuit, PartNames parts, NoteNumbers notes, Point shift) {
    addContents(circuit, parts, notes);
    moveNotes(circuit, notes, moveParts(circuit, parts, shift));
}

void tidyByFrames(Circuit& circuit, const Poll& poll) {
    constexpr std::size_t kWidestForTitle = 40;
    std::vector<FramedGroup> groups = groupsByFrame(circuit);
    for (FramedGroup& group : groups) {
        for (const std::string& name : group.parts) {
            Part& part = circuit.parts.at(name);
            part.at.reset();
            for (std::size_t pin = 0; pin < part.inputs.size(); ++pin)
                if (!part.inputs[pin].empty() && !group.parts.contains(sourcePart(part.inputs[pin])))
                    part.setLinked(pin, true);
        }
        layOut(circuit, poll);
        if (!group.parts.empty()) group.area = areaOfFrameAround(circuit, group.parts);
        if (group.frame != nullptr)
            group.area.right = std::max(
                group.area.right,
                group.area.left + static_cast<int>(std::min(group.frame->text.size() * 4 / 3, kWidestForTitle)));
    }
    const std::vector<Point> corners = cornersOfFrames(groups);
    for (std::size_t i = 0; const FramedGroup& group : groups) {
        const Point corner = corners[i++];
        for (const std::string& name : group.parts) {
            Part& part = circuit.parts.at(name);
            part.at = part.at.value_or(Point{}) + corner - Point{group.area.left, group.area.top};
        }
        if (group.frame != nullptr) *group.frame = {corner, group.frame->text, sizeOfFrame(group.area)};
    }
}

}  // namespace robugs

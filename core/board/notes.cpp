#include "core/board/notes.h"

#include <utf8cpp/utf8.h>

#include <algorithm>

#include "core/board/shape.h"

namespace robugs {
namespace {

constexpr int kNoteColumns = 32;
constexpr std::size_t kMostNoteLines = 40;

/// Chinese, Japanese and Korean letters and emoji take the room of two.
int noteColumnsOf(std::u32string_view text) {
    constexpr char32_t kFirstWide = 0x2E80;
    return static_cast<int>(std::ssize(text) + std::ranges::count_if(text, [](char32_t c) { return c >= kFirstWide; }));
}

std::vector<std::u32string> wrapNote(std::string_view text) {
    constexpr std::size_t kMostBytesShown = 8 * kNoteColumns * kMostNoteLines;
    std::vector<std::u32string> lines(1);
    for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(std::string(text.substr(0, kMostBytesShown))))) {
        std::u32string& line = lines.back();
        if (letter != U'\n') line += letter == U'\t' ? U' ' : letter;
        if (letter != U'\n' && noteColumnsOf(line) <= kNoteColumns) continue;
        if (lines.size() == kMostNoteLines) {
            line += U'…';
            break;
        }
        std::u32string rest;
        if (letter != U'\n') {
            const std::size_t gap = line.rfind(U' ');
            const std::size_t end = gap == std::u32string::npos ? line.size() - 1 : gap;
            rest = line.substr(end == gap ? gap + 1 : end);
            line.resize(end);
        }
        lines.push_back(std::move(rest));
    }
    return lines;
}

Point notePlaceOnBoard(Point at) {
    return {std::clamp(at.x, -kMaxBoardCoordinate, kMaxBoardCoordinate),
            std::clamp(at.y, -kMaxBoardCoordinate, kMaxBoardCoordinate)};
}

/// Of each part with its pins and caption, and a margin.
std::vector<Rect> areasOfParts(const Circuit& circuit) {
    std::vector<Rect> areas;
    for (const auto& [name, part] : circuit.parts) {
        const PartShape shape = shapeOf(part, circuit.chips);
        const Rect area = enclosing(shape.body, shape.caption);
        areas.push_back({area.left - 1, area.top - 1, area.right + 1, area.bottom + 1});
    }
    return areas;
}

}  // namespace

std::vector<std::string> noteLines(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::u32string& line : wrapNote(text)) lines.push_back(utf8::utf32to8(line));
    return lines;
}

Rect noteArea(const Note& note) {
    if (note.isFrame()) return Rect::spanning(note.at, note.at + note.size);
    const std::vector<std::u32string> lines = wrapNote(note.text);
    int columns = 2;
    for (const std::u32string& line : lines) columns = std::max(columns, noteColumnsOf(line));
    // A grid step holds one line, or two and a half letters.
    return Rect::spanning(note.at, note.at + Point{(2 * columns + 4) / 5 + 1, static_cast<int>(lines.size()) + 1});
}

int addNote(Circuit& circuit, Point at, std::string text) {
    std::vector<Rect> taken = areasOfParts(circuit);
    for (const Note& other : circuit.notes)
        if (!other.isFrame()) taken.push_back(noteArea(other));
    std::ranges::sort(taken, {}, &Rect::top);
    Note note{at, std::move(text)};
    const Rect area = noteArea(note);
    for (const Rect other : taken)
        if (other.left < area.right && area.left < other.right && other.top < note.at.y + area.height())
            note.at.y = std::max(note.at.y, other.bottom);
    note.at = notePlaceOnBoard(note.at);
    circuit.notes.push_back(std::move(note));
    return static_cast<int>(circuit.notes.size()) - 1;
}

void moveNotes(Circuit& circuit, const NoteNumbers& numbers, Point shift) {
    for (const int number : numbers)
        circuit.notes.at(number).at = notePlaceOnBoard(circuit.notes.at(number).at + shift);
}

void removeNotes(Circuit& circuit, const NoteNumbers& numbers) {
    std::vector<Note> kept;
    for (int number = 0; number < std::ssize(circuit.notes); ++number)
        if (!numbers.contains(number)) kept.push_back(std::move(circuit.notes[number]));
    circuit.notes = std::move(kept);
}

void arrangeNotes(Circuit& circuit) {
    constexpr int kLeastRowWidth = 32;
    std::vector<Rect> areas = areasOfParts(circuit);
    for (const Note& note : circuit.notes)
        if (note.isFrame()) areas.push_back(noteArea(note));
    Rect parts = areas.empty() ? Rect{} : areas.front();
    for (const Rect area : areas) parts = enclosing(parts, area);

    std::vector<Note*> inOrder;
    for (Note& note : circuit.notes)
        if (!note.isFrame()) inOrder.push_back(&note);
    std::ranges::stable_sort(inOrder, {}, [](const Note* note) { return std::pair(note->at.y, note->at.x); });
    const int left = parts.left + 1;
    Point next{left, parts.bottom + 2};
    int nextRow = next.y;
    for (Note* note : inOrder) {
        const Rect area = noteArea(*note);
        if (next.x + area.width() > left + std::max(parts.width(), kLeastRowWidth)) next = {left, nextRow};
        note->at = notePlaceOnBoard(next);
        next.x += area.width();
        nextRow = std::max(nextRow, next.y + area.height());
    }
}

}  // namespace robugs

#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <utility>

namespace robugs {

/// Undo and redo by states, or patches that lead to them, which should be cheap to move. The oldest are forgotten past
/// a memory budget.
/// Each state has a revision, so that a document can tell when it is back at the one that it saved.
template <class State>
class UndoHistory {
public:
    static constexpr std::size_t kDefaultBudget = std::size_t{512} << 20;

    explicit UndoHistory(std::size_t budgetBytes = kDefaultBudget) : budget_(budgetBytes) {}

    /// Notes that the step `label` leads away from `before`, which takes about `bytes`. Nothing can be redone after it.
    void record(std::string label, State before, std::size_t bytes) {
        for (const Step& step : undone_) used_ -= step.bytes;
        undone_.clear();
        done_.push_back({std::move(label), std::move(before), bytes, revision_});
        used_ += bytes;
        touch();
        while (used_ > budget_ && done_.size() > 1) {
            used_ -= done_.front().bytes;
            done_.pop_front();
        }
    }

    /// Notes that the current state changed as part of the last step.
    void touch() { revision_ = ++lastRevision_; }
    std::uint64_t revision() const { return revision_; }

    bool canUndo() const { return !done_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    std::string undoLabel() const { return canUndo() ? done_.back().label : std::string(); }
    std::string redoLabel() const { return canRedo() ? undone_.back().label : std::string(); }

    /// What `undo` and `redo` would return.
    const State& nextUndo() const { return done_.back().state; }
    const State& nextRedo() const { return undone_.back().state; }
    /// Each takes the current state and returns the one to go to. canUndo or canRedo must hold.
    State undo(State current, std::size_t bytes) { return cross(done_, undone_, std::move(current), bytes); }
    State redo(State current, std::size_t bytes) { return cross(undone_, done_, std::move(current), bytes); }

private:
    struct Step {
        std::string label;
        State state;
        std::size_t bytes;
        std::uint64_t revision;
    };

    State cross(std::deque<Step>& from, std::deque<Step>& to, State current, std::size_t bytes) {
        Step step = std::move(from.back());
        from.pop_back();
        to.push_back({std::move(step.label), std::move(current), bytes, revision_});
        used_ = used_ - step.bytes + bytes;
        revision_ = step.revision;
        return std::move(step.state);
    }

    std::deque<Step> done_;
    std::deque<Step> undone_;
    std::size_t budget_;
    std::size_t used_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t lastRevision_ = 0;
};

}  // namespace robugs

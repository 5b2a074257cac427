#pragma once

#include <optional>

#include "core/breeding/checkpoint.h"
#include "core/breeding/task.h"

namespace robugs::breeding {

/// The steps of a search, each from one SearchState to the next. docs/breeding.md says how it goes.
class Search {
public:
    /// Throws Error as Task does.
    Search(const std::vector<Playfield>& playfields, BreedSettings settings);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    ~Search() = default;

    const BreedSettings& settings() const { return settings_; }
    const Task& task() const { return task_; }

    /// Whether the next step would be another if the budget were larger.
    bool feelsBudget(const SearchState& state) const;
    /// The budget must not be spent.
    SearchState next(SearchState state, int threads, const Poll& poll) const;

private:
    class Step;

    BreedSettings settings_;
    Task task_;
    Nursery nursery_;
    bool mindsForm_;
};

}  // namespace robugs::breeding

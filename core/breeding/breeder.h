#pragma once

#include <memory>
#include <string>

#include "core/base/progress.h"
#include "core/breeding/settings.h"
#include "core/world/playfield.h"

namespace robugs {

/// A genetic search for a better design, which the caller steps a generation at a time. The same playfield and
/// settings give the same search, on any number of threads and however often it is cancelled or resumed. One thread
/// at a time may use it.
class Breeder {
public:
    /// Runs nothing yet. A score is the mean over the playfields, and the first has the starting design. Throws Error
    /// if a setting is out of range, or as designToBreed does.
    Breeder(const std::vector<Playfield>& playfields, BreedSettings settings);
    Breeder(const Playfield& playfield, BreedSettings settings);
    Breeder(Breeder&& other) noexcept;
    Breeder& operator=(Breeder&& other) noexcept;
    ~Breeder();

    /// One generation, unless isDone. The first scores only the starting design. `threads` 0 is one for each core.
    /// `progress` hears how much of the budget is spent, also within a long evaluation, from any of the threads but
    /// from one at a time. If it cancels, this throws Cancelled and nothing has changed.
    void step(int threads = 0, const Progress& progress = {});
    /// The budget is spent or the target is reached.
    bool isDone() const;
    /// Fills in the status's `unseen`, at no cost to the budget. It is cancelled as a step is.
    void examine(int threads = 0, const Progress& progress = {});

    const BreedSettings& settings() const;
    /// Its scores mean nothing before the first step.
    const BreedStatus& status() const;

    /// The search as text, for saveFile.
    std::string checkpoint() const;
    /// Goes on from a checkpoint, whose budget and target may have been others. Throws FileError and changes nothing
    /// if it is damaged, or was made for another playfield or other settings. `fileName` is only for messages.
    void resume(std::string bytes, const std::string& fileName);

private:
    struct Work;
    std::unique_ptr<Work> work_;
};

/// The champion as it is kept: laid out, named, and with an `about` that says how it was bred. It scores status.best.
Circuit finishedChampion(const BreedSettings& settings, const BreedStatus& status, const Poll& poll = {});

}  // namespace robugs

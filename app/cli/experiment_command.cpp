#include <fmt/format.h>

#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <limits>
#include <map>
#include <mutex>
#include <ostream>

#include "app/cli/commands.h"
#include "app/cli/experiment_table.h"
#include "app/cli/shard.h"
#include "app/cli/standings_format.h"
#include "app/cli/world_setup.h"
#include "core/files/files.h"
#include "core/formats/text_lines.h"
#include "core/host/parallel.h"
#include "core/host/system.h"
#include "core/trials/experiment.h"
#include "core/world/options.h"

namespace robugs::cli {
namespace {

/// The rows of one run, which wait on the disk for their turn so that memory does not grow with them.
class RowSpool {
public:
    void add(const std::string& row) {
        const std::size_t size = row.size();
        if (!file_ || std::fwrite(&size, sizeof size, 1, file_.get()) != 1 ||
            std::fwrite(row.data(), size, 1, file_.get()) != 1)
            fail();
    }

    void pour(std::uint64_t run, ExperimentTable& table) {
        if (std::fseek(file_.get(), 0, SEEK_SET) != 0) fail();
        std::string row;
        for (std::size_t size = 0; std::fread(&size, sizeof size, 1, file_.get()) == 1; table.addRow(run, row)) {
            row.resize(size);
            if (std::fread(row.data(), size, 1, file_.get()) != 1) fail();
        }
    }

private:
    struct Closer {
        void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
    };

    [[noreturn]] static void fail() { throw Error("the rows of a run cannot be kept in a temporary file"); }

    std::unique_ptr<std::FILE, Closer> file_{std::tmpfile()};
};

/// Does the runs of a shard on many threads, and prints each when it is whole and those before it are printed.
class ExperimentRunner {
public:
    ExperimentRunner(const Experiment& experiment, Shard shard, ExperimentTable& table, const Console& console)
        : experiment_(experiment),
          stride_(shard.count),
          next_(shard.number % shard.count),
          due_(next_),
          table_(table),
          console_(console) {}

    /// False if it was interrupted.
    bool runAll(int threads) {
        inParallel(threadCount(threads), threads, [this](std::size_t /*worker*/) {
            try {
                while (runNext()) {
                }
            } catch (const Cancelled&) {
                stop();
            } catch (...) {
                stop();
                throw;
            }
        });
        for (auto& [run, rows] : waiting_) rows.pour(run, table_);
        return !isStopped_;
    }

private:
    /// Each holds a file open.
    static constexpr std::size_t kMostWaitingRuns = 256;

    void stop() {
        const std::scoped_lock lock(mutex_);
        isStopped_ = true;
        room_.notify_all();
    }

    bool runNext() {
        std::unique_lock lock(mutex_);
        room_.wait(lock, [this] { return waiting_.size() < kMostWaitingRuns || isStopped_; });
        if (next_ >= experiment_.runs() || isStopped_) return false;
        const std::uint64_t run = std::exchange(next_, next_ + stride_);
        lock.unlock();
        RowSpool rows;
        experiment_.run(
            run, [&](const std::string& row) { rows.add(row); },
            [this] {
                if (isStopped_ || system::Interruption::isRaised()) throw Cancelled();
            });
        lock.lock();
        waiting_.emplace(run, std::move(rows));
        while (auto turn = waiting_.extract(due_)) turn.mapped().pour(std::exchange(due_, due_ + stride_), table_);
        if (!console_.out.flush()) throw Error("the table cannot be written");
        line_.show(static_cast<double>(due_) / static_cast<double>(experiment_.runs()));
        room_.notify_all();
        return true;
    }

    const Experiment& experiment_;
    std::uint64_t stride_;
    std::uint64_t next_;  ///< to be started
    std::uint64_t due_;   ///< to be printed
    ExperimentTable& table_;
    const Console& console_;
    ProgressLine line_{console_, "Running"};
    std::map<std::uint64_t, RowSpool> waiting_;
    std::atomic<bool> isStopped_ = false;
    std::mutex mutex_;
    std::condition_variable room_;
};

Factor parseFactor(std::string_view text, const Playfield& playfield) {
    if (text.find('=') == std::string_view::npos || text.ends_with('=') || text.ends_with(','))
        throw UsageError("--vary must be such as mutation=0,0.1,0.5, not " + inQuotes(text));
    Factor factor{std::string(files::takeUntil(text, '='))};
    while (!text.empty()) factor.values.emplace_back(files::trimmed(files::takeUntil(text, ',')));
    const bool isOption = std::ranges::count(allOptions(), factor.key, &OptionInfo::key) > 0;
    if (!factor.values.front().ends_with(".rb") && (isOption || !findDesign(playfield.designs, factor.key)))
        return factor;
    requireDesign(playfield, factor.key);
    for (const std::string& value : factor.values) {
        const std::optional<DesignIndex> own = findDesign(playfield.designs, value);
        factor.designs.push_back(own ? playfield.designs[*own].design : makeDesign(loadCircuit(value)));
    }
    return factor;
}

class ExperimentCommand : public Command {
public:
    std::string name() const override { return "experiment"; }
    std::string summary() const override { return "Run every combination of some options on many seeds, as one table"; }

    void declare(Arguments& arguments) override {
        constexpr std::uint64_t kMost = std::numeric_limits<std::int64_t>::max();
        setup_.declare(arguments);
        arguments.texts("--vary", "OPTION=A,B,...", factors_,
                        "An option and its values, or a design and .rb files or other designs; may be repeated");
        arguments.whole("--seeds", seeds_, 1, Experiment::kMaxRuns, "How many seeds each combination runs on",
                        Arguments::Need::Required);
        arguments.whole("--seed", seed_, 0, kMaxSeed, "The first seed; the playfield's own unless given");
        arguments.whole("--ticks", ticks_, 0, kMost, "How many ticks each run takes", Arguments::Need::Required);
        arguments.whole("--every", every_, 1, kMost,
                        "The ticks from one row to the next; only the first and the last unless given");
        format_.declare(arguments);
        arguments.text("--shard", "I/N", shard_, "Run only part I of N, and report it as JSON for merge");
    }

    int run(const Console& console) override {
        using Form = ExperimentTable::Form;
        format_.check();
        const Shard shard = shard_.empty() ? Shard() : parseShard(shard_);
        Playfield playfield = setup_.load(console);
        const Replicates replicates{.firstSeed = seed_.value_or(playfield.seed),
                                    .seeds = seeds_.value_or(1),
                                    .ticks = ticks_.value_or(0),
                                    .every = every_.value_or(0)};
        std::vector<Factor> factors;
        for (const std::string& text : factors_) factors.push_back(parseFactor(text, playfield));
        const Experiment experiment(std::move(playfield), std::move(factors), replicates);
        const system::Interruption interruption;
        ExperimentTable table(
            console.out,
            !shard_.empty()    ? Form::Shard
            : format_.isJson() ? Form::Json
                               : Form::Csv,
            {experiment.header(), fmt::format("{:016x}", experiment.fingerprint()), experiment.runs()});
        const bool isWhole = ExperimentRunner(experiment, shard, table, console).runAll(setup_.threads());
        table.finish(!isWhole);
        if (!isWhole) console.err << "interrupted: the table has only the runs that had finished\n";
        return 0;
    }

private:
    WorldSetup setup_;
    std::vector<std::string> factors_;
    std::optional<std::uint64_t> seeds_;
    std::optional<std::uint64_t> seed_;
    std::optional<std::uint64_t> ticks_;
    std::optional<std::uint64_t> every_;
    StandingsFormat format_;
    std::string shard_;
};

}  // namespace

std::unique_ptr<Command> makeExperimentCommand() {
    return std::make_unique<ExperimentCommand>();
}

}  // namespace robugs::cli

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>
#include <set>

#include "app/cli/commands.h"
#include "app/cli/output_files.h"
#include "app/cli/returned_worlds.h"
#include "app/cli/standings_format.h"
#include "core/base/csv.h"
#include "core/chronicle/census_csv.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/trials/findings.h"
#include "core/world/options.h"
#include "core/world/survey.h"

namespace robugs::cli {
namespace {

/// Prints the histories of some playfields as their rows come.
class CollectedTable {
public:
    CollectedTable(std::ostream& out, bool isJson, std::vector<std::string> families)
        : out_(out), isJson_(isJson), families_(std::move(families)) {
        const std::string census = CensusCsv(FamilyTree(), families_).header();
        const std::vector<std::string> counted = fieldsOfCsvLine(census);
        std::string header = "file,seed,";
        for (const OptionInfo& option : allOptions())
            header += fmt::format("{}{},", option.key, std::ranges::count(counted, option.key) > 0 ? "_setting" : "");
        header += census;
        columns_ = fieldsOfCsvLine(header);
        out_ << (isJson_ ? fmt::format(R"({{"columns":{},"rows":[)", textOf(columns_)) : header);
    }

    void add(const std::string& file, const Playfield& playfield, const Chronicle& chronicle) {
        const OptionLog& log = playfield.optionLog;
        CensusCsv counts(chronicle.tree(), families_);
        for (std::size_t i = 0; i < chronicle.sampleCount(); ++i) {
            const Census& census = chronicle.sample(i);
            std::string row = csvField(file) + ',';
            row += log.valueAt(census.tick, OptionChange::kSeedKey, std::to_string(playfield.seed)).value_or("") + ',';
            for (const OptionInfo& option : allOptions())
                row += log.valueAt(census.tick, option.key, optionText(option, playfield.rules)).value_or("") + ',';
            row += counts.row(census, chronicle.tree());
            out_ << (isJson_ ? asJson(row, file, census) : row);
        }
        if (!out_) throw Error("the table cannot be written");
    }

    void finish(const std::vector<ReturnedWorlds::Skipped>& skipped) {
        if (!isJson_) return;
        Json listed = Json::array();
        for (const auto& [file, why] : skipped) listed.push_back({{"file", file}, {"why", why}});
        out_ << "\n],\"skipped\":" << textOf(listed) << "}\n";
    }

private:
    using Json = nlohmann::ordered_json;

    static std::string textOf(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

    std::string asJson(const std::string& row, const std::string& file, const Census& census) {
        const std::vector<std::string> fields = fieldsOfCsvLine(row);
        Json json;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const Json value = fields[i].empty() ? Json() : Json::parse(fields[i], nullptr, false);
            json[columns_[i]] = value.is_discarded() ? Json(fields[i]) : value;
        }
        // Names are text whatever they look like, and need no guard against spreadsheets here.
        json["file"] = file;
        json["commonest"] = census.commonestName;
        return (std::exchange(isEmpty_, false) ? "\n" : ",\n") + textOf(json);
    }

    std::ostream& out_;
    bool isJson_;
    std::vector<std::string> families_;
    std::vector<std::string> columns_;
    bool isEmpty_ = true;
};

/// The species that the last census names, as most of its robugs have it drawn. Nothing if nobody lives.
std::optional<Circuit> commonestCircuit(const Playfield& playfield, const Chronicle& chronicle) {
    const std::string& name = chronicle.sample(chronicle.sampleCount() - 1).commonestName;
    const FamilyTree& tree = chronicle.tree();
    std::size_t place = 0;
    while (place < tree.size() && tree[place].name != name) ++place;
    if (place == tree.size()) return std::nullopt;
    std::vector<std::uint32_t> robugs = headcountOf(playfield).byDesign;
    for (std::size_t i = 0; i < robugs.size(); ++i)
        if (playfield.designs[i].design->species() != tree.species(place)) robugs[i] = 0;
    Circuit circuit = playfield.designs[std::ranges::max_element(robugs) - robugs.begin()].design->circuit();
    if (circuit.name.empty()) circuit.name = name;
    return circuit;
}

/// Saves robugs under the names of their playfields, and replaces nothing.
class RobugShelf {
public:
    explicit RobugShelf(std::filesystem::path folder) : folder_(std::move(folder)) { makeFolder(folder_); }

    void add(const std::filesystem::path& file, const std::optional<Circuit>& circuit) {
        if (!circuit) {
            notes_ += printableName(file) + ": no robug is alive, so none is saved\n";
            return;
        }
        std::filesystem::path path = (folder_ / file).replace_extension(".rb");
        // Such as ann.pf and ann.PF.
        while (!taken_.insert(path).second) path.replace_extension(file.extension().string() + ".rb");
        try {
            save(path, fileText(*circuit));
        } catch (const FileError& error) {
            notes_ += fmt::format("{}: {}\n", printableName(path), error.cause());
            hasFailed_ = true;
        }
    }

    const std::string& notes() const { return notes_; }
    bool hasFailed() const { return hasFailed_; }

private:
    static void makeFolder(const std::filesystem::path& folder) {
        std::error_code error;
        create_directories(folder, error);
        if (error) throw FileError(folder.string(), 0, "the folder cannot be made: " + error.message());
    }

    static void save(const std::filesystem::path& path, const std::string& text) {
        makeFolder(path.parent_path());
        if (std::error_code unknown; !exists(symlink_status(path, unknown)))
            saveUninterrupted(path.string(), text);
        else if (!is_regular_file(path, unknown) || readFile(path) != text)
            throw FileError(path.string(), 0, "not saved, because another file has this name; choose a new folder");
    }

    std::filesystem::path folder_;
    std::set<std::filesystem::path> taken_;
    std::string notes_;
    bool hasFailed_ = false;
};

class CollectCommand : public Command {
public:
    std::string name() const override { return "collect"; }
    std::string summary() const override { return "Turn a folder of saved worlds into one table"; }

    void declare(Arguments& arguments) override {
        arguments.text("folder", "FOLDER", folder_, "The folder of playfields", Arguments::Need::Required);
        format_.declare(arguments);
        arguments.text("--robugs", "FOLDER", robugs_, "Save the commonest robug of each world in this folder");
    }

    int run(const Console& console) override {
        format_.check();
        ReturnedWorlds worlds(folder_);
        std::vector<std::string> families = familiesOf(worlds, console);
        std::optional<RobugShelf> shelf;
        if (!worlds.isEmpty()) {
            if (!robugs_.empty()) shelf.emplace(robugs_);
            CollectedTable table(console.out, format_.isJson(), std::move(families));
            const auto add = [&](const std::filesystem::path& file, const Playfield& playfield) {
                const Chronicle chronicle = chronicleUpToNow(playfield);
                table.add(printableName(file), playfield, chronicle);
                if (shelf) shelf->add(file, commonestCircuit(playfield, chronicle));
            };
            worlds.forEach(add, ProgressLine(console, "Collecting").listener());
            table.finish(worlds.skipped());
        }
        for (const auto& [file, why] : worlds.skipped()) console.err << file << ": skipped: " << why << '\n';
        if (worlds.isEmpty()) throw FileError(folder_, 0, "there is no playfield in this folder that can be read");
        if (shelf) console.err << shelf->notes();
        return shelf && shelf->hasFailed() ? 1 : 0;
    }

private:
    /// The header needs them all, so each file is read twice.
    static std::vector<std::string> familiesOf(ReturnedWorlds& worlds, const Console& console) {
        std::vector<std::string> families;
        const auto add = [&](const std::filesystem::path& /*file*/, const Playfield& playfield) {
            const FamilyTree tree = familyTreeOf(playfield);
            for (std::size_t place = 0; place < tree.size(); ++place)
                if (tree.isChiefFounder(place) && std::ranges::count(families, tree[place].name) == 0)
                    families.push_back(tree[place].name);
        };
        worlds.forEach(add, ProgressLine(console, "Reading").listener());
        return families;
    }

    std::string folder_;
    std::string robugs_;
    StandingsFormat format_;
};

}  // namespace

std::unique_ptr<Command> makeCollectCommand() {
    return std::make_unique<CollectCommand>();
}

}  // namespace robugs::cli

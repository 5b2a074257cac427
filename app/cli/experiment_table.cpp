#include "app/cli/experiment_table.h"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <ostream>
#include <span>

#include "core/base/error.h"
#include "core/files/disk.h"
#include "core/formats/encoding.h"
#include "core/trials/findings.h"

namespace robugs::cli {
namespace {

using TableJson = nlohmann::ordered_json;

std::string tableJsonText(const TableJson& json) {
    return json.dump(-1, ' ', false, TableJson::error_handler_t::replace);
}

TableJson valueOfField(const std::string& column, const std::string& field) {
    if (column == "commonest") return field;
    if (field.empty()) return nullptr;
    const TableJson value = TableJson::parse(field, nullptr, false);
    return value.is_number() || value.is_boolean() ? value : TableJson(field);
}

using RunRows = std::map<std::uint64_t, std::vector<std::string>>;

ExperimentTable::Identity readExperimentShard(const std::string& text, const std::string& file, RunRows& runs) {
    const TableJson shard = TableJson::parse(text, nullptr, false);
    try {
        if (shard.at("experiment") != 1)
            throw FileError(file, 0, "this shard is of a newer format; get a newer Robugs");
        RunRows own;
        for (const TableJson& row : shard.at("rows"))
            own[row.at(0).get<std::uint64_t>()].push_back(row.at(1).get<std::string>());
        runs.merge(own);
        return {shard.at("header").get<std::string>(), shard.at("fingerprint").get<std::string>(),
                shard.at("runs").get<std::uint64_t>()};
    } catch (const TableJson::exception&) {
        throw FileError(file, 0, "this is not a whole shard of an experiment");
    }
}

}  // namespace

ExperimentTable::ExperimentTable(std::ostream& out, Form form, const Identity& identity)
    : out_(out), form_(form), columns_(fieldsOfCsvLine(identity.header)) {
    if (form == Form::Csv) out << identity.header;
    if (form == Form::Json) out << fmt::format(R"({{"columns":{},"rows":[)", tableJsonText(columns_));
    if (form == Form::Shard)
        out << fmt::format(R"({{"experiment":1,"fingerprint":"{}","runs":{},"header":{},"rows":[)",
                           identity.fingerprint, identity.runs, tableJsonText(identity.header));
}

void ExperimentTable::addRow(std::uint64_t run, const std::string& row) {
    if (form_ == Form::Csv) {
        out_ << row;
        return;
    }
    TableJson json = TableJson::array({run, row});
    if (form_ == Form::Json) {
        json = TableJson::object();
        const std::vector<std::string> fields = fieldsOfCsvLine(row);
        for (std::size_t i = 0; i < std::min(fields.size(), columns_.size()); ++i)
            json[columns_[i]] = valueOfField(columns_[i], fields[i]);
    }
    out_ << (std::exchange(isEmpty_, false) ? "\n" : ",\n") << tableJsonText(json);
}

void ExperimentTable::finish(bool isInterrupted) {
    if (form_ != Form::Csv) out_ << fmt::format("\n],\"interrupted\":{}}}\n", isInterrupted);
}

bool isExperimentShard(std::string_view text) {
    if (text.starts_with(R"({"experiment")")) return true;
    // A tool may have reordered the keys. A tournament's shard is large, and is not parsed just to tell.
    return text.find(R"("experiment")") != std::string_view::npos &&
           TableJson::parse(text, nullptr, false).contains("experiment");
}

void mergeExperiment(const std::string& firstText, const std::vector<std::string>& files, std::ostream& out,
                     ExperimentTable::Form form) {
    RunRows runs;
    const ExperimentTable::Identity whole = readExperimentShard(firstText, files.front(), runs);
    for (const std::string& file : std::span(files).subspan(1))
        if (readExperimentShard(files::decodeText(readFile(file), file), file, runs) != whole)
            throw FileError(
                file, 0,
                fmt::format("this is from another experiment than {}: the playfield, treatments, seeds or ticks differ",
                            files.front()));
    for (std::uint64_t run = 0; run < whole.runs; ++run)
        if (!runs.contains(run))
            throw Error(fmt::format(
                "a shard is missing or was interrupted: none has run {0}, which belongs to shard {0} modulo N", run));
    ExperimentTable table(out, form, whole);
    for (const auto& [run, rows] : runs)
        for (const std::string& row : rows) table.addRow(run, row);
    table.finish(false);
}

}  // namespace robugs::cli

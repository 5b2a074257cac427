#include "app/cli/command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>

#include "app/cli/commands.h"
#include "core/base/version.h"
#include "core/base/words.h"

namespace robugs::cli {
namespace {

// A shell variable that is not set must not pass for a flag that was not given.
CLI::Option* takingText(CLI::Option* option, const std::string& placeholder, Arguments::Need need) {
    const auto refuseEmpty = [](const std::string& text) { return std::string(text.empty() ? "it is empty" : ""); };
    return option->type_name(placeholder)->required(need == Arguments::Need::Required)->check(refuseEmpty);
}

}  // namespace

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    command_.add_flag(name, value, help)->disable_flag_override();
}

void Arguments::text(const std::string& name, const std::string& placeholder, std::string& value,
                     const std::string& help, Need need) {
    takingText(command_.add_option(name, value, help), placeholder, need);
}

void Arguments::texts(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
                      const std::string& help, Need need) {
    CLI::Option* option = takingText(command_.add_option(name, values, help), placeholder, need);
    if (name.starts_with('-')) option->allow_extra_args(false);
}

void Arguments::whole(const std::string& name, std::optional<std::uint64_t>& value, std::uint64_t minimum,
                      std::uint64_t maximum, const std::string& help, Need need) {
    // CLI11's own conversion would read 010 as octal and let -1 wrap round.
    const auto read = [&value, name, minimum, maximum](const std::string& text) {
        value = parseWhole(text);
        if (!value || *value < minimum || *value > maximum)
            throw CLI::ValidationError(
                fmt::format("{} must be a whole number from {} to {}, not {}", name, minimum, maximum, inQuotes(text)));
    };
    command_.add_option_function<std::string>(name, read, help)->type_name("N")->required(need == Need::Required);
}

int runCommandLine(std::vector<std::string> arguments, const Console& console) {
    const std::array commands{makeRunCommand(),    makeExperimentCommand(), makeCollectCommand(),
                              makeBreedCommand(),  makeKnockoutCommand(),   makeDescentCommand(),
                              makeMatchCommand(),  makeTournamentCommand(), makeMergeCommand(),
                              makeGradeCommand(),  makeCheckCommand(),      makeTableCommand(),
                              makeConvertCommand()};

    CLI::App app("Runs, breeds, matches and converts robugs without a window.", "robugs-cli");
    app.set_version_flag("--version", std::string("robugs-cli ") + version());
    app.require_subcommand(1);
    app.allow_windows_style_options(false);  // or a path that begins with / would pass for a flag
    std::vector<std::string> names;
    for (const auto& command : commands) {
        Arguments declared(*app.add_subcommand(names.emplace_back(command->name()), command->summary()));
        command->declare(declared);
    }
    if (!arguments.empty() && !arguments[0].starts_with('-') && std::ranges::count(names, arguments[0]) == 0) {
        console.err << unknownWord("command", arguments[0], std::vector<std::string_view>(names.begin(), names.end()))
                    << '\n';
        return 2;
    }

    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
        const auto chosen =
            std::ranges::find_if(commands, [&](const auto& command) { return app.got_subcommand(command->name()); });
        const int status = (*chosen)->run(console);
        if (!console.out.flush()) throw Error("the output could not be written");
        return status;
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.err) == 0 ? 0 : 2;
    } catch (const UsageError& error) {
        console.err << error.what() << '\n';
        return 2;
    } catch (const std::bad_alloc&) {
        console.err << "there is not enough memory\n";
    } catch (const std::exception& error) {
        console.err << error.what() << '\n';
    }
    return 1;
}

}  // namespace robugs::cli

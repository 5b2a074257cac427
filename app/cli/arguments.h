#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/console.h"
#include "core/base/error.h"

namespace CLI {
class App;
}

namespace robugs::cli {

/// Arguments that are wrong whatever the files hold. The exit status is 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// How a command declares its arguments, which keeps CLI11's heavy header in one file. A name without dashes is
/// positional. No value may be empty, so an empty variable is one that was not given. The variables must outlive the
/// parsing.
class Arguments {
public:
    enum class Need : std::uint8_t { Optional, Required };

    explicit Arguments(CLI::App& command) : command_(command) {}

    void flag(const std::string& name, bool& value, const std::string& help);
    void text(const std::string& name, const std::string& placeholder, std::string& value, const std::string& help,
              Need need = Need::Optional);
    /// A positional list, or an option that may be repeated.
    void texts(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
               const std::string& help, Need need = Need::Optional);
    /// A decimal whole number in a range.
    void whole(const std::string& name, std::optional<std::uint64_t>& value, std::uint64_t minimum,
               std::uint64_t maximum, const std::string& help, Need need = Need::Optional);

private:
    CLI::App& command_;
};

/// One subcommand of robugs-cli.
class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual std::string name() const = 0;
    virtual std::string summary() const = 0;
    virtual void declare(Arguments& arguments) = 0;
    /// Returns the exit status, or throws Error.
    virtual int run(const Console& console) = 0;
};

}  // namespace robugs::cli

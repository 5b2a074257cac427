#include "app/cli/output_files.h"

#include <filesystem>
#include <ostream>

#include "core/base/error.h"
#include "core/files/disk.h"
#include "core/files/paths.h"
#include "core/files/pending_file.h"
#include "core/host/system.h"

namespace robugs::cli {
namespace {

bool areOneFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    try {
        if (is_other(a)) return false;  // nothing in a device or a pipe is written over
        if (exists(a) && exists(b)) return equivalent(a, b);
        return weakly_canonical(saveTarget(a)) == weakly_canonical(saveTarget(b));
    } catch (const std::system_error&) {
        return false;  // reading it will say what is wrong
    }
}

}  // namespace

void requireSavable(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs) {
    std::vector<std::string> earlier;
    for (const std::string& output : outputs) {
        if (output.empty()) continue;
        if (output == "-")
            throw FileError(output, 0, "this is not the name of a file; for standard output, give /dev/stdout");
        PendingFile::check(output);
        for (const std::string& input : inputs)
            if (areOneFile(output, input))
                throw FileError(output, 0, "this would write over a file that the command reads");
        for (const std::string& other : earlier)
            if (areOneFile(output, other)) throw FileError(output, 0, "two outputs need different files");
        earlier.push_back(output);
    }
}

bool trySaving(const Console& console, const std::string& output, const std::function<void()>& save) {
    try {
        save();
        return true;
    } catch (const FileError& error) {
        console.err << error.what() << '\n';
    } catch (const Error& error) {
        console.err << output << ": cannot be saved: " << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        console.err << output << ": cannot be saved: there is not enough memory\n";
    }
    return false;
}

void saveUninterrupted(const std::string& output, std::string_view bytes) {
    const system::Interruption interruption;
    saveFile(output, bytes);
}

}  // namespace robugs::cli

#include "app/desktop/command_line.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>
#include <iostream>

#include "app/desktop/dialog_prompts.h"
#include "app/desktop/files/picture_file.h"
#include "app/desktop/language.h"
#include "app/desktop/opening.h"
#include "app/desktop/recovery/damaged_settings.h"
#include "app/desktop/recovery/recovery.h"
#include "app/desktop/recovery/session.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/theme_setting.h"
#include "app/desktop/workbench.h"
#include "core/base/version.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kExitFailed = 1;
constexpr int kExitMisused = 2;

struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

int complain(int status, const QString& message) {
    std::cerr << "robugs: " << message.toStdString() << '\n';
    if (status == kExitMisused) std::cerr << CommandLine::tr("Try 'robugs --help'.").toStdString() << '\n';
    return status;
}

int printHelp(int argc, char** argv, const QCommandLineParser& parser) {
    const QCoreApplication application(argc, argv);  // the help begins with its name
    std::cout << parser.helpText().toStdString();
    return 0;
}

int exportWithoutDisplay(int argc, char** argv, const std::filesystem::path& file,
                         const std::filesystem::path& picture) {
    // Fonts need a platform, and this one needs no display. Without a runtime folder it would print a warning.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QTemporaryDir runtimeFolder;
    qputenv("XDG_RUNTIME_DIR", runtimeFolder.path().toLocal8Bit());
    const QGuiApplication application(argc, argv);
    try {
        savePicture(loadContent(file), picture);
    } catch (const std::exception& error) {
        return complain(kExitFailed, QString::fromUtf8(error.what()));
    }
    return 0;
}

int showWindows(int argc, char** argv, const std::vector<std::filesystem::path>& files) {
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Robugs");
    const QString damagedSettings = setAsideDamagedSettings();
    QLocale::setDefault(rememberedLocale());
    const Language language{QLocale()};
    applyTheme(rememberedTheme());
    QApplication::setWindowIcon(themedIcon("robugs"));
    DialogPrompts prompts;
    Workbench workbench(prompts);
    const SessionKeeper session(workbench);
    Recovery recovery(workbench, Recovery::usualFolder());
    const auto start = [&] {
        MainWindow& window = openFirstWindow(workbench, files);
        if (!damagedSettings.isEmpty())
            window.showNotice(
                CommandLine::tr("The settings were damaged, and were set aside: %1").arg(damagedSettings));
        recovery.offerLeftovers(window);
    };
    QMetaObject::invokeMethod(&workbench, start, Qt::QueuedConnection);
    return QApplication::exec();
}

// QApplication acts on these, so here they need only be let through.
void allowOptionsOfQt(QCommandLineParser& parser) {
    const auto allow = [&](const char* name, const char* value) {
        QCommandLineOption option(name, {}, value);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    };
    for (const char* name :
         {"platform", "platformpluginpath", "platformtheme", "plugin", "qwindowgeometry", "qwindowicon", "qwindowtitle",
          "session", "style", "stylesheet", "display", "geometry", "icon", "name", "title", "visual"})
        allow(name, "VALUE");
    for (const char* name : {"reverse", "widgetcount"}) allow(name, "");
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
}

}  // namespace

int runDesktopProgram(int argc, char** argv) {
    QCoreApplication::setOrganizationName("robugs");
    QCoreApplication::setApplicationName("robugs");

    // Parsed before there is an application, because which kind to make depends on the arguments.
    QCommandLineParser parser;
    parser.setApplicationDescription(CommandLine::tr("Wire tiny robots from logic gates, and watch them live."));
    const QCommandLineOption exportOption(
        "export",
        CommandLine::tr("Draw FILE into OUT, a .png, .svg or animated .gif file, and exit. Needs no display."), "OUT");
    const QCommandLineOption helpOption({"h", "help"}, CommandLine::tr("Show this help."));
    const QCommandLineOption versionOption("version", CommandLine::tr("Show the version."));
    parser.addOptions({exportOption, helpOption, versionOption});
    allowOptionsOfQt(parser);
    parser.addPositionalArgument("FILE", CommandLine::tr("A robug (.rb) or a playfield (.pf) to open."), "[FILE...]");

    // Latin-1 takes every byte through the parser unchanged, as a file's name needs.
    const auto bytesOf = [](const QString& parsed) { return parsed.toLatin1().toStdString(); };
    QStringList arguments;
    for (int i = 0; i < argc; ++i) arguments.append(QString::fromLatin1(argv[i]));
    if (!parser.parse(arguments)) return complain(kExitMisused, toQString(bytesOf(parser.errorText())));
    if (parser.isSet(helpOption)) return printHelp(argc, argv, parser);
    if (parser.isSet(versionOption)) {
        std::cout << "robugs " << version() << '\n';
        return 0;
    }
    std::vector<std::filesystem::path> files;
    for (const QString& file : parser.positionalArguments()) files.emplace_back(bytesOf(file));
    if (!parser.isSet(exportOption)) return showWindows(argc, argv, files);
    if (files.size() != 1) return complain(kExitMisused, CommandLine::tr("--export needs exactly one FILE to draw."));
    return exportWithoutDisplay(argc, argv, files.front(), bytesOf(parser.value(exportOption)));
}

}  // namespace robugs

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <iostream>

#include "tests/support/catch.h"
#include "ui/theme.h"

namespace {

// Remarks on every window that cannot be raised offscreen, and on every drag that leaves one, would bury real warnings.
void dropPlatformRemarks(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith("This plugin does not support") && !message.startsWith("Mouse event at"))
        std::cerr << message.toStdString() << '\n';
}

}  // namespace

// Window tests run without a display, and never touch the user's own settings.
int main(int argc, char** argv) {
    qInstallMessageHandler(dropPlatformRemarks);
    const QTemporaryDir home;
    for (const char* folder :
         {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("ROBUGS_TEST_PLATFORM", "offscreen").toLocal8Bit());
    const QApplication application(argc, argv);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QApplication::setOrganizationName("robugs");
    robugs::applyTheme(robugs::Theme::Light);
    return robugs::test::runTests(argc, argv);
}

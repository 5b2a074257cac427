#include "tests/desktop/own_process.h"

#include <QCoreApplication>
#include <QProcess>

#include "tests/support/catch.h"

namespace robugs::test {

QByteArray runInOwnProcess(const QString& testCase, const QMap<QString, QString>& variables) {
    constexpr int kMostOutputShown = 6000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : variables.asKeyValueRange()) environment.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationFilePath(), {testCase});
    REQUIRE(process.waitForFinished(-1));
    QByteArray output = process.readAllStandardOutput();
    INFO(output.right(kMostOutputShown).toStdString());
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
    REQUIRE(process.exitCode() == 0);
    return output;
}

}  // namespace robugs::test

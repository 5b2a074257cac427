#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace robugs::test {

/// Runs a hidden test case in a program of its own, with more environment variables, and returns its standard output.
/// Fails the test if that case does.
QByteArray runInOwnProcess(const QString& testCase, const QMap<QString, QString>& variables);

}  // namespace robugs::test

#pragma once

#include <QString>
#include <functional>

#include "core/base/progress.h"

class QWidget;

namespace robugs {

/// Runs `job` on another thread and returns when it is done. Meanwhile windows are painted and worlds run, but nothing
/// can be edited or closed. If it takes more than a moment, a dialog shows `label`, its progress and Cancel.
/// Throws whatever the job throws, which is Cancelled if it heeds that button.
void runInBackground(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& job);

}  // namespace robugs

#include "ui/work_outcome.h"

#include <QCoreApplication>
#include <new>

#include "core/base/progress.h"

namespace robugs {

WorkOutcome outcomeOf(const std::function<void()>& work) {
    try {
        work();
        return {true};
    } catch (const Cancelled&) {
        return {};
    } catch (const std::bad_alloc&) {
        return {false, QCoreApplication::translate("WorkOutcome", "There is not enough memory.")};
    } catch (const std::exception& error) {
        return {false, QString::fromUtf8(error.what())};
    }
}

}  // namespace robugs

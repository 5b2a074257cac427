#include "ui/work_outcome.h"

#include <QCoreApplication>
#include <new>
#include <system_error>
#include <thread>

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
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::resource_unavailable_try_again) return {false, QString::fromUtf8(error.what())};
        return {false, QCoreApplication::translate("WorkOutcome", "The system will not start another thread.")};
    } catch (const std::exception& error) {
        return {false, QString::fromUtf8(error.what())};
    }
}

void requireSpareThread() {
    std::thread([] {}).join();
}

}  // namespace robugs

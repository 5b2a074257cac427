#include "tests/desktop/monkey/monkey.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QEventLoop>
#include <QSettings>
#include <QThread>
#include <QTimer>
#include <condition_variable>
#include <iostream>
#include <thread>

#include "app/desktop/dialog_prompts.h"
#include "app/desktop/files/documents.h"
#include "app/desktop/opening.h"
#include "app/desktop/recovery/recovery.h"
#include "app/desktop/recovery/session.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs::test {
namespace {

/// The program's own dialogs, but for those that choose files: the monkey stays in its folder.
class FencedPrompts : public DialogPrompts {
public:
    explicit FencedPrompts(unsigned seed) : dice_(seed) {
        for (const char* file :
             {"examples/robugs/smart.rb", "examples/chips/counter.rb", "tests/formats/v1/chips.rb",
              "tests/formats/v1/rich.pf", "tests/fuzz/samples/battle.pf", "tests/fuzz/samples/heirs.pf",
              "tests/fuzz/samples/nested.blif", "docs/screenshot.png"})
            copy(sourcePath(file), folder_.path());
    }

    QStringList chooseFilesToOpen(QWidget* /*parent*/, const QString& /*folder*/) override { return {anyFile()}; }
    QStringList chooseFilesToImport(QWidget* /*parent*/, const QString& /*folder*/) override { return {anyFile()}; }
    QString chooseChipFile(QWidget* /*parent*/, const QString& /*folder*/) override { return anyFile(); }
    QString chooseFileToWrite(QWidget* /*parent*/, const QString& /*title*/, const QString& /*suggestion*/,
                              const QList<FileType>& types) override {
        const QString extension = types[static_cast<qsizetype>(dice_() % types.size())].extension;
        return directory().filePath(QString("saved %1.%2").arg(dice_() % 2).arg(extension));
    }

private:
    QDir directory() const { return {folder_.path()}; }
    QString anyFile() {
        const QStringList names = directory().entryList(QDir::Files);
        return directory().filePath(names[static_cast<qsizetype>(dice_() % names.size())]);
    }

    ScratchFolder folder_;
    std::mt19937 dice_;
};

/// Ends the test program if the windows stop taking events. The time limit only ends a hang.
class HangGuard {
public:
    void noteProgress() { ++progress_; }

private:
    void watch(const std::stop_token& stop) const {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        for (int seen = -1; !stop.stop_requested();) {
            if (std::exchange(seen, progress_.load()) == seen) qFatal("The windows hang.");
            never.wait_for(lock, stop, std::chrono::minutes(3), [] { return false; });
        }
    }

    std::atomic<int> progress_ = 0;
    std::jthread thread_{[this](const std::stop_token& stop) { watch(stop); }};
};

/// Gives the monkey its turns from the event loop, so that it goes on inside modal dialogs.
class MonkeyRun : public QObject {
public:
    MonkeyRun(Workbench& workbench, Monkey& monkey, int events)
        : workbench_(workbench), monkey_(monkey), eventsLeft_(events) {}

    void toTheEnd() {
        comeBack(0);
        loop_.exec();
    }

private:
    static constexpr int kMostEditors = 8;

    void comeBack(int milliseconds) { QTimer::singleShot(milliseconds, this, &MonkeyRun::turn); }

    /// Not within a turn's own event, nor while a short job holds input back in a loop of its own.
    bool takesInput(int level) {
        if (!busyLevels_.empty() && busyLevels_.back() == level) return false;
        if (QApplication::activePopupWidget() != nullptr) return true;
        QWidget* modal = QApplication::activeModalWidget();
        if (modal == nullptr) return level == 1;
        if (!modal->property("loopLevel").isValid()) modal->setProperty("loopLevel", level);
        return level <= modal->property("loopLevel").toInt();
    }

    void turn() {
        const int level = thread()->loopLevel();
        const bool mayAct = takesInput(level);
        comeBack(mayAct ? 0 : 1);
        if (!mayAct) return;
        guard_.noteProgress();
        busyLevels_.push_back(level);
        if (eventsLeft_ == 0) {
            finish();
        } else if (level > 1 || QApplication::activeModalWidget() != nullptr || !keepDeskUsable()) {
            --eventsLeft_;
            monkey_.act();
        }
        busyLevels_.pop_back();
    }

    /// Starts the program again after it was quit, and keeps what is open few enough to be quick. True if it had to.
    bool keepDeskUsable() {
        if (workbench_.windows().isEmpty()) {
            openFirstWindow(workbench_, {}).resize(1366, 740);
            return true;
        }
        const QList<Editor*> editors = workbench_.editors();
        if (editors.size() <= kMostEditors) return false;
        workbench_.closeEditor(*editors[eventsLeft_ % editors.size()]);
        return true;
    }

    void finish() {
        monkey_.letGo();
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            dialog->reject();
        else
            loop_.quit();
    }

    Workbench& workbench_;
    Monkey& monkey_;
    int eventsLeft_;
    std::vector<int> busyLevels_;
    QEventLoop loop_;
    HangGuard guard_;
};

}  // namespace

TEST_CASE("Random use of the windows neither crashes nor hangs, and leaves documents that can be saved", "[monkey]") {
    const int events = qEnvironmentVariable("ROBUGS_MONKEY_EVENTS", "2000").toInt();
    const unsigned seed = qEnvironmentVariable("ROBUGS_MONKEY_SEED", "1992").toUInt();
    QSettings().clear();
    QApplication::setQuitOnLastWindowClosed(false);
    Monkey monkey(seed);
    {
        const ScratchFolder spares;
        FencedPrompts prompts(seed);
        Workbench workbench(prompts);
        const SessionKeeper session(workbench);
        const Recovery recovery(workbench, QDir(spares.path()).path());
        MonkeyRun(workbench, monkey, events).toTheEnd();

        for (const Editor* editor : workbench.editors())
            CHECK_NOTHROW(parseContent(editor->document()->capture().fileText({}), "left open"));
    }
    letEventsPass();
    QSettings().clear();
    applyTheme(Theme::Light);

    std::string unused;
    int used = 0;
    for (const auto& [id, uses] : monkey.actionUses()) {
        if (uses == 0) unused += ' ' + id;
        used += static_cast<int>(uses > 0);
    }
    std::cout << "The monkey used " << used << " actions, " << monkey.actionsInMidDrag()
              << " times in mid-drag. It never got to:" << unused << '\n';
    CHECK(used > 30);
    CHECK(monkey.actionsInMidDrag() > 0);
}

}  // namespace robugs::test

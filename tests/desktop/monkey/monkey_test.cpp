#include "tests/desktop/monkey/monkey.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QEventLoop>
#include <QThread>
#include <QThreadPool>
#include <QTimerEvent>
#include <algorithm>
#include <iostream>
#include <thread>

#include "app/desktop/dialog_prompts.h"
#include "app/desktop/files/documents.h"
#include "app/desktop/opening.h"
#include "app/desktop/recovery/recovery.h"
#include "app/desktop/recovery/session.h"
#include "core/host/turns.h"
#include "tests/desktop/desk.h"
#include "tests/desktop/monkey/still_clock.h"
#include "tests/desktop/own_process.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

/// The program's own dialogs, but for those that choose files: the monkey stays in its folder.
class FencedPrompts : public DialogPrompts {
public:
    /// The folder's name is the same in every run, since it shows in menus and so changes their width.
    explicit FencedPrompts(unsigned seed)
        : folder_(toPath(QCoreApplication::applicationDirPath() + QString("/monkey-%1").arg(seed))), dice_(seed) {
        remove_all(folder_);
        create_directory(folder_);
        for (const char* file :
             {"examples/robugs/smart.rb", "examples/chips/counter.rb", "tests/formats/v1/chips.rb",
              "tests/formats/v1/rich.pf", "tests/fuzz/samples/battle.pf", "tests/fuzz/samples/heirs.pf",
              "tests/fuzz/samples/nested.blif", "docs/screenshot.png"})
            copy(sourcePath(file), folder_);
    }

    QStringList chooseFilesToOpen(QWidget* /*parent*/, const QString& /*folder*/, const QString& /*filter*/) override {
        return {anyFile()};
    }
    QStringList chooseFilesToImport(QWidget* /*parent*/, const QString& /*folder*/) override { return {anyFile()}; }
    QString chooseChipFile(QWidget* /*parent*/, const QString& /*folder*/) override { return anyFile(); }
    // News of a folder comes at no fixed moment, so a seed would not repeat.
    QString chooseFolder(QWidget* /*parent*/, const QString& /*folder*/) override { return {}; }
    QString chooseFileToWrite(QWidget* /*parent*/, const QString& /*title*/, const QString& /*suggestion*/,
                              const QList<FileType>& types) override {
        const QString extension = types[static_cast<qsizetype>(dice_() % types.size())].extension;
        return directory().filePath(QString("saved %1.%2").arg(dice_() % 2).arg(extension));
    }

private:
    QDir directory() const { return {folder_}; }
    QString anyFile() {
        const QStringList names = directory().entryList(QDir::Files);
        return directory().filePath(names[static_cast<qsizetype>(dice_() % names.size())]);
    }

    std::filesystem::path folder_;
    std::mt19937 dice_;
};

/// Ends the test program if the windows stop taking events. The time limit only ends a hang.
class HangGuard {
public:
    void noteProgress() { ++progress_; }

private:
    void watch(const std::stop_token& stop) const {
        for (int seen = -1; !stop.stop_requested();) {
            if (std::exchange(seen, progress_.load()) == seen) qFatal("The windows hang.");
            // In short naps, because the steady clock stands still.
            for (int nap = 0; nap < 1800 && !stop.stop_requested(); ++nap)
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }

    std::atomic<int> progress_ = 0;
    std::jthread thread_{[this](const std::stop_token& stop) { watch(stop); }};
};

/// Gives the monkey its turns from the event loop, so that it goes on inside modal dialogs. Between them the
/// clock moves on a little, and each world and job has a turn of its own.
class MonkeyRun : public QObject {
public:
    MonkeyRun(Workbench& workbench, Monkey& monkey, int events)
        : workbench_(workbench), monkey_(monkey), eventsLeft_(events) {
        // Short jobs take no turns: each ends before the event loop goes round again.
        connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, this,
                [] { QThreadPool::globalInstance()->waitForDone(); });
    }

    void toTheEnd() {
        startTimer(0);
        loop_.exec();
    }

private:
    static constexpr int kMostEditors = 8;
    static constexpr std::chrono::milliseconds kTurnLength{20};

    /// A new timer each time, because none fires within its own event.
    void timerEvent(QTimerEvent* event) override {
        killTimer(event->timerId());
        startTimer(0);
        advanceClock(kTurnLength);
        Turns::giveToAll();
        turn();
    }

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
        if (!takesInput(level)) return;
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

/// In a program of its own, so that no earlier test has left anything behind.
QByteArray runMonkey(QMap<QString, QString> variables) {
    variables.insert({{"QT_HASH_SEED", "0"}, {"QT_NO_GLIB", "1"}});
    return runInOwnProcess("The monkey at work", variables);
}

}  // namespace

TEST_CASE("The monkey at work", "[.]") {
    stopClock();
    Turns::beginLockstep();
    static const QtMessageHandler others =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type == QtDebugMsg)
                std::cout << message.toStdString() << '\n' << std::flush;
            else
                others(type, context, message);
        });
    const int events = qEnvironmentVariable("ROBUGS_MONKEY_EVENTS", "2000").toInt();
    const unsigned seed = qEnvironmentVariable("ROBUGS_MONKEY_SEED", "1992").toUInt();
    QApplication::setQuitOnLastWindowClosed(false);
    Monkey monkey(seed);
    {
        const ScratchFolder spares;
        FencedPrompts prompts(seed);
        Workbench workbench(prompts);
        const SessionKeeper session(workbench);
        const Recovery recovery(workbench, QDir(spares.path()).path());
        MonkeyRun(workbench, monkey, events).toTheEnd();

        for (const Editor* editor : workbench.editors()) {
            const std::string text = editor->document()->capture().fileText({});
            CHECK_NOTHROW(parseContent(text, "left open"));
            std::cout << "Left open: " << editor->document()->title().toStdString() << ", "
                      << std::hash<std::string>()(text) << '\n';
        }
    }
    letEventsPass();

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

TEST_CASE("Random use of the windows neither crashes nor hangs, and leaves documents that can be saved", "[monkey]") {
    std::cout << runMonkey({}).toStdString();
}

TEST_CASE("The monkey repeats itself from its seed", "[monkey]") {
    const QMap<QString, QString> variables{
        {"ROBUGS_MONKEY_SEED", "7"}, {"ROBUGS_MONKEY_EVENTS", "600"}, {"QT_LOGGING_RULES", "robugs.monkey.debug=true"}};
    const QByteArrayList first = runMonkey(variables).split('\n');
    const QByteArrayList second = runMonkey(variables).split('\n');
    const auto seesARun = [](const QByteArray& line) { return line.startsWith("sees tick ") && line != "sees tick 0"; };
    CHECK(std::ranges::any_of(first, seesARun));
    const auto [one, other] = std::ranges::mismatch(first, second);
    INFO("line " << one - first.begin() << ": " << first.value(one - first.begin()).toStdString());
    CHECK((one == first.end() && other == second.end()));
}

}  // namespace robugs::test

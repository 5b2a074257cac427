#pragma once

#include <QWidget>
#include <functional>
#include <memory>
#include <optional>

#include "core/history/frame.h"

namespace robugs {

class TrialJob;

/// Plays the first ticks of a playfield over and over, while it is visible. A click stops and starts it.
class ChampionView : public QWidget {
    Q_OBJECT

public:
    ChampionView();
    ~ChampionView() override;

    struct Trial {
        /// Called on another thread, so it holds all that it needs. It may throw.
        std::function<Playfield()> setUp;
        std::uint64_t ticks = 0;
        Species hero = 0;  ///< its robugs are marked, where there are other designs too
        QString title;
        bool isGame = false;  ///< of a match, which starts again soon after its verdict
    };

    /// Returns at once. The last trial plays on until this one is set up.
    void play(Trial trial);
    /// Null while nothing plays.
    const Playfield* shown() const;
    /// Why nothing plays, if that is a failure.
    const QString& failure() const { return failure_; }

    QSize minimumSizeHint() const override { return {220, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Show;

    QRect stage() const;
    void setUpNext();
    void followSetUp();
    void begin(const FieldIndexPtr& start, const Trial& trial);
    void fail(const QString& cause);
    void paintShow(QPainter& painter);
    void followFrame();
    void setPace();

    std::unique_ptr<Show> show_;
    std::unique_ptr<TrialJob> settingUp_;
    Trial coming_;               ///< what that sets up
    std::optional<Trial> next_;  ///< waits for that, since each may take much memory
    QString failure_;
    bool isHeld_ = false;
};

}  // namespace robugs

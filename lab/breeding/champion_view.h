#pragma once

#include <QWidget>
#include <memory>

#include "core/world/playfield.h"

namespace robugs {

/// Plays the first ticks of a playfield over and over, while it is visible. A click stops and starts it.
class ChampionView : public QWidget {
    Q_OBJECT

public:
    ChampionView();
    ~ChampionView() override;

    /// Starts afresh. Where there are other designs too, the robugs of `hero` are marked.
    void play(Playfield playfield, std::uint64_t ticks, Species hero, const QString& title);
    /// The same for a game of a match, which starts again soon after its verdict.
    void playGame(Playfield playfield, std::uint64_t ticks, Species hero, const QString& title);
    /// Null before anything has played.
    const Playfield* shown() const;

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
    void followFrame();
    void setPace();

    std::unique_ptr<Show> show_;
    bool isHeld_ = false;
};

}  // namespace robugs

#pragma once

#include <QListWidget>
#include <vector>

#include "core/chronicle/story.h"

namespace robugs {

struct TimelineStatus;

/// A world's story, named "story", with the newest line last. Lines whose tick the timeline holds are links.
class StoryList : public QListWidget {
    Q_OBJECT

public:
    StoryList();

    void setLines(const std::vector<StoryLine>& lines);
    void setTimeline(const TimelineStatus& timeline, std::uint64_t present);

    QSize sizeHint() const override { return minimumSizeHint(); }

Q_SIGNALS:
    void tickChosen(std::uint64_t tick);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow(const QListWidgetItem* line);

    std::vector<StoryLine> lines_;
};

}  // namespace robugs

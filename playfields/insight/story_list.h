#pragma once

#include <QListWidget>
#include <cstdint>
#include <vector>

namespace robugs {

class Story;
struct OptionLog;
struct TimelineStatus;

/// A world's story, named "story", with the newest line last. Lines whose tick the timeline holds are links.
class StoryList : public QListWidget {
    Q_OBJECT

public:
    StoryList();

    /// The changes to options are told among its lines.
    void setStory(const Story& story, const OptionLog& log);
    void setTimeline(const TimelineStatus& timeline, std::uint64_t present);

    QSize sizeHint() const override { return minimumSizeHint(); }

Q_SIGNALS:
    void tickChosen(std::uint64_t tick);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        std::uint64_t tick = 0;
        QString text;

        friend bool operator==(const Line&, const Line&) = default;
    };

    void follow(const QListWidgetItem* line);

    std::vector<Line> lines_;
};

}  // namespace robugs

#pragma once

#include <QPaintDevice>
#include <QSize>
#include <memory>
#include <string>

namespace robugs {

/// Turns painting into compact SVG: shapes in a row share their style, and one that recurs is defined once.
/// QSvgGenerator restates the whole painter at each change, which takes ten times the room. Neither of them clips.
class SvgCanvas : public QPaintDevice {
public:
    explicit SvgCanvas(QSize size);
    ~SvgCanvas() override;

    QPaintEngine* paintEngine() const override;
    /// The whole file, once the painter has ended.
    std::string text() const;

protected:
    int metric(PaintDeviceMetric wanted) const override;

private:
    class Engine;

    QSize size_;
    std::unique_ptr<Engine> engine_;
};

}  // namespace robugs

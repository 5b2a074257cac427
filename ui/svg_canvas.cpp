#include "ui/svg_canvas.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <cmath>
#include <limits>
#include <new>
#include <unordered_map>

namespace robugs {
namespace {

constexpr int kSvgDotsPerInch = 96;

std::string svgNumber(double value, double steps = 1e3) {
    return QByteArray::number(std::round(value * steps) / steps + 0.0, 'g', 13).toStdString();
}

std::string svgPoint(QPointF point) {
    return svgNumber(point.x()) + ',' + svgNumber(point.y());
}

std::string svgAttribute(const std::string& name, const std::string& value) {
    return ' ' + name + "=\"" + value + '"';
}

std::string svgAttribute(const std::string& name, double value) {
    return svgAttribute(name, svgNumber(value));
}

std::string svgPlace(QPointF at, const std::string& x = "x", const std::string& y = "y") {
    return svgAttribute(x, at.x()) + svgAttribute(y, at.y());
}

std::string svgTransform(const QTransform& transform) {
    if (transform.isIdentity()) return {};
    const std::string shift = svgPoint({transform.dx(), transform.dy()});
    if (transform.type() == QTransform::TxTranslate) return svgAttribute("transform", "translate(" + shift + ')');
    std::string matrix = "matrix(";
    for (const double factor : {transform.m11(), transform.m12(), transform.m21(), transform.m22()})
        matrix += svgNumber(factor, 1e9) + ',';
    return svgAttribute("transform", matrix + shift + ')');
}

/// `role` is "fill" or "stroke".
std::string svgColour(const std::string& role, const QColor& colour, double opacity) {
    const double alpha = opacity * static_cast<double>(colour.alphaF());
    return svgAttribute(role, colour.name().toStdString()) + (alpha < 1 ? svgAttribute(role + "-opacity", alpha) : "");
}

/// Leaves out what the root element says: no fill, and round caps and joins.
std::string svgStroke(const QPen& pen, double opacity) {
    if (pen.style() == Qt::NoPen) return {};
    const double width = pen.widthF() > 0 ? pen.widthF() : 1;
    std::string style = svgColour("stroke", pen.color(), opacity) + svgAttribute("stroke-width", width);
    if (pen.isCosmetic()) style += svgAttribute("vector-effect", "non-scaling-stroke");
    if (pen.capStyle() != Qt::RoundCap)
        style += svgAttribute("stroke-linecap", pen.capStyle() == Qt::FlatCap ? "butt" : "square");
    if (pen.joinStyle() != Qt::RoundJoin)
        style += svgAttribute("stroke-linejoin", pen.joinStyle() == Qt::BevelJoin ? "bevel" : "miter");
    if (pen.style() == Qt::SolidLine) return style;
    std::string dashes;
    for (const double dash : pen.dashPattern()) dashes += svgNumber(dash * width) + ',';
    if (!dashes.empty()) dashes.pop_back();
    return style + svgAttribute("stroke-dasharray", dashes) +
           svgAttribute("stroke-dashoffset", pen.dashOffset() * width);
}

std::string svgFont(const QFont& font) {
    const double size = font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * kSvgDotsPerInch / 72;
    return svgAttribute("font-family", font.family().toHtmlEscaped().toStdString()) + svgAttribute("font-size", size) +
           (font.weight() != QFont::Normal ? svgAttribute("font-weight", std::to_string(font.weight())) : "") +
           (font.italic() ? svgAttribute("font-style", "italic") : "");
}

std::string svgOutline(const QPainterPath& path) {
    std::string outline;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element step = path.elementAt(i);
        outline += step.isMoveTo() ? 'M' : step.isLineTo() ? 'L' : step.isCurveTo() ? 'C' : ' ';
        outline += svgPoint(step);
        const bool isLast = i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo();
        if (step.isMoveTo())
            start = step;
        else if (isLast && start == QPointF(step))
            outline += 'Z';
    }
    return outline;
}

}  // namespace

class SvgCanvas::Engine : public QPaintEngine {
public:
    // QPainter makes pictures of what is left out here.
    Engine()
        : QPaintEngine(PaintEngineFeatures(AllFeatures) &
                       ~(PatternBrush | PerspectiveTransform | RadialGradientFill | ConicalGradientFill | PorterDuff)) {
    }

    const std::string& definitions() const { return definitions_; }
    const std::string& body() const { return body_; }

    Type type() const override { return SVG; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override {
        enterGroup({});
        return true;
    }
    void updateState(const QPaintEngineState& /*changed*/) override {}

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawPolygon;

    void drawPath(const QPainterPath& path) override {
        addShape("path" + svgAttribute("d", svgOutline(path)), path.fillRule());
    }

    void drawEllipse(const QRectF& box) override {
        addShape(
            "ellipse" + svgPlace(box.center(), "cx", "cy") + svgPlace({box.width() / 2, box.height() / 2}, "rx", "ry"),
            Qt::OddEvenFill);
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        std::string outline;
        for (int i = 0; i < count; ++i) outline += (i == 0 ? 'M' : 'L') + svgPoint(points[i]);
        if (mode == PolylineMode)
            addStyled("path" + svgAttribute("d", outline), svgStroke(state->pen(), state->opacity()));
        else
            addShape("path" + svgAttribute("d", outline + 'Z'),
                     mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        if (state->pen().style() == Qt::NoPen) return;
        if (item.text().isEmpty()) {
            QPaintEngine::drawTextItem(baseline, item);  // as outlines
            return;
        }
        enterGroup(svgColour("fill", state->pen().color(), state->opacity()) + svgFont(item.font()) +
                   svgTransform(state->transform()));
        body_ += "<text xml:space=\"preserve\"" + svgPlace(baseline) + '>' + item.text().toHtmlEscaped().toStdString() +
                 "</text>\n";
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override {
        drawImage(target, pixmap.toImage(), source, Qt::AutoColor);
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags /*flags*/) override {
        if (source.toRect().isEmpty()) return;
        QBuffer png;
        if (!image.copy(source.toRect()).save(&png, "PNG")) throw std::bad_alloc();
        const bool isSmooth = state->renderHints().testFlag(QPainter::SmoothPixmapTransform);
        enterGroup(svgTransform(state->transform()));
        body_ += "<image" + svgPlace(target.topLeft()) +
                 svgPlace({target.width(), target.height()}, "width", "height") +
                 svgAttribute("opacity", state->opacity()) + svgAttribute("preserveAspectRatio", "none") +
                 svgAttribute("image-rendering", isSmooth ? "optimizeQuality" : "optimizeSpeed") +
                 svgAttribute("xlink:href", "data:image/png;base64," + png.data().toBase64().toStdString()) + "/>\n";
    }

private:
    /// Referring to anything shorter would save nothing.
    static constexpr std::size_t kShortestToShare = 60;

    /// Here and below, `shape` is an element's name and geometry.
    void addShape(const std::string& shape, Qt::FillRule rule) {
        addStyled(shape, fill(rule) + svgStroke(state->pen(), state->opacity()));
    }

    void addStyled(const std::string& shape, const std::string& style) {
        if (style.empty()) return;
        const std::string transform = svgTransform(state->transform());
        if (shape.size() + style.size() >= kShortestToShare) {
            const auto [entry, isNew] = ids_.try_emplace(shape + style);
            if (!isNew) {
                if (entry->second.empty()) {
                    entry->second = newId();
                    definitions_ += '<' + entry->first + svgAttribute("id", entry->second) + "/>\n";
                }
                enterGroup(transform);
                body_ += "<use" + svgAttribute("xlink:href", '#' + entry->second) + "/>\n";
                return;
            }
        }
        // Groups do not hand this one down.
        const bool isOwnStyle = state->pen().style() != Qt::NoPen && state->pen().isCosmetic();
        enterGroup(isOwnStyle ? transform : style + transform);
        body_ += '<' + shape + (isOwnStyle ? style : "") + "/>\n";
    }

    std::string fill(Qt::FillRule rule) {
        const QBrush brush = state->brush();
        if (brush.style() == Qt::NoBrush) return {};
        const std::string winding = rule == Qt::WindingFill ? svgAttribute("fill-rule", "nonzero") : "";
        if (brush.style() != Qt::LinearGradientPattern)
            return svgColour("fill", brush.color(), state->opacity()) + winding;
        // Qt's gradients have no virtual functions, and the brush's style has told which this is.
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast)
        const auto& gradient = static_cast<const QLinearGradient&>(*brush.gradient());
        const std::string id = newId();
        definitions_ += "<linearGradient gradientUnits=\"userSpaceOnUse\"" + svgAttribute("id", id) +
                        svgPlace(gradient.start(), "x1", "y1") + svgPlace(gradient.finalStop(), "x2", "y2") + '>';
        for (const auto& [offset, colour] : gradient.stops())
            definitions_ +=
                "<stop" + svgAttribute("offset", offset) + svgAttribute("stop-color", colour.name().toStdString()) +
                svgAttribute("stop-opacity", state->opacity() * static_cast<double>(colour.alphaF())) + "/>";
        definitions_ += "</linearGradient>\n";
        return svgAttribute("fill", "url(#" + id + ')') + winding;
    }

    std::string newId() { return 's' + std::to_string(++lastId_); }

    /// With no attributes, leaves the last group.
    void enterGroup(const std::string& attributes) {
        if (attributes == group_) return;
        if (!group_.empty()) body_ += "</g>";
        if (!attributes.empty()) body_ += "<g" + attributes + '>';
        group_ = attributes;
    }

    std::string definitions_;
    std::string body_;
    std::string group_;
    std::unordered_map<std::string, std::string> ids_;  // of each styled shape; empty until it recurs
    int lastId_ = 0;
};

SvgCanvas::SvgCanvas(QSize size) : size_(size), engine_(std::make_unique<Engine>()) {}

SvgCanvas::~SvgCanvas() = default;

QPaintEngine* SvgCanvas::paintEngine() const {
    return engine_.get();
}

std::string SvgCanvas::text() const {
    const std::string across = std::to_string(size_.width());
    const std::string down = std::to_string(size_.height());
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" version=\"1.1\"" +
           svgAttribute("width", across) + svgAttribute("height", down) +
           svgAttribute("viewBox", "0 0 " + across + ' ' + down) +
           " fill=\"none\" fill-rule=\"evenodd\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
           "<title>Robugs</title>\n<defs>\n" +
           engine_->definitions() + "</defs>\n" + engine_->body() + "</svg>\n";
}

int SvgCanvas::metric(PaintDeviceMetric wanted) const {
    constexpr double kMillimetresPerDot = 25.4 / kSvgDotsPerInch;
    switch (wanted) {
    case PdmWidth: return size_.width();
    case PdmHeight: return size_.height();
    case PdmWidthMM: return qRound(size_.width() * kMillimetresPerDot);
    case PdmHeightMM: return qRound(size_.height() * kMillimetresPerDot);
    case PdmNumColors: return std::numeric_limits<int>::max();
    case PdmDepth: return 32;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return kSvgDotsPerInch;
    case PdmDevicePixelRatio: return 1;
    default: return QPaintDevice::metric(wanted);
    }
}

}  // namespace robugs

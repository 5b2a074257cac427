#include "ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>
#include <QToolTip>

#include "ui/style.h"

namespace robugs {
namespace {

struct Shades {
    QColor window, base, alternate, button, line, text, faint, accent;
};

QPalette paletteOf(const Shades& shades) {
    QPalette palette(shades.button, shades.window);
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::Mid, shades.line);
    palette.setColor(QPalette::PlaceholderText, shades.faint);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.base.lightness() < 128 ? shades.accent.lighter(140) : shades.accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.faint);
    }
    return palette;
}

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(svg_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        QByteArray svg = svg_;
        svg.replace("currentColor", QApplication::palette().color(QPalette::Active, QPalette::Text).name().toLatin1());
        QSvgRenderer renderer(svg);
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        painter->save();
        if (mode == QIcon::Disabled) painter->setOpacity(0.35);
        renderer.render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const Look look{size, mode, QApplication::palette().cacheKey()};
        if (look == cachedLook_ || size.isEmpty()) return cached_;
        cachedLook_ = look;
        cached_ = QPixmap(size);
        cached_.fill(Qt::transparent);
        QPainter painter(&cached_);
        paint(&painter, cached_.rect(), mode, state);
        painter.end();
        return cached_;
    }

private:
    using Look = std::tuple<QSize, QIcon::Mode, qint64>;

    QByteArray svg_;
    Look cachedLook_;
    QPixmap cached_;
};

}  // namespace

void applyTheme(Theme theme) {
    // Qt 6.4 cannot be asked for the system's scheme, so it is read from the palette that the program started with.
    static const bool systemIsDark = isDarkTheme();
    const bool dark = theme == Theme::Dark || (theme == Theme::System && systemIsDark);
    const QPalette palette =
        paletteOf(dark ? Shades{0x262A33, 0x1B1E25, 0x21252D, 0x313642, 0x434A59, 0xE4E7EE, 0x8A92A3, 0x3D7BE0}
                       : Shades{0xF1F2F5, 0xFFFFFF, 0xF6F7F9, 0xF8F9FB, 0xC5CAD3, 0x1F2430, 0x7C8493, 0x2F6FDB});
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool isDarkTheme() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

QIcon themedIcon(const QString& name) {
    QFile file(":/resources/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no icon called %s", qPrintable(name));
        return {};
    }
    return QIcon(new ThemedIconEngine(file.readAll()));
}

}  // namespace robugs

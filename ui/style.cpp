#include "ui/style.h"

#include <QPainter>
#include <QStyleOption>

#include "ui/theme.h"

namespace robugs {

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton: return themedIcon("view-close");
    case SP_ToolBarHorizontalExtensionButton: return themedIcon("view-more");
    case SP_MessageBoxWarning: return themedIcon("view-warning");
    case SP_MessageBoxCritical: return themedIcon("view-error");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (button != nullptr && isDarkTheme() && (element == PE_IndicatorRadioButton || element == PE_IndicatorCheckBox)) {
        // Fusion outlines them in a darker shade of the window's colour.
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, option->palette.color(QPalette::Text));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_PanelMenu && isDarkTheme()) {
        painter->save();
        painter->setPen(option->palette.color(QPalette::Mid).lighter(140));
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
}

}  // namespace robugs

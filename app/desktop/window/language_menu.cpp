#include "app/desktop/window/language_menu.h"

#include <QActionGroup>
#include <QFile>
#include <QMenu>

#include "app/desktop/language.h"
#include "app/desktop/window/main_window.h"
#include "ui/actions.h"

namespace robugs {
namespace {

class LanguageMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)

public:
    LanguageMenu(MainWindow& window, QMenu& parent) : QMenu(tr("L&anguage"), &parent), window_(window) {
        offer({}, tr("&System"), tr("Use the desktop's language from the next start on."));
        const QString tip = tr("Use this language from the next start on.");
        offer("en", "&English", tip);
        for (const auto& [code, name] : {std::pair{"de", "&Deutsch"}, {"es", "Es&pañol"}})
            if (QFile::exists(QString(":/translations/robugs_%1.qm").arg(code)))
                offer(code, tr("%1 (model-translated)").arg(name), tip);
        addSeparator();
        addAction(tr("Takes effect at the next start"))->setEnabled(false);
    }

private:
    void offer(const QString& code, const QString& name, const QString& tip) {
        QAction* action =
            makeToggle(&window_, {"view.language." + (code.isEmpty() ? "system" : code), name, tip}, [this, code] {
                rememberLanguage(code);
                window_.showNotice(tr("The language changes when you next start Robugs."));
            });
        addAction(choices_->addAction(action));
        // Another window may have changed it.
        connect(this, &QMenu::aboutToShow, action,
                [action, code] { action->setChecked(rememberedLanguage() == code); });
    }

    MainWindow& window_;
    QActionGroup* choices_ = new QActionGroup(this);
};

}  // namespace

void addLanguageMenu(MainWindow& window, QMenu& parent) {
    parent.addMenu(new LanguageMenu(window, parent));
}

}  // namespace robugs

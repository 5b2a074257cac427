#include <QAbstractButton>
#include <QFile>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QScopeGuard>

#include "app/desktop/challenges/levels.h"
#include "app/desktop/language.h"
#include "core/analysis/sentences.h"
#include "core/files/disk.h"
#include "tests/desktop/desk.h"
#include "ui/examples.h"
#include "ui/text.h"

// German and Spanish as they are built in. `scripts/translate --check` is the test that they are complete.

namespace robugs::test {
namespace {

bool lacksCatalogues() {
    const bool lacks = !QFile::exists(":/translations/robugs_de.qm");
    if (lacks) skipForWantOf("Qt Linguist's lrelease");
    return lacks;
}

template <typename Menu>
void clickItem(Menu& menu, QAction* item) {
    REQUIRE(eventually([&] { return menu.isVisible(); }));
    click(&menu, menu.actionGeometry(item).center());
}

QMenu& menuHolding(const MainWindow& window, QAction* item) {
    const QList<QMenu*> menus = window.findChildren<QMenu*>();
    const auto menu = std::ranges::find_if(menus, [item](const QMenu* one) { return one->actions().contains(item); });
    REQUIRE(menu != menus.end());
    return **menu;
}

void checkAccelerators(const QWidget& menu) {
    QStringList items;
    QStringList keys;
    for (const QAction* item : menu.actions())
        if (const QKeySequence key = QKeySequence::mnemonic(item->text()); !key.isEmpty()) {
            items << item->text();
            keys << key.toString();
        }
    INFO("menu: " << items.join('|').toStdString());
    CHECK(keys.removeDuplicates() == 0);
}

QString shownLabel(const Desk& desk, const char* name) {
    return desk.window->findChild<QLabel*>(name)->text();
}

}  // namespace

TEST_CASE("A language is chosen by clicks, and spoken from the next start on", "[programs]") {
    if (lacksCatalogues()) return;
    const auto forget = qScopeGuard([] { rememberLanguage({}); });
    const auto [code, file, cancel] =
        GENERATE(std::tuple{"de", "&Datei", "Abbrechen"}, std::tuple{"es", "&Archivo", "Cancelar"});
    const auto firstMenuOf = [](const Desk& desk) { return desk.window->menuBar()->actions().front()->text(); };
    {
        const Desk desk;
        QAction* choice = action(desk.window, QString("view.language.") + code);
        CHECK(choice->text().endsWith("(model-translated)"));
        QMenu& languages = menuHolding(*desk.window, choice);
        QMenu& view = menuHolding(*desk.window, languages.menuAction());
        clickItem(*desk.window->menuBar(), view.menuAction());
        clickItem(view, languages.menuAction());
        clickItem(languages, choice);
        CHECK(rememberedLanguage() == code);
        CHECK(firstMenuOf(desk) == "&File");
    }
    const Language language(rememberedLocale());
    CHECK(firstMenuOf(Desk()) == file);
    const QMessageBox box(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel);
    CHECK(box.button(QMessageBox::Cancel)->text().remove('&') == cancel);
}

TEST_CASE("No two items of a menu share an accelerator, in any language", "[programs]") {
    if (lacksCatalogues()) return;
    const Language language(QLocale(GENERATE("en", "de", "es")));
    const Desk desk;
    for (const char* id : {"file.newRobug", "file.newPlayfield"}) {
        desk.use(id);
        letEventsPass();
        checkAccelerators(*desk.window->menuBar());
    }
    const QList<QMenu*> menus = desk.window->findChildren<QMenu*>();
    CHECK(menus.size() > 20);
    for (const QMenu* menu : menus) checkAccelerators(*menu);
}

TEST_CASE("The campaign is shown translated, but saved as it is, and a copy is shown as it was written", "[programs]") {
    if (lacksCatalogues()) return;
    const Language language(QLocale("de"));
    for (const Level& level : campaign()) {
        CHECK(level.shown(level.challenge().task) != toQString(level.challenge().task));
        for (const std::string& hint : level.challenge().hints) CHECK(level.shown(hint) != toQString(hint));
    }
    Desk desk;
    desk.use("matches.challenges");
    letEventsPass();
    click(desk.window->findChild<QAbstractButton*>("challenge.hint"), {8, 8});
    CHECK(shownLabel(desk, "challenge.title") == "1. Bring ihn in Fahrt");
    CHECK(shownLabel(desk, "challenge.task").startsWith("Ein Robug tut nichts"));
    CHECK(shownLabel(desk, "challenge.hints").startsWith("Tipp 1: Ein Draht läuft"));

    reveal(*desk.panes().editors().back());
    desk.saveAs("kopie.pf");
    const Playfield saved = loadPlayfield(toPath(desk.file("kopie.pf")));
    CHECK(saved.name == "Make it move");

    desk.open("eigene.pf", exampleBytes("challenges/bumper.pf"));
    CHECK(shownLabel(desk, "challenge.title") == "Feel the wall");
    CHECK(shownLabel(desk, "challenge.task").startsWith("This robug drives"));
}

TEST_CASE("Sentences made of phrases keep each language's order of words", "[programs]") {
    if (lacksCatalogues()) return;
    const Circuit circuit = parseCircuit(R"(robug = 1
[parts]
eye = { kind = "food_radar", facing = "left" }
turn = { kind = "rotate_left", in = ["eye"] })",
                                         "a.rb");
    const auto sentenceIn = [&](const char* code) {
        const Language language{QLocale(code)};
        return sentencesOf(circuit).at(0).text;
    };
    CHECK(sentenceIn("de") == "Wird nach links drehen, wenn er links Futter sieht.");
    CHECK(sentenceIn("es") == "Va a girar a la izquierda si ve comida a la izquierda.");
}

}  // namespace robugs::test

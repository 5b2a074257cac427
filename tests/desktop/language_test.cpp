#include "app/desktop/language.h"

#include <QAbstractButton>
#include <QAction>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>
#include <clocale>

#include "app/desktop/files/picture_file.h"
#include "core/analysis/hints.h"
#include "core/base/phrases.h"
#include "core/exchange/blif.h"
#include "core/exchange/verilog.h"
#include "core/files/disk.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

/// Sets the locale of C and of Qt, as starting under it would. The build makes the ones that are needed.
class ForeignLocale {
public:
    explicit ForeignLocale(const std::string& name) {
        qputenv("LOCPATH", ROBUGS_LOCALE_DIR);
        REQUIRE(std::setlocale(LC_ALL, (name + ".UTF-8").c_str()) != nullptr);
        QLocale::setDefault(QLocale(toQString(name)));
    }
    ~ForeignLocale() {
        QLocale::setDefault(qtBefore_);
        qunsetenv("LOCPATH");
        static_cast<void>(std::setlocale(LC_ALL, cBefore_.c_str()));
    }

private:
    std::string cBefore_ = std::setlocale(LC_ALL, nullptr);
    QLocale qtBefore_;
};

// Capital I is the letter that Turkish lowers in its own way.
constexpr const char* kAbroad = R"(playfield = 1
name = "İzmir Straße 虫"
tick = 12345
map = '''
.*.
...
'''
robugs = '''
0 0 EAST bug INDEPENDENT
'''
[rules]
death = "DIES"
upkeep = 0.125
[designs.bug.parts]
pin = { kind = "INPUT", label = "ışık", at = [1200, 0] }
turn = { kind = "ROTATE_RIGHT", facing = "RIGHT", in = ["pin"], at = [1210, 0] }
)";

/// All that is written by a user who opens a file, types a fraction, steps, saves and exports.
std::string workAbroad() {
    Desk desk;
    desk.open("Çiftlik İ.PF", kAbroad);
    REQUIRE(desk.prompts.errors.empty());
    useAction(&desk.field(), "playfield.options");
    for (const auto& [option, typed] :
         {std::pair{"food_growth", QLocale().toString(1.5)}, {"mutation", "0.25"}, {"upkeep", "0,5"}}) {
        auto* box = desk.field().findChild<QDoubleSpinBox*>(option);
        box->selectAll();
        QTest::keyClicks(box, typed + '\r');
    }
    desk.field().findChild<QDialog*>()->close();
    useAction(&desk.field(), "playfield.step");
    desk.saveAs("größer 虫.pf");

    const Playfield saved = loadPlayfield(toPath(desk.file("größer 虫.pf")));
    CHECK(saved.rules.foodGrowthThousandths == 1500);
    CHECK(saved.rules.mutationThousandths == 250);
    CHECK(saved.rules.upkeepThousandths == 500);
    CHECK(saved.tick == 12346);
    const Circuit& circuit = saved.designs.front().design->circuit();
    savePicture(circuit, desk.folder / "bild.SVG");
    return readFile(toPath(desk.file("größer 虫.pf"))) + readFile(toPath(desk.file("bild.SVG"))) + blifText(circuit) +
           verilogText(circuit);
}

class MarkingTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* english, const char* /*sense*/, int /*n*/) const override {
        return std::string_view(context) == "QShortcut" ? QString() : QString::fromUtf8(english) + "¶";
    }
};

}  // namespace

TEST_CASE("What is read and written does not depend on the locale", "[programs]") {
    if (!std::filesystem::exists(ROBUGS_LOCALE_DIR)) {
        skipForWantOf("the package locales");
        return;
    }
    const std::string atHome = workAbroad();
    for (const char* name : {"de_DE", "tr_TR"}) {
        INFO(name);
        const ForeignLocale locale(name);
        REQUIRE(*std::localeconv()->decimal_point == ',');
        CHECK(workAbroad() == atHome);
    }
}

TEST_CASE("Every tooltip of the main window passes through the translator") {
    MarkingTranslator marker;
    QCoreApplication::installTranslator(&marker);
    setTranslator([](std::string_view english) { return std::string(english) + "¶"; });
    const auto inEnglishAgain = qScopeGuard([] { setTranslator(nullptr); });
    Desk desk;
    desk.use("matches.challenges");
    desk.use("help.welcome");
    desk.use("welcome.takeApart");
    REQUIRE(eventually([&] { return desk.panes().editors().size() == 3; }));
    int texts = 0;
    for (const QObject* object : desk.window->findChildren<QObject*>())
        for (const char* property : {"statusTip", "placeholderText"}) {
            const QString text = object->property(property).toString();
            if (text.isEmpty()) continue;
            INFO(object->objectName().toStdString() << ": " << text.toStdString());
            CHECK(text.contains("¶"));
            ++texts;
        }
    CHECK(texts > 100);
}

TEST_CASE("The core's sentences are translated, and a slip in a translation falls back on English") {
    const Circuit circuit = parseCircuit("robug = 1\n[parts]\nmotor = {kind = 'thruster'}", "a.rb");
    setTranslator([](std::string_view) { return std::string("Kein Draht an {0}."); });
    CHECK(findHints(circuit).at(0).text == "Kein Draht an \"motor\".");
    setTranslator([](std::string_view) { return std::string("Kein Draht an {7"); });
    CHECK(findHints(circuit).at(0).text == "\"motor\" has no wire, so it never acts.");
    setTranslator(nullptr);
}

TEST_CASE("A translation is used under its own locale only") {
    // The .qm there is what lrelease makes of the .ts beside it.
    const QStringList folders{"/nowhere", toQString(sourcePath("tests/desktop/translations").string())};
    const auto titleIn = [&](const char* locale) {
        const Language language(QLocale(locale), folders);
        return translated(info(PartKind::Bumper).title);
    };
    CHECK(titleIn("de_AT") == "Stoßstange");
    CHECK(titleIn("tr_TR") == "Bumper");
}

}  // namespace robugs::test

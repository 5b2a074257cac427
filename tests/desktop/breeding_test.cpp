#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

#include "lab/breeding/breed_window.h"
#include "tests/desktop/desk.h"

namespace robugs::test {

TEST_CASE_METHOD(Desk, "a champion is not lost by closing its playfield, nor by closing the robug that it became") {
    open("pen.pf", R"(playfield = 1
map = '''
.***
****
****
'''
robugs = '0 0 west walker social'
[designs.walker.parts]
go = { kind = "on" }
motor = { kind = "thruster", in = ["go"] }
)");
    PlayfieldEditor& pen = field();
    use("playfield.breed");
    auto* breeder = pen.findChild<BreedWindow*>();
    click(breeder->findChild<QWidget*>("start"), {8, 8});
    REQUIRE(eventually([breeder] { return breeder->hasLooseWork(); }));
    QTimer::singleShot(0, breeder, [breeder] {
        if (const auto* box = breeder->findChild<QMessageBox*>()) click(box->defaultButton(), {8, 8});
    });
    workbench.closeEditor(pen);
    REQUIRE(workbench.editors().size() == 2);
    CHECK(board().document()->isModified());
    workbench.closeEditor(board());
    CHECK(prompts.askedAbout.size() == 1);
    CHECK(workbench.editors().size() == 2);
}

}  // namespace robugs::test

#include <QLabel>
#include <QMessageBox>
#include <QSpinBox>
#include <QTest>
#include <QTimer>

#include "app/desktop/dialog_prompts.h"
#include "app/desktop/files/documents.h"
#include "app/desktop/files/picture_dialog.h"
#include "core/files/disk.h"
#include "tests/desktop/desk.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

/// Quarters: black and green above, white and transparent below.
QImage quarteredPicture(int width, int height) {
    const std::array<QRgb, 4> colours{0xFF000000, 0xFF20C020, 0xFFFFFFFF, 0};
    QImage picture(width, height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) picture.setPixel(x, y, colours[2 * x / width + 2 * (2 * y / height)]);
    return picture;
}

}  // namespace

TEST_CASE_METHOD(Desk, "Opening another program's file imports it as an untitled document") {
    const std::string brain = ".model brain\n.inputs bumper_front\n.outputs gun\n.conn bumper_front gun\n";
    const auto gunKind = [this] { return std::get<Circuit>(contentOf(*board().document())).parts.at("gun").kind; };
    SECTION("as a robug") {
        prompts.importAs = Prompts::ImportAs::Robug;
        open("a.blif", brain);
        CHECK(gunKind() == PartKind::Gun);
        CHECK(board().document()->path().isEmpty());
    }
    SECTION("as a chip") {
        prompts.importAs = Prompts::ImportAs::Chip;
        open("a.BLIF", brain);
        CHECK(gunKind() == PartKind::Output);
    }
    SECTION("or not at all") {
        open("a.blif", brain);
        CHECK(panes().front() == nullptr);
        CHECK(prompts.errors.empty());
    }
    SECTION("a map, which cannot be exported as a circuit") {
        open("pen.map", "type octile\nheight 2\nwidth 3\nmap\n@..\n..T\n");
        CHECK(field().playfieldDocument()->playfield().map.count(Cell::Wall) == 2);
        CHECK(field().document()->path().isEmpty());
        CHECK_FALSE(action(window, "file.exportCircuit")->isEnabled());
    }
    SECTION("bad files") {
        open("bad.blif", ".model m\n.gate x\n");
        open("bad.png", "no picture");
        open("huge.pbm", "P4\n30000 30000\n");
        REQUIRE(prompts.errors.size() == 3);
        CHECK_THAT(prompts.errors[0], containing("bad.blif:2: .gate"));
        CHECK_THAT(prompts.errors[1], containing("bad.png: this picture cannot be read"));
        CHECK_THAT(prompts.errors[2], containing("is too large"));
        CHECK(panes().front() == nullptr);
    }
}

TEST_CASE_METHOD(Desk, "Import makes a playfield of a picture, at the size that is chosen") {
    REQUIRE(quarteredPicture(400, 200).save(file("plan.png")));
    prompts.filesToOpen = {file("plan.png")};
    prompts.mapSize = QSize(20, 10);
    use("file.import");
    const Map& map = field().playfieldDocument()->playfield().map;
    CHECK(map.bounds() == Rect{0, 0, 20, 10});
    CHECK(map.count(Cell::Wall) == 50);
    CHECK(map.count(Cell::Food) == 50);
    CHECK(map.at({19, 0}) == Cell::Food);
}

TEST_CASE_METHOD(Desk, "The picture dialog previews the size that is typed") {
    REQUIRE(quarteredPicture(9000, 30).save(file("long.png")));
    CHECK(readPicture(folder / "long.png").full.width() == kMaxSide);

    const QImage picture = quarteredPicture(40, 20);
    PictureDialog dialog({picture, picture}, window);
    dialog.show();
    CHECK(dialog.mapSize() == QSize(40, 20));
    const QImage before = dialog.findChild<QLabel*>("preview")->pixmap().toImage();
    auto* side = dialog.findChild<QSpinBox*>("side");
    side->selectAll();
    QTest::keyClicks(side, "8");
    CHECK(dialog.mapSize() == QSize(8, 4));
    CHECK(dialog.findChild<QLabel*>("result")->text() == "8 × 4 cells, 25% wall, 25% food");
    CHECK(dialog.findChild<QLabel*>("preview")->pixmap().toImage() != before);
}

TEST_CASE_METHOD(Desk, "Export Circuit writes BLIF or Verilog and leaves the document's file alone") {
    open("mite.rb", "robug = 1\n[parts]\ng = { kind = \"gun\" }\n");
    for (const auto& [name, line] : {std::pair("m.v", "output wire gun_front"), {"m.blif", ".outputs gun_front"}}) {
        prompts.fileToWrite = file(name);
        use("file.exportCircuit");
        CHECK_THAT(readFile(toPath(file(name))), containing(line));
    }
    CHECK(board().document()->path() == file("mite.rb"));
}

TEST_CASE_METHOD(Desk, "A picture as large as the largest map is read, and so is a large one of 16 bits") {
    const auto [side, format] =
        GENERATE(std::pair(kMaxSide, QImage::Format_Mono), std::pair(4200, QImage::Format_RGBX64));
    QImage picture(side, side, format);
    picture.fill(0);
    REQUIRE(picture.save(file("large.png")));
    CHECK(readPicture(folder / "large.png").full.size() == picture.size());
}

TEST_CASE_METHOD(Desk, "A warning on import is no error, and does not look like one") {
    prompts.importAs = Prompts::ImportAs::Chip;
    open("late.blif", ".model late\n.inputs a\n.outputs q\n.latch a q\n.end\n");
    CHECK(panes().front() != nullptr);
    CHECK(prompts.errors.empty());
    REQUIRE(prompts.warnings.size() == 1);
    CHECK(prompts.warnings.front().find("no start value") != std::string::npos);

    const auto iconOf = [this](void (DialogPrompts::*show)(QWidget*, const QString&, const QString&)) {
        QImage icon;
        QTimer::singleShot(0, [&icon] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            icon = box->iconPixmap().toImage();
            QTest::keyClick(box, Qt::Key_Escape);
        });
        DialogPrompts real;
        (real.*show)(window, "Summary", "Cause");
        REQUIRE_FALSE(icon.isNull());
        return icon;
    };
    CHECK(iconOf(&DialogPrompts::showWarning) != iconOf(&DialogPrompts::showError));
}

}  // namespace robugs::test

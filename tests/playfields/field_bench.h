#pragma once

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QTest>
#include <memory>
#include <string>

#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/robugs/robug_hand.h"
#include "tests/support/catch.h"
#include "tests/window_support/input.h"

namespace robugs::test {

/// 12 by 8 cells with a wall at (6, 6). Walkers 1 at (2, 2) and 2 at (4, 2) face east; 3, at (9, 5), is a red stone.
Playfield smallPen();

/// A playfield editor on screen, worked by cell.
class FieldBench {
public:
    explicit FieldBench(Playfield playfield = smallPen(),
                        std::shared_ptr<RobugHand> sharedHand = std::make_shared<RobugHand>());

    /// The playfield once every command has landed.
    const Playfield& now() const;
    /// A robug that must be alive.
    Robug robug(RobugId id) const;
    std::string savedText() const;
    QString label(const QString& name) const;

    void use(const QString& actionName);
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) const;
    void doubleClick(Point cell) const;
    void drag(Point from, Point to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) const;
    void key(Qt::Key key) const;
    /// A control of the dialog that is open.
    template <class Widget>
    Widget* control(const QString& name) const {
        auto* found = dialog()->findChild<Widget*>(name);
        REQUIRE(found != nullptr);
        return found;
    }
    QDialog* dialog() const;
    /// Replaces a control's text by typing.
    void type(const QString& name, const QString& text) const;
    void acceptDialog() const;

    std::shared_ptr<RobugHand> hand;
    std::shared_ptr<PlayfieldDocument> document;
    PlayfieldEditor editor;
};

}  // namespace robugs::test

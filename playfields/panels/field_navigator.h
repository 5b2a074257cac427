#pragma once

#include <QObject>

class QScrollBar;

namespace robugs {

class FieldCamera;
class FieldColours;
class Minimap;
class PlayfieldDocument;

/// The scroll bars and the minimap. They float over a canvas while it shows only part of the playfield, so their
/// coming and going never moves the picture.
class FieldNavigator : public QObject {
    Q_OBJECT

public:
    FieldNavigator(const PlayfieldDocument& document, const FieldColours& colours, FieldCamera& camera,
                   QWidget* canvas);

private:
    QScrollBar* makeScrollBar(Qt::Orientation orientation, QWidget* canvas);
    void followCamera();

    FieldCamera& camera_;
    QScrollBar* across_;
    QScrollBar* down_;
    Minimap* minimap_;
};

}  // namespace robugs

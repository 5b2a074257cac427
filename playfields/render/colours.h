#pragma once

#include <QRgb>

#include "core/world/playfield.h"

namespace robugs {

/// The colours of everything on a playfield but its robugs.
struct Scenery {
    QRgb outside;
    QRgb ground;
    QRgb grid;
    QRgb wall;
    QRgb wallLight;
    QRgb wallShade;
    QRgb food;
    QRgb selection;
    QRgb tracking;
    bool isDark;

    static Scenery light();
    static Scenery dark();
    /// The one that suits the program's theme.
    static Scenery themed();

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

QRgb typeColour(RobugType type);
/// The same for a species in every playfield and on every machine.
QRgb speciesColour(Species species);

/// All that decides how a robug is drawn, but for where it is.
struct RobugLook {
    RobugType shape = RobugType::Social;
    QRgb body = 0;
    QRgb accent = 0;
    bool hasShield = false;
};

/// The look of a robug that need not be on any playfield.
RobugLook lookOf(RobugType type, Species species, bool isProtected = false);

}  // namespace robugs

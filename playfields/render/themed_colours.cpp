// What colours.h takes from the rest of the desktop program.

#include "playfields/render/colours.h"
#include "ui/painting.h"
#include "ui/theme.h"

namespace robugs {

Scenery Scenery::themed() {
    return isDarkTheme() ? dark() : light();
}

Rgb colourOfState(int state) {
    return stateColour(state).rgb();
}

}  // namespace robugs

#include "playfields/insight/insight_tabs.h"

#include "playfields/insight/insight_drawer.h"

namespace robugs {

void fillInsightDrawer(InsightDrawer& drawer, FieldContext context) {
    const Rules& rules = context.document.playfield().rules;
    drawer.setOpen(rules.mutationThousandths > 0 || rules.killsFeed || rules.killsPerChild > 0);
}

}  // namespace robugs

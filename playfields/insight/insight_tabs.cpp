#include "playfields/insight/insight_tabs.h"

#include "playfields/insight/census_charts.h"
#include "playfields/insight/insight_drawer.h"
#include "playfields/species/species_page.h"

namespace robugs {

void fillInsightDrawer(InsightDrawer& drawer, FieldContext context) {
    drawer.addTab({"charts", InsightDrawer::tr("Charts"),
                   InsightDrawer::tr("Population, food, births and deaths over time."),
                   [context] { return new CensusCharts(context.document); }});
    addSpeciesTabs(drawer, context);
    const Rules& rules = context.document.playfield().rules;
    drawer.setOpen(rules.mutationThousandths > 0 || rules.killsFeed || rules.killsPerChild > 0);
}

}  // namespace robugs
